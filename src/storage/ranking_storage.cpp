#include "termcover/storage/ranking_storage.hpp"

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/version.hpp"
#include "ranking/report/wording.hpp"
#include "storage/renderings.hpp"
#include "termcover/report/ranking_report.hpp"

namespace termcover {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* snapshot_file = "ranking.bin";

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

void stage(const RankingResult& result, OutputFolder& folder, const Monitor& monitor) {
    std::vector<ResultFile> files = with_renderings(result.files(), result.options().figure);
    files.push_back({snapshot_file, [&](const ByteSink& sink) { store(result, sink); }});
    files.push_back(text_file("result.json", [&] { return result_json(result.results(), result.origin()); }));
    stage(files, folder, monitor);
}

void write_ranking_report(const RankingResults& results, const RankingOrigin& origin,
                          const RankingReportOptions& options, OutputFolder& folder) {
    stage(RankingResult(results, origin, options), folder);
}

void save(const RankingResult& result, const std::filesystem::path& folder, const Monitor& monitor) {
    OutputFolder output(folder, "result.json", {}, "rank");
    stage(result, output, monitor);
    output.publish();
}

RankingResult load_ranking_result(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / snapshot_file;
    const std::ifstream stream(file, std::ios::binary);
    if (!stream) {
        throw InputError(
            file, "cannot be read; give the whole results folder of a ranking by release 0.2.0 or later");
    }
    try {
        return restore_ranking((std::ostringstream() << stream.rdbuf()).str());
    } catch (const InputError& error) {
        throw InputError(file, error.reason());
    }
}

}  // namespace termcover
