#include "config/short_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "termcover/core/error.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// What clusterProfiler, fgsea and GSEApy call termcover's keys.
const std::map<std::string_view, std::string_view> keys_of_other_tools{{"gene", "hits"},
                                                                       {"gene_list", "hits"},
                                                                       {"geneList", "ranks"},
                                                                       {"stats", "ranks"},
                                                                       {"rnk", "ranks"},
                                                                       {"OrgDb", "terms"},
                                                                       {"TERM2GENE", "terms"},
                                                                       {"pathways", "terms"},
                                                                       {"gene_sets", "terms"},
                                                                       {"TERM2NAME", "terms.names"},
                                                                       {"ont", "terms.namespaces"},
                                                                       {"pvalueCutoff", "candidates.max_fdr"},
                                                                       {"qvalueCutoff", "candidates.max_fdr"},
                                                                       {"cutoff", "candidates.max_fdr"},
                                                                       {"minGSSize", "candidates.min_size"},
                                                                       {"maxGSSize", "candidates.max_size"},
                                                                       {"showCategory", "size"}};

std::string underscored(std::string key) {
    std::ranges::replace(key, '.', '_');
    return key;
}

std::set<std::string> keys_and_sections(const Fields& fields) {
    std::set<std::string> keys;
    for (const std::string& key : object_value(fields).keys()) {
        keys.insert({key, key.substr(0, key.find('.'))});
    }
    return keys;
}

/// The keys that `name` can stand for. The rules of `full_key` are tried in order, until one finds any.
std::vector<std::string> meanings(const std::set<std::string>& keys, std::string_view name,
                                  std::string_view main_input) {
    const std::function<bool(const std::string&)> rules[] = {
        [&](const std::string& key) { return key == name; },
        [&](const std::string& key) { return underscored(key) == name; },
        [&](const std::string& key) { return key == fmt::format("{}.{}", main_input, name); },
        [&](const std::string& key) { return last_name(key) == name; }};
    std::vector<std::string> found;
    for (const auto& rule : rules) {
        if (found.empty()) {
            std::ranges::copy_if(keys, std::back_inserter(found), rule);
        }
    }
    return found;
}

}  // namespace

bool is_main_input(std::string_view key) {
    return key == "hits" || key == "ranks" || key == "scores";
}

std::string main_input(const Fields& fields) {
    const auto given = std::ranges::find_if(fields, [](const Field& field) {
        return is_main_input(field.key) && !field.value.write({}).is_null();
    });
    return given == fields.end() ? "hits" : given->key;
}

std::string full_key(const Fields& fields, std::string_view name, std::string_view main_input) {
    const std::set<std::string> keys = keys_and_sections(fields);
    std::vector<std::string> found = meanings(keys, name, main_input);
    if (found.size() == 1) {
        return found.front();
    }
    if (!found.empty()) {
        std::ranges::transform(found, found.begin(), underscored);
        throw InputError(
            fmt::format(R"("{}" can mean {}; give one of those)", name, fmt::join(found, " or ")));
    }
    if (const auto theirs = keys_of_other_tools.find(name);
        theirs != keys_of_other_tools.end() && keys.contains(std::string(theirs->second))) {
        throw InputError(fmt::format(R"(unknown key "{}"; termcover calls it "{}")", name,
                                     short_key(fields, theirs->second)));
    }
    const std::string nearest = std::ranges::min(keys, {}, [&](const std::string& key) {
        const bool of_main_input = key.starts_with(fmt::format("{}.", main_input));
        return std::pair(std::min(edit_distance(name, last_name(key)), edit_distance(name, underscored(key))),
                         !of_main_input);
    });
    throw InputError(
        fmt::format(R"(unknown key "{}"; did you mean "{}"?)", name, short_key(fields, nearest)));
}

std::string short_key(const Fields& fields, std::string_view key) {
    const std::string_view section = key.substr(0, key.find('.'));
    const bool is_enough = meanings(keys_and_sections(fields), last_name(key),
                                    is_main_input(section) ? section : "") == std::vector{std::string(key)};
    return is_enough ? std::string(last_name(key)) : underscored(std::string(key));
}

}  // namespace termcover
