#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "report/findings.hpp"

// The sentences that the summary, the tables and the page share.

namespace termcover {

// Numbers and nouns (wording.cpp).

/// "12,345"
std::string grouped(std::size_t number);
/// "1 term", "1,200 terms", "2 entities"
std::string counted(std::size_t number, std::string_view noun);
/// "41.2%"
std::string percent(std::size_t part, std::size_t whole);
/// "0.031" or "4.2e-331", from a natural logarithm.
std::string probability_text(double log_value);
/// The same, with more digits where two would seem to put it on the other side of `limit`.
std::string probability_text(double log_value, double limit);
/// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items);
/// "gene" where nearly every entity is one, and else "entity".
std::string_view entity_noun(const Study& study);

// The study (study_wording.cpp).

/// A result table that names its rows' genes is an observation too. That list is left out, as its others say
/// enough.
std::vector<const ListAccount*> lists_to_show(const IdAccount& account);
/// The study's size, then a line for each kind of list of ids, and the loaders' notes.
std::vector<std::string> describe_ids(const Study& study);
/// How many terms each filter removed, and how many are significant.
std::vector<std::string> describe_filters(const Findings& findings);

// One term or experiment (reasons.cpp).

/// By Fate. Those of a synonym, a represented term and one that is held together go on with the other terms.
using FateReasons = std::array<std::string, fate_count>;
FateReasons fate_reasons(const Analysis& analysis);
/// The whole reason for a term's fate, with the names and counts.
std::string reason_of(const Findings& findings, TermIndex term, const FateReasons& reasons);
/// Why no selected term is significant in an experiment, as a clause; empty if one is.
std::string why_no_term(const Findings& findings, ExperimentIndex experiment);
/// "chosen in 13 of 20 resamples, and it or a related term in all 20"; empty without resamples.
std::string firmness(const Findings& findings, std::size_t position);

// The cover (cover_wording.cpp).

/// "The best cover", "The best cover found of its size" or "Cover 3 of the front".
std::string cover_title(const Findings& findings);
/// What the cover achieves, or why it is empty.
std::vector<std::string> describe_cover(const Findings& findings);
/// Why there is no candidate, or else why none is in the cover.
std::string why_empty(const Findings& findings);
/// What may make the result misleading: doubts about the inputs, and work that was cut short.
std::vector<std::string> warnings_of(const Findings& findings);

/// For a paper.
std::string methods_paragraph(const Findings& findings);
/// For a terminal.
std::string summary_text(const Findings& findings);

}  // namespace termcover
