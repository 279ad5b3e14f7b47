#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "explain/stability.hpp"
#include "termcover/report/options.hpp"

namespace termcover {

/// All that the files say about an analysis and one of its covers.
struct Findings {
    /// Nothing is explained until `show` is called.
    explicit Findings(const Analysis& source);

    /// Explains a cover of the analysis: `position` on its front, or with `length` the longest of its sizes
    /// that has at most that many terms. Without a search it explains the tests alone.
    void show(std::size_t position, std::optional<std::size_t> length = {}, const Monitor& monitor = {});

    const Analysis& analysis;
    const Study& study;
    bool labelled;  ///< Entities have names of their own, and are not just genes.

    std::size_t shown = 0;            ///< The cover's position on the front; past its end if it is not on it.
    std::optional<std::size_t> size;  ///< The length that was asked for, if the cover is one of the sizes.
    Explanation explanation;
    Stability stability;
    /// By position in Front::sizes, and then in that cover: whether the term pays its price there.
    std::vector<std::vector<std::uint8_t>> pays_price;

    ReportOptions options;
    std::string config = "{}";
    SizeRule size_rule = SizeRule::background;
    std::string version;  ///< Of the termcover that ran the analysis.

    const Cover& cover() const;
    bool shows_optimum() const { return shown == analysis.front.optimum; }
    /// Whether it was proven that no cover is better, or for a given size, none of that size.
    bool is_proven() const;
    bool is_cut_short() const { return analysis.front.cut_short || stability.is_cut_short(); }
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

}  // namespace termcover
