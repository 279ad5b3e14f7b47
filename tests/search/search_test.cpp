#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <cmath>

#include "pipeline/parameters.hpp"
#include "support/random_study.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using testing::lenient_options;
using testing::random_study;

std::vector<std::vector<WeightedTerm>> covers_on(int threads, const AnalysisOptions& options) {
    const Front front =
        tbb::task_arena(threads).execute([&] { return analyse(random_study(1, 120), options).front; });
    std::vector<std::vector<WeightedTerm>> covers;
    for (const Cover& cover : front.covers) {
        covers.push_back(cover.terms);
    }
    return covers;
}

TEST(Search, TheThreadCountChangesNothing) {
    for (const SearchOptions& search : {SearchOptions{.effort = 0.1},
                                        {.objectives = 4, .effort = 0.1},
                                        {.algorithm = Algorithm::nsga2, .effort = 0.05}}) {
        AnalysisOptions options = lenient_options();
        options.optimiser = search;
        EXPECT_EQ(covers_on(1, options), covers_on(2, options));
    }
}

TEST(Search, EveryKindOfSearchGivesTheSameOptimum) {
    AnalysisOptions options = lenient_options();
    options.optimiser.front_size = 20;
    const Analysis two = analyse(random_study(2, 80), options);
    options.optimiser.objectives = 4;
    const Front four = find_front(two.model, two.candidates, options.optimiser);
    const Front alone = find_optimum(two.model, two.candidates);
    EXPECT_EQ(two.front.covers.size(), 20);
    EXPECT_EQ(four.covers.size(), 20);
    EXPECT_EQ(four.covers[four.optimum].terms, two.optimum().terms);
    ASSERT_EQ(alone.covers.size(), 1);
    EXPECT_EQ(alone.covers[0].terms, two.optimum().terms);
}

TEST(Search, ThinningKeepsTheBestCoverOfEachWeight) {
    AnalysisOptions options = lenient_options();
    options.optimiser.front_size = 100000;
    const Analysis whole = analyse(random_study(3, 80), options);
    const Front thinned = find_front(whole.model, whole.candidates, {.front_size = 60});
    ASSERT_GT(whole.front.covers.size(), 120);
    for (const double weight : {0.5, 0.8, 1.7, 3.0}) {
        const auto value = [&](const Cover& cover) {
            return cover.quality.q_e_tilde + weight * cover.quality.q_r;
        };
        const double best = value(std::ranges::min(whole.front.covers, {}, value));
        EXPECT_NEAR(value(std::ranges::min(thinned.covers, {}, value)), best, 2e-3 * std::abs(best));
    }
}

TEST(Search, WithNoCandidateTheFrontIsTheEmptyCover) {
    for (const std::size_t objectives : {2, 4}) {
        const Analysis analysis =
            analyse(testing::study_of(30, {{1, 2}}, {{5}}), {.optimiser = {.objectives = objectives}});
        ASSERT_EQ(analysis.front.covers.size(), 1);
        EXPECT_TRUE(analysis.optimum().terms.empty());
        EXPECT_EQ(analysis.optimum().quality.q_u, 1);
    }
}

TEST(Search, AStoppedSearchIsMarkedAndStillHasACover) {
    std::atomic<int> asked = 0;
    const Analysis stopped =
        analyse(random_study(4, 100), lenient_options(), {.should_stop = [&] { return ++asked > 3; }});
    EXPECT_TRUE(stopped.front.cut_short);
    EXPECT_FALSE(stopped.optimum().terms.empty());

    const Front timed_out = find_front(stopped.model, stopped.candidates, {.time_limit = 1e-9});
    EXPECT_TRUE(timed_out.cut_short);
    EXPECT_FALSE(timed_out.covers[timed_out.optimum].terms.empty());
    EXPECT_FALSE(find_optimum(stopped.model, stopped.candidates, {.time_limit = 1e6}).cut_short);
}

TEST(Search, AStoppedSearchKeepsTheFrontAndTheSizesThatItHas) {
    std::atomic<bool> stop = false;
    const Monitor monitor{.progress = [&](std::string_view stage, double) { stop = stage == "searching"; },
                          .should_stop = [&] { return stop.load(); }};
    const Front front = analyse(random_study(4, 100), lenient_options(), monitor).front;
    EXPECT_TRUE(front.cut_short);
    EXPECT_GT(front.covers.size(), 20);
    EXPECT_GT(front.sizes.size(), 5);
}

TEST(Search, ProgressRisesToOne) {
    std::vector<double> shares;
    analyse(random_study(5, 30), lenient_options(), {.progress = [&](std::string_view stage, double done) {
                if (stage == "searching") {
                    shares.push_back(done);
                }
            }});
    ASSERT_FALSE(shares.empty());
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
}

TEST(Search, MoreIncludedTermsThanAllowedIsAnError) {
    AnalysisOptions options = lenient_options();
    options.choices.include = {"T0", "T1"};
    options.optimiser.max_terms = 1;
    EXPECT_THROW(analyse(random_study(1, 8), options), InputError);
}

/// Runs with one parameter at a value; says whether it was accepted.
bool gives_finite_numbers(std::size_t position, double value) {
    AnalysisOptions options = lenient_options();
    options.optimiser.effort = 0.03;
    const Parameter parameter = parameters_of(options)[position];
    SCOPED_TRACE(std::string(parameter.key) + " = " + std::to_string(value));
    std::visit([&](auto* target) { *target = value; }, parameter.value);
    try {
        for (const Cover& cover : analyse(random_study(6, 25), options).front.covers) {
            const Quality& q = cover.quality;
            EXPECT_TRUE(std::isfinite(q.q_e + q.q_r + q.k_r + q.folded_e + q.folded_r + q.q_sum));
        }
        return true;
    } catch (const InputError& error) {
        EXPECT_THAT(error.what(), ::testing::HasSubstr(std::string(parameter.key)));
        return false;
    }
}

TEST(Search, EveryParameterWorksAtItsLimitsAndIsRefusedBeyond) {
    AnalysisOptions options;
    const Parameters parameters = parameters_of(options);
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        const Range range = parameters[i].range;
        EXPECT_TRUE(gives_finite_numbers(i, range.excludes_low ? 1e-300 : range.low));
        EXPECT_FALSE(gives_finite_numbers(i, 2 * range.high + 1));
        if (parameters[i].key != "optimiser.effort") {
            EXPECT_EQ(gives_finite_numbers(i, range.high), parameters[i].key != "candidates.min_size");
        }
        if (range.excludes_low || range.low > 0) {
            EXPECT_FALSE(gives_finite_numbers(i, 0));
        }
    }
}

}  // namespace
}  // namespace termcover
