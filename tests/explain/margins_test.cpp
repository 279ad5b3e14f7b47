#include "explain/explanation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "support/planted_study.hpp"

namespace termcover {
namespace {

Analysis analysed(unsigned seed, AnalysisOptions options = {}) {
    options.candidates.max_size = 36;
    return analyse(testing::planted_study(seed), options);
}

std::vector<WeightedTerm> without(std::vector<WeightedTerm> terms, TermIndex term) {
    std::erase_if(terms, [&](const WeightedTerm& entry) { return entry.term == term; });
    return terms;
}

/// The oracle scores each neighbouring cover from scratch.
void expect_exact_margins(const Analysis& analysis, const Cover& cover) {
    const Quality whole = analysis.model.evaluate(cover.terms);
    for (const SelectedTerm& selected : explain(analysis, &cover).selected) {
        const std::vector<WeightedTerm> rest = without(cover.terms, selected.term);
        const Quality less = analysis.model.evaluate(rest);
        for (const auto part : {&Components::q_e, &Components::q_r, &Components::q_u, &Components::q_c}) {
            EXPECT_NEAR(selected.contribution.*part, whole.*part - less.*part, 1e-8);
        }
        EXPECT_NEAR(selected.removal_loss, less.q_sum - whole.q_sum, 1e-8);

        const auto loss_with = [&](TermIndex term) {
            std::vector<WeightedTerm> swapped = rest;
            swapped.push_back({term});
            return analysis.model.evaluate(swapped).q_sum - whole.q_sum;
        };
        double least = HUGE_VAL;
        for (const TermIndex term : analysis.candidates.terms) {
            if (without(cover.terms, term) == cover.terms) {
                least = std::min(least, loss_with(term));
            }
        }
        EXPECT_NEAR(selected.replacement.value().loss, least, 1e-8);
        EXPECT_NEAR(loss_with(selected.replacement.value().term), least, 1e-8);
    }
}

TEST(Margins, EqualRescoringForWholeAndWeightedCovers) {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        const Method method = seed % 2 == 0 ? Method::published : Method::evidence;
        const Analysis analysis =
            analysed(seed, {.quality = {.w_r = 0.6, .w_u = 0.4, .w_c = 0.05, .method = method}});
        ASSERT_GE(analysis.optimum().terms.size(), 2U);
        expect_exact_margins(analysis, analysis.optimum());
        Cover weighted;
        for (std::size_t i = 0; i < analysis.candidates.terms.size(); i += 2) {
            weighted.terms.push_back({analysis.candidates.terms[i], 0.25 * static_cast<double>(1 + i % 3)});
        }
        expect_exact_margins(analysis, weighted);
    }
}

}  // namespace
}  // namespace termcover
