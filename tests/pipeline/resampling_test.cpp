#include "termcover/pipeline/resampling.hpp"

#include <gmock/gmock.h>

#include <atomic>

#include "support/random_study.hpp"

namespace termcover {
namespace {

/// T1 is far above the price. T2 pays only while it keeps all of its three hits. T0 has no hit.
Analysis firm_and_frail() {
    AnalysisOptions options = testing::lenient_options();
    options.quality.epsilon = 9;
    const std::set<std::size_t> firm{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    std::set<std::size_t> hits = firm;
    hits.insert({20, 21, 22});
    return analyse(testing::study_of(1000, {{50, 51}, firm, {20, 21, 22}}, {hits}), options);
}

TEST(Resampling, ATermReturnsAsOftenAsItKeepsEnoughHits) {
    double firm = 0;
    double frail = 0;
    for (const std::vector<TermIndex>& cover : resampled_covers(firm_and_frail(), 200)) {
        firm += std::ranges::count(cover, TermIndex(1));
        frail += std::ranges::count(cover, TermIndex(2));
    }
    EXPECT_EQ(firm, 200);
    EXPECT_NEAR(frail / 200, std::pow(resampled_share, 3), 0.1);
}

TEST(Resampling, ResamplesThatAreCutShortAreLeftOut) {
    std::atomic<int> finished = 0;
    const auto covers =
        resampled_covers(firm_and_frail(), 50,
                         {.progress = [&](auto, double done) { finished += done > 0 ? 1 : 0; },
                          .should_stop = [&] { return finished >= 3; }});
    EXPECT_EQ(covers.size(), finished);
    EXPECT_LT(covers.size(), 50);
}

}  // namespace
}  // namespace termcover
