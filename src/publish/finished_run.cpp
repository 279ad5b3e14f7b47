#include "publish/finished_run.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "publish/manifest.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

bool holds_search(const std::filesystem::path& folder) {
    const Manifest manifest = read_manifest(folder);
    return manifest.lists("cover.tsv") && manifest.owns(folder, "result.json");
}

}  // namespace

bool holds_finished_run(const std::filesystem::path& folder) {
    return holds_search(folder) &&
           !nlohmann::json::parse(std::ifstream(folder / "result.json")).value("cut_short", false);
}

void protect_earlier_run(const std::filesystem::path& folder, bool searched, bool cut_short) {
    if (searched ? cut_short && holds_finished_run(folder) : holds_search(folder)) {
        const std::string lesser = searched ? "a result that was cut short" : "the tests alone";
        throw InputError(folder, "this folder holds a run with its cover and report, which " + lesser +
                                     " would replace; choose another output folder")
            .advise("out", folder / (searched ? "cut-short" : "tests"));
    }
}

}  // namespace termcover
