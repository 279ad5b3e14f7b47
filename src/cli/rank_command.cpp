#include <algorithm>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "config/rank_fields.hpp"
#include "termcover/run/run.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

void rank_and_print(Arguments arguments) {
    if (arguments.all("TABLE").size() == 1 && extension_of(arguments.one("TABLE")) == ".json") {
        arguments.given["CONFIG"] = arguments.given.extract("TABLE").mapped();
    }
    RankConfig config{.out = "rank-results"};
    config.folder = arguments.configure(fields_of(config));
    config.threads = arguments.threads ? arguments.threads : config.threads;
    const Outcome outcome = rank({config}, Progress().monitor());
    print_result(outcome.result.summary());
    std::ranges::for_each(outcome.warnings, log_warning);
    log_info("The results are in " + config.out.string());
}

}  // namespace

Command rank_command() {
    RankConfig defaults;
    const Fields fields = fields_of(defaults);
    const auto flag = [&](const std::string& name, const std::string& value, const std::string& key) {
        const auto field =
            std::find_if(fields.begin(), fields.end(), [&](const Field& one) { return one.key == key; });
        return Flag{name, value, field->help, key};
    };
    return {"rank",
            "Judge how early scores put the known positives",
            "Examples:\n"
            "  termcover rank poses.csv --id ligand --label active --score vina:low --bootstrap 1000\n"
            "  termcover rank links.tsv --id gcf spectrum --validated known.tsv --score corr:high iokr:high\n"
            "  termcover rank config.json --set combine=false",
            {{"TABLE", "FILE...", "Tables with a row for each item or pose, or one JSON config", "tables"},
             {"--config", "FILE", "A JSON config, for the tables that are named here"},
             flag("--score", "COL:high|low...", "scores"),
             flag("--label", "COL", "label"),
             flag("--positive", "TEXT", "positive"),
             flag("--validated", "FILE", "validated"),
             flag("--id", "COL...", "id"),
             flag("--dataset", "COL...", "dataset"),
             flag("--join", "", "join"),
             flag("--sheet", "NAME", "sheet"),
             flag("--query", "COL", "query"),
             flag("--aggregate", "HOW", "aggregate"),
             flag("--no-score", "HOW", "no_score"),
             flag("--percents", "P...", "percents"),
             flag("--counts", "K...", "counts"),
             flag("--rounding", "HOW", "rounding"),
             flag("--alphas", "A...", "alphas"),
             flag("--tiers", "Q...", "tiers"),
             flag("--powers", "P...", "powers"),
             flag("--test", "NAME", "test"),
             flag("--bootstrap", "N", "bootstrap"),
             flag("--cluster", "COL", "cluster"),
             flag("--seed", "N", "seed"),
             flag("--width", "MM", "figure.width"),
             flag("--font-size", "PT", "figure.font_size"),
             flag("--format", "pdf|png...", "figure.formats"),
             flag("--dpi", "N", "figure.dpi"),
             {"--out", "DIR", "The folder for the results (default: rank-results)", "out"},
             set_flag()},
            rank_and_print};
}

}  // namespace termcover
