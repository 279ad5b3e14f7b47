#include "termcover/gsea/gsea.hpp"

#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <random>

namespace termcover {
namespace {

using Set = std::vector<std::size_t>;
using Statistics = std::vector<double>;
using testing::ElementsAre;

constexpr GseaOptions any_size{.min_size = 1, .max_size = 100'000};

/// Entity i has rank i.
Study ranked_study(const Statistics& statistics, const std::vector<Set>& sets) {
    Study study;
    study.entities.resize(statistics.size());
    RankedList& list = study.rankings.emplace_back(RankedList{.statistics = statistics});
    for (EntityIndex entity{0}; entity < statistics.size(); ++entity) {
        list.entities.push_back(entity);
    }
    for (const Set& set : sets) {
        study.term_entities.push_back(std::vector<EntityIndex>(set.begin(), set.end()));
    }
    study.experiments = {{.trend = Trend::up, .ranking = 0}, {.trend = Trend::down, .ranking = 0}};
    return study;
}

/// The results of both directions, by term.
std::vector<TermScore> results_of(Study study, const GseaOptions& options = any_size) {
    run_gsea(study, options);
    std::vector<TermScore> results = study.experiments[0].scores;
    results.insert(results.end(), study.experiments[1].scores.begin(), study.experiments[1].scores.end());
    std::ranges::sort(results, {}, [](const TermScore& result) -> std::size_t { return result.term; });
    return results;
}

/// The definition of Subramanian et al. 2005, one rank at a time.
double plain_score(const Statistics& statistics, const Set& set) {
    double total = 0;
    for (const std::size_t rank : set) {
        total += std::abs(statistics[rank]);
    }
    double sum = 0;
    double lowest = 0;
    double highest = 0;
    for (std::size_t rank = 0, next = 0; rank < statistics.size(); ++rank) {
        const bool hit = next < set.size() && set[next] == rank;
        next += hit ? 1 : 0;
        sum += hit ? std::abs(statistics[rank]) / total
                   : -1 / static_cast<double>(statistics.size() - set.size());
        lowest = std::min(lowest, sum);
        highest = std::max(highest, sum);
    }
    return std::abs(highest + lowest) < 1e-10 ? 0 : highest > -lowest ? highest : lowest;
}

Statistics heavy_tailed(std::size_t length) {
    std::mt19937_64 random(length);
    std::student_t_distribution<double> draw(3);
    Statistics statistics(length);
    std::ranges::generate(statistics, [&] { return draw(random) + 0.2; });
    std::ranges::sort(statistics, std::greater{});
    return statistics;
}

Set first_ranks(std::size_t count, std::size_t from = 0, std::size_t step = 1) {
    Set set;
    for (std::size_t i = 0; i < count; ++i) {
        set.push_back(from + i * step);
    }
    return set;
}

Set random_set(std::size_t length, std::size_t size, std::mt19937_64& random) {
    Set set;
    std::ranges::sample(first_ranks(length), std::back_inserter(set), size, random);
    return set;
}

/// Holds each result against `null`, the scores of sets of its size. `exact` says that those are all sets.
void expect_agreement(const std::vector<TermScore>& results, const std::vector<double>& null, bool exact) {
    for (const TermScore& result : results) {
        const double es = *result.es;
        double same_sign = 0;
        double as_far = 0;
        double sum = 0;
        for (const double score : null) {
            if (score * es > 0) {
                ++same_sign;
                as_far += std::abs(score) > std::abs(es) - 1e-10 ? 1 : 0;
                sum += std::abs(score);
            }
        }
        const double error = std::hypot(*result.log_p_error, exact ? 0 : 1 / std::sqrt(as_far));
        EXPECT_NEAR(result.log_p, std::log(as_far / same_sign), 3.5 * error + 0.02) << "score " << es;
        EXPECT_LT(*result.log_p_error, 0.5);
        EXPECT_NEAR(*result.nes, es / (sum / same_sign), 0.03 * std::abs(*result.nes));
    }
}

/// With equal weights, the exact chance that the running sum reaches `score`: the paths that first do so.
double chance_of_reaching(std::size_t length, std::size_t size, double score) {
    std::vector<double> below(size + 1);
    below[0] = 1;
    double reached = 0;
    for (std::size_t rank = 0; rank < length; ++rank) {
        for (std::size_t hits = std::min(rank + 1, size); hits-- > 0;) {
            const double up =
                below[hits] * static_cast<double>(size - hits) / static_cast<double>(length - rank);
            const double height = static_cast<double>(hits + 1) / static_cast<double>(size) -
                                  static_cast<double>(rank - hits) / static_cast<double>(length - size);
            below[hits] -= up;
            (height > score - 1e-10 ? reached : below[hits + 1]) += up;
        }
    }
    return reached;
}

TEST(Gsea, ScoresAndLeadingEdgesOfAWorkedExample) {
    const Study study = ranked_study({5, 3, 2, 1, -1, -2, -4, -6}, {{0, 1, 5}, {2, 6, 7}});
    const auto results = results_of(study);
    EXPECT_NEAR(*results[0].es, 0.8, 1e-10);
    EXPECT_THAT(results[0].hits, ElementsAre(0U, 1U));
    EXPECT_NEAR(*results[1].es, 2.0 / 12 - 1, 1e-10);
    EXPECT_THAT(results[1].hits, ElementsAre(6U, 7U));

    const auto steps = running_score(study, TermIndex(0), ExperimentIndex(0));
    ASSERT_EQ(steps.size(), 3U);
    EXPECT_EQ(steps[2].position, 5U);
    EXPECT_NEAR(steps[2].before, 0.2, 1e-10);
    EXPECT_NEAR(steps[2].after, 0.4, 1e-10);
}

TEST(Gsea, AgreesWithFullEnumeration) {
    constexpr std::size_t length = 18;
    const Statistics statistics = heavy_tailed(length);
    for (const int size : {2, 5, 7, 15}) {
        std::vector<std::pair<double, Set>> all;
        for (unsigned bits = 0; bits < 1U << length; ++bits) {
            if (std::popcount(bits) == size) {
                Set set = first_ranks(length);
                std::erase_if(set, [&](std::size_t rank) { return ((bits >> rank) & 1) == 0; });
                all.emplace_back(plain_score(statistics, set), set);
            }
        }
        std::ranges::sort(all);
        std::vector<double> null;
        std::ranges::transform(all, std::back_inserter(null), [](const auto& one) { return one.first; });
        std::vector<Set> sets;
        for (std::size_t i = 1; i < all.size() / 4; i *= 3) {
            sets.push_back(all[i - 1].second);
            sets.push_back(all[all.size() - i].second);
        }
        SCOPED_TRACE(size);
        expect_agreement(results_of(ranked_study(statistics, sets)), null, true);
    }
}

TEST(Gsea, AgreesWithPlainPermutation) {
    const Statistics statistics = heavy_tailed(300);
    std::mt19937_64 random(1);
    std::vector<double> null(20'000);
    std::ranges::generate(null, [&] { return plain_score(statistics, random_set(300, 24, random)); });
    std::vector<Set> sets;
    for (const std::size_t step : {7, 8, 9, 11}) {
        sets.push_back(first_ranks(24, 10, step));
        sets.push_back(first_ranks(24, 295 - 23 * step, step));
    }
    const auto results = results_of(ranked_study(statistics, sets));
    for (std::size_t i = 0; i < sets.size(); ++i) {
        EXPECT_NEAR(*results[i].es, plain_score(statistics, sets[i]), 1e-9);
    }
    expect_agreement(results, null, false);
}

TEST(Gsea, ResolvesTinyPValuesWithinItsErrorEstimate) {
    constexpr std::size_t length = 3000;
    const std::vector<Set> sets{first_ranks(12, 0, 20), first_ranks(30, 0, 10), first_ranks(60, 0, 7),
                                first_ranks(45, length - 1 - 44 * 4, 4)};
    const auto results = results_of(ranked_study(Statistics(length, 1), sets));
    for (std::size_t i = 0; i < sets.size(); ++i) {
        // Half of all sets have each sign, and one that gets past 0.5 has that sign.
        const double exact =
            std::log(2 * chance_of_reaching(length, sets[i].size(), std::abs(*results[i].es)));
        EXPECT_NEAR(results[i].log_p, exact, 3 * *results[i].log_p_error);
        EXPECT_LT(*results[i].log_p_error, 1.5);
    }
    EXPECT_LT(results[2].log_p, std::log(1e-50));
}

TEST(Gsea, GivesUniformPValuesToRandomSets) {
    std::mt19937_64 random(2);
    std::vector<Set> sets(3000);
    std::ranges::generate(sets, [&] { return random_set(500, 10 + random() % 100, random); });
    const auto results = results_of(ranked_study(heavy_tailed(500), sets));
    for (const double limit : {0.01, 0.05, 0.25, 0.5, 0.9}) {
        const auto below =
            std::ranges::count_if(results, [&](const auto& one) { return one.log_p < std::log(limit); });
        EXPECT_NEAR(below, 3000 * limit, 4 * std::sqrt(3000 * limit * (1 - limit)));
    }
}

TEST(Gsea, CorrectsOverBothDirectionsAndWithinTheSizeLimits) {
    const auto results =
        results_of(ranked_study(heavy_tailed(200),
                                {first_ranks(10), first_ranks(10, 100, 10), first_ranks(9), first_ranks(21)}),
                   {.min_size = 10, .max_size = 20});
    ASSERT_EQ(results.size(), 2U);
    EXPECT_LT(*results[1].es, 0);
    EXPECT_NEAR(*results[0].log_fdr, results[0].log_p + std::log(2), 1e-9);
}

TEST(Gsea, GivesNoScoreToATermOfZerosOrOfTheWholeList) {
    for (const TermScore& result : results_of(ranked_study({3, 2, 0, 0, 0, -1}, {{2, 3}, first_ranks(6)}))) {
        EXPECT_EQ(result.es, 0);
        EXPECT_EQ(result.nes, 0);
        EXPECT_EQ(result.log_p, 0);
        EXPECT_TRUE(result.hits.empty());
    }
}

TEST(Gsea, WeighsAnInfiniteStatisticAsTheLargestFiniteOne) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const auto results = results_of(ranked_study({infinity, 2, 1, -1, -4, -infinity}, {{0, 3}}));
    EXPECT_NEAR(*results[0].es, 0.8, 1e-10);
}

TEST(Gsea, JudgesBothEndsOfAListOfOneSign) {
    Statistics statistics(1000);
    for (std::size_t rank = 0; rank < statistics.size(); ++rank) {
        statistics[rank] = std::exp(-0.005 * static_cast<double>(rank));
    }
    const auto results = results_of(
        ranked_study(statistics, {first_ranks(60, 0, 2), first_ranks(60, 880, 2), first_ranks(60, 8, 16)}));
    EXPECT_LT(results[0].log_p, std::log(1e-10));
    EXPECT_LT(results[1].log_p, std::log(1e-10));
    EXPECT_LT(*results[1].nes, -1);
    EXPECT_GT(results[2].log_p, std::log(0.2));
}

/// As in a screen of essential genes: a fifth of the list carries most of the weight, at the bottom.
Statistics skewed(std::size_t length) {
    Statistics statistics(length);
    for (std::size_t rank = 0; rank < length; ++rank) {
        const double place = static_cast<double>(rank) / static_cast<double>(length);
        statistics[rank] = place < 0.8 ? 1 - 2.5 * place : -1 - 40 * (place - 0.8);
    }
    return statistics;
}

/// Spread evenly over the first `share` of the list.
Set spread_over(double share, std::size_t length, std::size_t size) {
    Set set;
    for (std::size_t i = 0; i < size; ++i) {
        set.push_back(
            static_cast<std::size_t>(share * static_cast<double>(length * i) / static_cast<double>(size)));
    }
    return set;
}

TEST(Gsea, AgreesWithPlainPermutationWhereASignIsRare) {
    const Statistics statistics = skewed(120);
    std::mt19937_64 random(3);
    std::vector<double> null(150'000);
    std::ranges::generate(null, [&] { return plain_score(statistics, random_set(120, 36, random)); });
    const auto rising = std::ranges::count_if(null, [](double score) { return score > 0; });
    ASSERT_THAT(rising, testing::AllOf(testing::Gt(100), testing::Lt(1500)));
    expect_agreement(
        results_of(ranked_study(statistics, {spread_over(0.8, 120, 36), spread_over(0.84, 120, 36)})), null,
        false);
}

TEST(Gsea, TakesNoRareSignForEvidenceInItself) {
    // Not one random set in a billion scores above 0. The first term does so only by lacking the heavy tail.
    const auto results =
        results_of(ranked_study(skewed(3000), {spread_over(0.86, 3000, 400), spread_over(0.4, 3000, 400)}));
    ASSERT_GT(*results[0].es, 0);
    EXPECT_GT(results[0].log_p, std::log(0.01));
    EXPECT_NEAR(*results[0].nes, 1, 0.2);
    EXPECT_LT(results[1].log_p, std::log(1e-20));
    EXPECT_GT(*results[1].nes, 2);
}

TEST(Gsea, KeepsTheOrderOfTermsPastItsResolution) {
    const auto results =
        results_of(ranked_study(Statistics(5000, 1), {first_ranks(100, 0, 1), first_ranks(100, 0, 2)}));
    EXPECT_LT(results[1].log_p, std::log(1e-100));
    EXPECT_LT(results[0].log_p, results[1].log_p);
}

TEST(Gsea, DependsOnTheSeedAndNotOnTheThreads) {
    const Study study = ranked_study(heavy_tailed(400), {first_ranks(15, 0, 9), first_ranks(40, 200, 5)});
    const auto log_p = [&](int threads, std::uint64_t seed) {
        const auto results =
            tbb::task_arena(threads).execute([&] { return results_of(study, {.seed = seed}); });
        return std::pair(results[0].log_p, results[1].log_p);
    };
    EXPECT_EQ(log_p(1, 1), log_p(2, 1));
    EXPECT_NE(log_p(1, 1), log_p(1, 2));
}

TEST(Gsea, StopsWhenAsked) {
    Study study = ranked_study(heavy_tailed(400), {first_ranks(15)});
    EXPECT_THROW(run_gsea(study, {}, {.should_stop = [] { return true; }}), Stopped);
}

}  // namespace
}  // namespace termcover
