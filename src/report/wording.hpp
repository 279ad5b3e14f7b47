#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "report/findings.hpp"

// The sentences that the summary, the tables and the page share.

namespace termcover {

/// "12,345"
std::string grouped(std::size_t number);
/// "1 term", "1,200 terms", "2 entities"
std::string counted(std::size_t number, std::string_view noun);
/// "0.031" or "4.2e-331", from a natural logarithm.
std::string probability_text(double log_value);
/// "gene" where every entity is one, and else "entity".
std::string_view entity_noun(const Study& study);

/// The word in terms.tsv. Every filter is "filtered".
std::string_view name_of(Fate fate);

/// By Fate. Those of a synonym and of a represented term go on with the other term.
using FateReasons = std::array<std::string, fate_count>;
FateReasons fate_reasons(const Analysis& analysis);

/// The study's size, then a line for each kind of list of ids, and the loaders' notes.
std::vector<std::string> describe_ids(const Study& study);

/// How many terms each filter removed, and how many are significant.
std::vector<std::string> describe_filters(const Findings& findings);

/// What the cover achieves, or why it is empty, and whether the search was cut short.
std::vector<std::string> describe_cover(const Findings& findings);

/// Why there is no candidate, or else why none is in the cover.
std::string why_empty(const Findings& findings);

/// For a paper.
std::string methods_paragraph(const Findings& findings);

}  // namespace termcover
