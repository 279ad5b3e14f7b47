#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// Ids or names of the terms that every cover must hold, and of those that none may hold.
struct TermChoices {
    std::vector<std::string> include;
    std::vector<std::string> exclude;
};

/// The terms that covers are made of.
struct Candidates {
    std::vector<TermIndex> terms;     ///< In byte order of their ids.
    std::vector<TermIndex> included;  ///< Those of `terms` that every cover holds.
    std::vector<TermIndex> excluded;
    /// By TermIndex: the candidate with the same entities that takes this tested term's place.
    std::vector<std::optional<TermIndex>> synonym_of;
};

/// `eligible` and `relevance` are by TermIndex. An unknown id or name, or an included term that is not
/// tested, is an InputError.
Candidates select_candidates(const Study& study, const Enrichment& enrichment,
                             const std::vector<bool>& eligible, std::span<const double> relevance,
                             const TermChoices& choices = {});

/// The tested terms with these ids or names, or an InputError that says why one is not. `key` names the
/// setting.
std::vector<TermIndex> find_tested_terms(const Study& study, const Enrichment& enrichment,
                                         std::span<const std::string> ids, std::string_view key);

}  // namespace termcover
