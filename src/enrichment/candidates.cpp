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

/// Finds terms as people type them: by id or by name, exactly or else in any letter case.
class TermLookup {
public:
    explicit TermLookup(const Study& study) : study_(study) {
        for (TermIndex term{0}; term < study.term_count(); ++term) {
            alike_[absl::AsciiStrToLower(study.term(term).id)].push_back(term);
            alike_[absl::AsciiStrToLower(study.term(term).name)].push_back(term);
        }
    }

    TermIndex find(const std::string& text, const std::string& key) {
        const std::vector<TermIndex> alike = distinct(alike_[absl::AsciiStrToLower(text)]);
        for (std::string Term::*const field : {&Term::id, &Term::name}) {
            const auto is_exact = [&](TermIndex term) { return study_.term(term).*field == text; };
            if (std::ranges::count_if(alike, is_exact) == 1) {
                return *std::ranges::find_if(alike, is_exact);
            }
        }
        if (alike.size() == 1) {
            return alike.front();
        }
        throw InputError(
            alike.empty()
                ? fmt::format("{}: no loaded term has the id or name \"{}\"{}", key, text, hint(text))
                : fmt::format("{}: \"{}\" fits {} terms; give the id of one, such as {}", key, text,
                              alike.size(), describe(alike.front())))
            .advise(key);
    }

private:
    std::string describe(TermIndex term) const {
        const auto& [id, name, collection] = study_.term(term);
        return name == id || name.empty() ? fmt::format("\"{}\"", id) : fmt::format("\"{}\" ({})", id, name);
    }

    /// The shortest name that holds the text, or else any term as an example.
    std::string hint(const std::string& text) const {
        const std::string wanted = absl::AsciiStrToLower(text);
        std::optional<TermIndex> nearest;
        for (TermIndex term{0}; term < study_.term_count(); ++term) {
            const std::string& name = study_.term(term).name;
            if (absl::AsciiStrToLower(name).find(wanted) != std::string::npos &&
                (!nearest || name.size() < study_.term(*nearest).name.size())) {
                nearest = term;
            }
        }
        if (nearest) {
            return "; did you mean " + describe(*nearest) + "?";
        }
        return study_.term_count() == 0 ? "" : "; they are spelled like " + describe(TermIndex(0));
    }

    const Study& study_;
    absl::flat_hash_map<std::string, std::vector<TermIndex>> alike_;
};

std::vector<TermIndex> find_terms(const Study& study, std::span<const std::string> texts,
                                  std::string_view key) {
    if (texts.empty()) {
        return {};
    }
    TermLookup lookup(study);
    std::vector<TermIndex> found;
    for (const std::string& text : texts) {
        found.push_back(lookup.find(text, std::string(key)));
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
            throw InputError(fmt::format(
                "{}: \"{}\" is not tested, because in each experiment's background its size (at most {}) "
                "is outside candidates.min_size to candidates.max_size; widen those limits to use it",
                key, study.term(term).id, study.term_entities[term].size()));
        }
    }
    return terms;
}

Candidates select_candidates(const Study& study, const Enrichment& enrichment,
                             const std::vector<bool>& eligible, std::span<const double> relevance,
                             const TermChoices& choices) {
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
                         [&](TermIndex term) { return eligible[term] && !is_excluded(term); });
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
