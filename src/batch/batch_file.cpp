#include "batch/batch_file.hpp"

#include <algorithm>

#include "config/run_config.hpp"
#include "load/config.hpp"

namespace termcover {
namespace {

Json run_schema() {
    RunConfig defaults;
    return object_value(fields_of(defaults)).schema();
}

Value json_value(Json& held, void (*check)(const Json&, const Place&), Json (*schema)()) {
    return {.read =
                [&held, check](const Json& json, const Place& place) {
                    check(json, place);
                    held = json;
                },
            .write = [&held](const Place&) { return held; },
            .schema = schema};
}

void require(bool holds, std::string_view expected, const Json& json, const Place& place) {
    if (!holds) {
        place.refuse(expected, json);
    }
}

Value base_value(Json& base) {
    return json_value(
        base,
        [](const Json& json, const Place& place) {
            require(json.is_object() || json.is_string(), "a config, or the path of one", json, place);
        },
        [] {
            return Json{{"anyOf", Json::array({{{"type", "string"}}, run_schema()})}};
        });
}

Value axes_value(Json& axes) {
    return json_value(
        axes,
        [](const Json& json, const Place& place) {
            require(json.is_object(), "an object of config keys", json, place);
            for (const auto& axis : json.items()) {
                require(axis.value().is_structured() && !axis.value().empty(), "a list of one or more values",
                        axis.value(), place.inside(axis.key()));
            }
        },
        [] {
            return Json::parse(R"({"type": "object", "additionalProperties":
                                   {"type": ["array", "object"], "minItems": 1, "minProperties": 1}})");
        });
}

Value runs_value(Json& runs) {
    return json_value(
        runs,
        [](const Json& json, const Place& place) {
            require(json.is_object(), "an object of named runs", json, place);
            for (const auto& run : json.items()) {
                require(run.value().is_object(), "an object of config keys", run.value(),
                        place.inside(run.key()));
            }
        },
        [] {
            Json run = run_schema();
            run["patternProperties"]["[.]"] = true;
            return Json{{"type", "object"}, {"additionalProperties", run}};
        });
}

/// A word for an #SBATCH line, which sbatch splits by rules of its own.
Value word_value(std::string& word) {
    Value value = text_value(word);
    value.read = [&word, read_text = value.read](const Json& json, const Place& place) {
        read_text(json, place);
        const auto splits = [](unsigned char letter) {
            return letter <= ' ' || std::string_view("\"'\\#").find(letter) != std::string_view::npos;
        };
        require(std::ranges::none_of(word, splits), "one word, with no space, quote, \\ or #", json, place);
    };
    return value;
}

}  // namespace

Fields fields_of(BatchFile& batch) {
    SlurmOptions& slurm = batch.slurm;
    return {
        {"base", base_value(batch.base), "The config that every job starts from, or its path"},
        {"runs", runs_value(batch.runs), "Named runs, each with the keys in which it differs from the base"},
        {"axes", axes_value(batch.axes), "Config keys, each with the values to try in every run"},
        {"slurm.cpus", number_value(&slurm.cpus, between(1, 1024)), "CPUs of each array task"},
        {"slurm.memory", word_value(slurm.memory), "Memory of each array task, such as 4G"},
        {"slurm.time", word_value(slurm.time), "Time limit of each array task, such as 01:00:00"},
        {"slurm.partition", word_value(slurm.partition), "The partition to run in"},
        {"slurm.max_running", number_value(&slurm.max_running, between(1, 1e6)),
         "Most tasks that run at once"},
        {"slurm.max_tasks", number_value(&slurm.max_tasks, between(1, 1e6)),
         "Most tasks that the jobs are packed into"},
        {"slurm.options", list_value(slurm.options, word_value),
         "Further sbatch options, such as --account=lab"},
        {"out", unrecorded(path_value(batch.out)), "The folder for the results"},
    };
}

BatchFile read_batch_file(const std::filesystem::path& file) {
    BatchFile batch{.file = file};
    read_config(fields_of(batch), file);
    return batch;
}

}  // namespace termcover
