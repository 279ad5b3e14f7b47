#include "load/shipped_terms.hpp"

#include "load/shipped.hpp"
#include "termcover/formats/file_sources.hpp"
#include "text/strings.hpp"

namespace termcover {

namespace fs = std::filesystem;

bool is_shipped_go(const fs::path& name) {
    const std::string word = lower_case(name.filename().string());
    std::error_code absent;
    return (word == "go" || word == "go:bp" || word == "go:cc" || word == "go:mf") &&
           (!exists(name, absent) || is_directory(name, absent));
}

std::vector<fs::path> term_files(const fs::path& name) {
    if (!is_shipped_go(name)) {
        return {name};
    }
    const std::string word = lower_case(name.filename().string());
    std::vector<fs::path> files;
    for (const std::string branch : {"bp", "cc", "mf"}) {
        if (word == "go" || word.ends_with(branch)) {
            files.push_back(shipped_go_folder() / ("go-" + branch + ".gmt.gz"));
        }
    }
    return files;
}

fs::path shipped_id_map() {
    return shipped_go_folder() / "ids.tsv.gz";
}

ShippedRelease shipped_release() {
    TableReader table =
        FileSources().open(shipped_go_folder() / "release.tsv", {.known_columns = {"terms", "ids"}});
    const std::size_t terms = table.column("terms");
    const std::size_t ids = table.column("ids");
    ShippedRelease release;
    table.for_each_row([&](const Row& row) { release = {std::string(row[terms]), std::string(row[ids])}; });
    return release;
}

}  // namespace termcover
