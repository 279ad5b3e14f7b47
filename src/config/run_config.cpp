#include "config/run_config.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/input_fields.hpp"
#include "config/report_fields.hpp"
#include "pipeline/parameters.hpp"

namespace termcover {
namespace {

/// The keys of the tests, the quality model and the search.
Fields analysis_fields(AnalysisOptions& options) {
    Fields fields;
    for (const auto& [key, number, range, help] : parameters_of(options)) {
        fields.push_back({std::string(key),
                          number_value(number, range, key == "quality.epsilon" ? "auto" : ""),
                          std::string(help)});
    }
    const auto method_value = [](Method& method) { return choice_value(method, {"evidence", "published"}); };
    fields.push_back({"quality.method", optional_value(options.quality.method, method_value),
                      "How gain and redundancy are measured; evidence, unless scores come with no genes"});
    fields.push_back(
        {"optimiser.algorithm",
         choice_value(options.optimiser.algorithm, {"memetic", "nsga2", "moead", "maco", "nspso"}),
         "termcover's own algorithm, or one of pagmo's"});
    return fields;
}

/// Term ids. The name of a file is replaced by the ids in it, so that a stored config does not depend on the
/// file.
Value term_ids_value(std::vector<std::string>& ids, std::vector<std::filesystem::path>& files) {
    Value value = texts_value(ids);
    value.read = [&ids, &files, read_texts = value.read](const Json& json, const Place& place) {
        read_texts(json, place);
        for (const std::string& text : std::exchange(ids, {})) {
            const std::filesystem::path file = place.folder / text;
            if (auto listed = place.read_ids ? place.read_ids(file) : std::nullopt) {
                std::ranges::move(*listed, std::back_inserter(ids));
                files.push_back(file);
            } else {
                ids.push_back(text);
            }
        }
    };
    return value;
}

}  // namespace

Fields fields_of(RunConfig& config) {
    auto& [include, exclude] = config.analysis.choices;
    return fields_of(config.study) + analysis_fields(config.analysis) +
           Fields{{"include", term_ids_value(include, config.id_files),
                   "Terms that the cover must hold: ids or names, or a file of them"},
                  {"exclude", term_ids_value(exclude, config.id_files),
                   "Terms that no cover may hold: ids or names, or a file of them"}} +
           fields_of(config.report) + call_fields(config.out, config.threads);
}

Fields call_fields(std::filesystem::path& out, std::optional<std::size_t>& threads) {
    return {{"out", unrecorded(path_value(out)), "The folder for the results"},
            {"threads", unrecorded(number_value(&threads, between(1, max_threads))),
             "Threads to use (default: the CPUs given to this process)"}};
}

RunConfig parse_run_config(std::string_view json) {
    RunConfig config;
    apply_config(fields_of(config), parse_json(json, "config"), {}, {});
    return config;
}

}  // namespace termcover
