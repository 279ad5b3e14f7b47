#include "termcover/run/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/rank_fields.hpp"
#include "config/report_fields.hpp"
#include "config/run_config.hpp"
#include "config/short_keys.hpp"
#include "load/config.hpp"
#include "run/argument_json.hpp"

namespace termcover {
namespace {

using List = std::vector<Argument>;

/// Takes the argument of this name out of the list.
Argument take(List& arguments, std::string_view name) {
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    return found == arguments.end() ? Argument() : std::exchange(*found, {});
}

/// Returns the folder of the config file, if there is one.
std::filesystem::path read_config_argument(const Fields& fields, List& arguments) {
    NamedTables none;
    std::filesystem::path file;
    if (const Json json = argument_json(take(arguments, "config"), "config", none); !json.is_null()) {
        path_value(file).read(json, {.key = "config"});
        read_config(fields, file);
    }
    return file.parent_path();
}

void apply_arguments(const Fields& fields, List& arguments, NamedTables& tables) {
    std::erase_if(arguments,
                  [](const Argument& one) { return std::holds_alternative<std::monostate>(one.value); });
    // An input must be there before the keys inside it are set.
    std::stable_partition(arguments.begin(), arguments.end(), [&](const Argument& argument) {
        return std::ranges::count(fields, argument.name, &Field::key) > 0;
    });
    for (Argument& argument : arguments) {
        const std::string key = full_key(fields, argument.name, main_input(fields));
        object_value(fields).set(key, argument_json(std::move(argument), key, tables), place_on_disk());
    }
}

std::string spelled_in(Language language, const Json& value) {
    const bool in_r = language == Language::r;
    if (value.is_boolean()) {
        return value.get<bool>() ? (in_r ? "TRUE" : "True") : (in_r ? "FALSE" : "False");
    }
    if (!value.is_array()) {
        return json_text(value);
    }
    std::vector<std::string> items;
    for (const Json& item : value) {
        items.push_back(spelled_in(language, item));
    }
    return fmt::format("{}{}{}", in_r ? "c(" : "[", fmt::join(items, ", "), in_r ? ")" : "]");
}

/// Advice holds its value as it is typed on the command line.
Json value_of(const std::string& typed) {
    const Json parsed = Json::parse(typed, nullptr, false);
    return parsed.is_discarded() ? Json(typed) : parsed;
}

/// clusterProfiler calls the background `universe`, and GSEApy `background`. One word is our own `universe`.
void rename_background(Argument& argument) {
    const auto* column = std::get_if<Column>(&argument.value);
    const bool is_word = column != nullptr && column->size() == 1;
    if (argument.name == "background" || (argument.name == "universe" && !is_word)) {
        argument.name = "backgrounds";
    }
}

}  // namespace

RunRequest run_request(List arguments) {
    RunRequest request;
    StudyFiles& study = request.config.study;
    const Fields fields = fields_of(request.config);
    request.config.folder = read_config_argument(fields, arguments);
    request.config.out.clear();
    const auto terms = std::ranges::find(arguments, "terms", &Argument::name);
    std::optional<LoadedTerms> loaded;
    if (terms != arguments.end() && std::holds_alternative<LoadedTerms>(terms->value)) {
        loaded = std::get<LoadedTerms>(take(arguments, "terms").value);
        study.terms = loaded->sources.terms;
        study.ids = loaded->sources.ids;
        request.collection = loaded->collection;
    }
    std::ranges::for_each(arguments, rename_background);
    apply_arguments(fields, arguments, request.tables);
    if (loaded && (study.terms != loaded->sources.terms || study.ids != loaded->sources.ids)) {
        throw InputError(
            "the terms are loaded already, so ids and the keys of terms belong to the call that loads them");
    }
    return request;
}

RankRequest rank_request(List arguments) {
    RankRequest request;
    const Fields fields = fields_of(request.config);
    request.config.folder = read_config_argument(fields, arguments);
    request.config.out.clear();
    apply_arguments(fields, arguments, request.tables);
    return request;
}

LoadedTerms load_terms_once(List arguments, const Monitor& monitor) {
    RunRequest request = run_request(std::move(arguments));
    LoadedTerms loaded{request.config.study, request.collection};
    if (!loaded.collection) {
        loaded.collection = load_collection(std::move(request), monitor);
    }
    return loaded;
}

std::string with_argument_advice(const InputError& error, Language language) {
    RunConfig config;
    std::vector<std::string> words;
    for (const auto& [key, value] : error.advice()) {
        // A message that starts with the key is about the value that it was given.
        if (!value.empty() || !error.reason().starts_with(key)) {
            words.push_back(short_key(fields_of(config), key) + (language == Language::r ? " = " : "=") +
                            (value.empty() ? "..." : spelled_in(language, value_of(value))));
        }
    }
    return words.empty() ? error.what()
                         : fmt::format("{}\nAs arguments: {}", error.what(), fmt::join(words, ", "));
}

CoverResult restyled(const CoverResult& result, List arguments) {
    ReportOptions options = result.options();
    NamedTables none;
    apply_arguments(fields_of(options), arguments, none);
    return result.with_options(std::move(options));
}

}  // namespace termcover
