#include "termcover/enrichment/candidates.hpp"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/distinct.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// An exact match wins; otherwise letter case is ignored where only one term fits.
std::vector<TermIndex> find_terms(const Study& study, std::span<const std::string> ids,
                                  std::string_view key) {
    if (ids.empty()) {
        return {};
    }
    absl::flat_hash_map<std::string, std::vector<TermIndex>> by_lower_id;
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        by_lower_id[absl::AsciiStrToLower(study.term(term).id)].push_back(term);
    }
    std::vector<TermIndex> found;
    for (const std::string& id : ids) {
        const std::vector<TermIndex>& alike = by_lower_id[absl::AsciiStrToLower(id)];
        const auto exact =
            std::ranges::find_if(alike, [&](TermIndex term) { return study.term(term).id == id; });
        if (exact == alike.end() && alike.size() != 1) {
            throw InputError(fmt::format(
                "{}: no loaded term has the id \"{}\"; give ids, not names{}", key, id,
                study.term_count() == 0 ? "" : ", spelled like \"" + study.term(TermIndex(0)).id + "\""));
        }
        found.push_back(exact == alike.end() ? alike.front() : *exact);
    }
    return found;
}

/// Equal sets have equal bytes, since their entities are in order.
std::string_view member_bytes(const Study& study, TermIndex term) {
    const std::span<const EntityIndex> members = study.term_entities[term];
    return {reinterpret_cast<const char*>(members.data()), members.size_bytes()};
}

}  // namespace

std::vector<TermIndex> find_tested_terms(const Study& study, const Enrichment& enrichment,
                                         std::span<const std::string> ids, std::string_view key) {
    std::vector<TermIndex> terms = find_terms(study, ids, key);
    for (const TermIndex term : terms) {
        if (!enrichment.is_tested(term)) {
            throw InputError(
                fmt::format("{}: \"{}\" is not tested, because its size in this study, {}, is outside "
                            "candidates.min_size to candidates.max_size; widen those limits to use it",
                            key, study.term(term).id, study.term_entities[term].size()));
        }
    }
    return terms;
}

Candidates select_candidates(const Study& study, const Enrichment& enrichment,
                             std::span<const double> relevance, const TermChoices& choices) {
    Candidates result{.included = distinct(find_tested_terms(study, enrichment, choices.include, "include")),
                      .excluded = distinct(find_terms(study, choices.exclude, "exclude")),
                      .synonym_of = std::vector<std::optional<TermIndex>>(study.term_count())};
    const auto is_excluded = [&](TermIndex term) {
        return std::binary_search(result.excluded.begin(), result.excluded.end(), term);
    };
    const auto by_id = [&](TermIndex a, TermIndex b) { return study.term(a).id < study.term(b).id; };

    absl::flat_hash_map<std::string_view, TermIndex> candidate_with;
    for (const TermIndex term : result.included) {
        if (is_excluded(term)) {
            throw InputError(fmt::format("\"{}\" is in both include and exclude; remove it from one",
                                         study.term(term).id));
        }
        candidate_with.try_emplace(member_bytes(study, term), term);
        result.terms.push_back(term);
    }

    std::vector<TermIndex> contenders;
    std::ranges::copy_if(enrichment.tested, std::back_inserter(contenders),
                         [&](TermIndex term) { return enrichment.significant[term] && !is_excluded(term); });
    std::ranges::sort(contenders, [&](TermIndex a, TermIndex b) {
        const double lead = std::round(relevance[a] * 1e9) - std::round(relevance[b] * 1e9);
        return lead != 0 ? lead > 0 : by_id(a, b);
    });
    for (const TermIndex term : contenders) {
        const auto [holder, is_first] = candidate_with.try_emplace(member_bytes(study, term), term);
        if (is_first) {
            result.terms.push_back(term);
        } else if (!std::binary_search(result.included.begin(), result.included.end(), term)) {
            result.synonym_of[term] = holder->second;
        }
    }
    std::ranges::sort(result.terms, by_id);
    return result;
}

}  // namespace termcover
