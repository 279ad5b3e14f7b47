#include "config/run_config.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/analysis_fields.hpp"
#include "config/config_file.hpp"
#include "config/input_fields.hpp"
#include "config/report_fields.hpp"

namespace termcover {
namespace {

/// Term ids, where the name of a file stands for the ids in it. The ids themselves are recorded.
Value ids_value(std::vector<std::string>& ids, std::vector<std::filesystem::path>& files) {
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
    return fields_of(config.study) + fields_of(config.analysis) +
           Fields{{"include", ids_value(include, config.id_files),
                   "Terms that the cover must hold: ids or names, or a file of them"},
                  {"exclude", ids_value(exclude, config.id_files),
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
