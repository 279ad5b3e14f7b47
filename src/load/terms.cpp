#include "termcover/terms/terms.hpp"

#include "termcover/formats/file_sources.hpp"

namespace termcover {

std::shared_ptr<const TermCollection> load_terms(const std::vector<TermSource>& sources) {
    return read_terms(sources, FileSources());
}

}  // namespace termcover
