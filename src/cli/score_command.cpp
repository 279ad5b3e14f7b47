#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/study_flags.hpp"
#include "config/config_file.hpp"
#include "termcover/run/run.hpp"

namespace termcover {
namespace {

void print_score(Arguments arguments) {
    // With --terms there need be no config, and the first positional argument is then a term.
    std::vector<std::string> texts = arguments.all("TERM");
    std::error_code no_path;
    if (arguments.has("--terms") && arguments.has("CONFIG") &&
        !std::filesystem::exists(arguments.one("CONFIG"), no_path)) {
        texts.insert(texts.begin(), arguments.one("CONFIG"));
        arguments.given.erase("CONFIG");
    }
    const Outcome outcome = score({read_run_config(arguments)}, texts, Progress().monitor());
    std::ranges::for_each(outcome.warnings, log_warning);
    Json result{{"terms", Json::object()}};
    for (const auto& [term, weight] : outcome.result.terms) {
        result["terms"][term] = weight;
    }
    for (const auto& [name, figure] : outcome.result.quality) {
        result[name] = figure;
    }
    print_result(json_text(result, 2) + "\n");
}

}  // namespace

Command score_command() {
    return {"score", "Print the quality of one cover as JSON",
            "Examples:\n"
            "  termcover score config.json GO:0006936 GO:0007059=0.5\n"
            "  termcover score GO:0006936 --terms go.gmt --hits hits.tsv",
            with_study_flags({{"TERM", "TERM...",
                               "The id or name of a tested term, or TERM=WEIGHT with a weight from 0 to 1"}}),
            print_score};
}

}  // namespace termcover
