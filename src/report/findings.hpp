#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "explain/stability.hpp"
#include "termcover/report/report.hpp"

namespace termcover {

/// All that the files say about an analysis and one of its covers.
struct Findings {
    /// `position` is on the front, and has no meaning for an analysis that was not searched.
    Findings(const Analysis& source, std::size_t position);

    const Analysis& analysis;
    const Study& study;
    std::size_t shown;
    bool labelled;  ///< Entities have names of their own, and are not just genes.
    Explanation explanation;
    Stability stability;
    ReportOptions options;
    std::string config = "{}";
    std::string version;  ///< Of the termcover that ran the analysis.

    const Cover& cover() const { return analysis.front.covers[shown]; }
    bool shows_optimum() const { return shown == analysis.front.optimum; }
    bool is_selected(TermIndex term) const { return explanation.terms[term].fate == Fate::selected; }
    bool is_included(TermIndex term) const {
        return std::ranges::count(analysis.candidates.included, term) > 0;
    }

    /// The best experiment of a tested term, and its test there.
    ExperimentIndex best_experiment(TermIndex term) const { return explanation.terms[term].best.value(); }
    const std::string& best_name(TermIndex term) const {
        return study.experiments[best_experiment(term)].name;
    }
    const TermTest& best_test(TermIndex term) const {
        return analysis.enrichment.test(term, best_experiment(term));
    }
};

/// A cover's figures, by their names in every file.
inline constexpr std::array<std::pair<std::string_view, double Quality::*>, 9> quality_figures{
    {{"q_e", &Quality::q_e},
     {"q_r", &Quality::q_r},
     {"q_u", &Quality::q_u},
     {"q_c", &Quality::q_c},
     {"q_e_tilde", &Quality::q_e_tilde},
     {"k_r", &Quality::k_r},
     {"folded_e", &Quality::folded_e},
     {"folded_r", &Quality::folded_r},
     {"q_sum", &Quality::q_sum}}};

/// The probability with this natural logarithm. Below the normal doubles it is 0, since table readers
/// disagree on smaller numbers: readr takes 1e-5000 for 1e-306.
double probability(double log_value);
double decimal_log(double log_value);

/// The names of `entities`, with `separator` between them.
std::string joined(std::span<const EntityIndex> entities, const std::vector<std::string>& names,
                   char separator = ',');

}  // namespace termcover
