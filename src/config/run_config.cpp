#include "config/run_config.hpp"

#include <algorithm>

#include "config/input_fields.hpp"
#include "config/report_fields.hpp"
#include "pipeline/parameters.hpp"

namespace termcover {
namespace {

/// Term ids, where the name of a file stands for the ids in it. The ids themselves are recorded.
Value ids_value(std::vector<std::string>& ids, std::vector<std::filesystem::path>& files) {
    Value value = texts_value(ids);
    value.read = [&ids, &files, read_texts = value.read](const Json& json, const Place& place) {
        read_texts(json, place);
        for (const std::string& text : std::exchange(ids, {})) {
            std::error_code no_path;
            const std::filesystem::path file = place.folder / text;
            if (exists(file, no_path) && !is_directory(file)) {
                std::ranges::move(read_id_list(file), std::back_inserter(ids));
                files.push_back(file);
            } else {
                ids.push_back(text);
            }
        }
    };
    return value;
}

Fields analysis_fields(AnalysisOptions& options) {
    Fields fields;
    for (const auto& [key, number, range, help] : parameters_of(options)) {
        fields.push_back({std::string(key),
                          number_value(number, range, key == "quality.epsilon" ? "auto" : ""),
                          std::string(help)});
    }
    fields.push_back(
        {"optimiser.algorithm",
         choice_value(options.optimiser.algorithm, {"memetic", "nsga2", "moead", "maco", "nspso"}),
         "termcover's own algorithm, or one of pagmo's"});
    return fields;
}

}  // namespace

Fields fields_of(RunConfig& config) {
    auto& [include, exclude] = config.analysis.choices;
    return fields_of(config.study) + analysis_fields(config.analysis) +
           Fields{{"include", ids_value(include, config.id_files),
                   "Terms that the cover must hold: ids, or a file of ids"},
                  {"exclude", ids_value(exclude, config.id_files),
                   "Terms that no cover may hold: ids, or a file of ids"}} +
           fields_of(config.report) +
           Fields{{"out", unrecorded(path_value(config.out)), "The folder for the results"}};
}

}  // namespace termcover
