#include <nlohmann/json.hpp>

#include "core/version.hpp"
#include "ranking/report/figures.hpp"
#include "ranking/report/page.hpp"
#include "ranking/report/tables.hpp"
#include "ranking/report/wording.hpp"
#include "termcover/report/output_folder.hpp"
#include "termcover/report/ranking_report.hpp"

namespace termcover {
namespace {

using Json = nlohmann::ordered_json;

std::string result_json(const RankingResults& results, const RankingOrigin& origin) {
    Json json{{"format", 1}, {"kind", "ranking"}, {"version", library_version()}};
    json["config"] = Json::parse(origin.config_json);
    json["inputs"] = Json::array();
    for (const InputFile& file : origin.files) {
        json["inputs"].push_back({{"path", file.path}, {"checksum", file.checksum}});
    }
    json["conventions"] = describe_conventions(results);
    json["unmatched_validated"] = origin.unmatched;
    for (const DatasetResult& dataset : results.datasets) {
        Json scores;
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            const ScoreResult& score = dataset.scores[scorer];
            Json metrics;
            for (std::size_t metric = 0; metric < score.metrics.size(); ++metric) {
                metrics[results.metric_names[metric]] = score.metrics[metric].value;
            }
            scores.push_back({{"name", results.scorers[scorer].name},
                              {"items", score.items},
                              {"positives", score.positives},
                              {"unscored", score.unscored},
                              {"unscored_positives", score.unscored_positives},
                              {"metrics", std::move(metrics)}});
        }
        json["datasets"].push_back(
            {{"name", dataset.name}, {"rows", dataset.rows}, {"scores", std::move(scores)}});
    }
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace

void write_ranking_report(const RankingResults& results, const RankingOrigin& origin,
                          const RankingReportOptions& options, OutputFolder& folder) {
    write_ranking_tables(results, folder);
    if (options.figures) {
        for (const RankingFigure& figure : draw_ranking_figures(results, true)) {
            folder.write("figures/" + figure.name + ".svg", figure.svg);
        }
    }
    if (options.page) {
        folder.write("report.html", ranking_page(results, origin));
    }
    folder.write("result.json", result_json(results, origin));
}

}  // namespace termcover
