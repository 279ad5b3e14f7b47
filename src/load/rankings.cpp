#include "termcover/formats/file_sources.hpp"
#include "termcover/ranking/load.hpp"

namespace termcover {

RankingInput load_rankings(const RankingFiles& files) {
    return read_rankings(files, FileSources());
}

}  // namespace termcover
