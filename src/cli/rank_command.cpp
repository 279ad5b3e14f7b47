#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "config/config_file.hpp"
#include "config/rank_fields.hpp"
#include "termcover/storage/ranking_storage.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

void rank(Arguments arguments) {
    if (arguments.all("TABLE").size() == 1 && extension_of(arguments.one("TABLE")) == ".json") {
        arguments.given["CONFIG"] = arguments.given.extract("TABLE").mapped();
    }
    RankConfig config;
    const Fields fields = fields_of(config);
    const std::filesystem::path config_folder = arguments.configure(fields);
    validate(config.files.scores, config.options);

    auto log_time = [start = std::chrono::steady_clock::now()](std::string_view stage) mutable {
        const auto now = std::chrono::steady_clock::now();
        const std::chrono::duration<double> taken = now - std::exchange(start, now);
        log_detail(fmt::format("{}: {:.3f} s", stage, taken.count()));
    };
    RankingInput input = load_rankings(config.files);
    log_time("load");
    OutputFolder folder(config.out, "result.json", config.files.tables, "rank");
    RankingResults results =
        evaluate_rankings(config.files.scores, std::move(input.datasets), config.options);
    log_time("ranking");
    for (InputFile& file : input.files) {
        file.path = relative_path(file.path, config_folder);
    }
    const RankingResult result(
        std::move(results),
        {resolved_config(fields, config_folder), input.files, input.unmatched, input.notes}, config.report);
    stage(result, folder);
    folder.publish();
    log_time("writing");

    print_result(result.summary());
    for (const std::string& warning : result.warnings()) {
        log_warning(warning);
    }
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
             flag("--out", "DIR", "out"),
             set_flag()},
            rank};
}

}  // namespace termcover
