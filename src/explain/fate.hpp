#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace termcover {

/// Why a term is in a cover, or is not. Stored results hold these numbers, so a new fate goes last.
enum class Fate : std::uint8_t {
    selected,
    synonym,         ///< Another term with the same entities takes its place.
    represented,     ///< One selected term stands in for it.
    held_together,   ///< No selected term stands in for it, but several hold half of its hits.
    below_price,     ///< Not in the cover: it gains no more than a term costs.
    outweighed,      ///< Not in the cover: its overlap with the selected terms costs more than it gains.
    left_out,        ///< Not in the cover, which it would improve: the cover is limited or not the optimum.
    candidate,       ///< There was no search.
    not_study_wide,  ///< Significant in an experiment, but not after correcting for all experiments.
    not_significant,
    few_hits,  ///< Not significant only because it lacks hits where its FDR is low.
    excluded,
    unobserved,
    too_small,
    too_large,
};

/// The word in terms.tsv, by Fate.
inline constexpr std::array<std::string_view, 15> fate_names{
    "selected",        "synonym",  "represented", "held_together",  "below_price",
    "outweighed",      "left_out", "candidate",   "not_study_wide", "not_significant",
    "not_significant", "filtered", "filtered",    "filtered",       "filtered"};

constexpr std::size_t fate_count = fate_names.size();
static_assert(fate_count == static_cast<std::size_t>(Fate::too_large) + 1);

constexpr std::string_view name_of(Fate fate) {
    return fate_names[static_cast<std::size_t>(fate)];
}

}  // namespace termcover
