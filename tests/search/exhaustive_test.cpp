#include <gmock/gmock.h>

#include <pagmo/utils/multi_objective.hpp>

#include "support/random_study.hpp"

namespace termcover {
namespace {

using Point = std::vector<double>;

/// The quality of every whole cover that the constraints allow.
std::vector<Quality> enumerate(const Analysis& analysis, const std::vector<TermIndex>& terms) {
    std::vector<Quality> all;
    for (unsigned mask = 0; mask < 1U << terms.size(); ++mask) {
        std::vector<WeightedTerm> cover;
        std::size_t included = 0;
        for (std::size_t i = 0; i < terms.size(); ++i) {
            if ((mask >> i & 1U) != 0) {
                cover.push_back({terms[i]});
                included += std::ranges::count(analysis.candidates.included, terms[i]);
            }
        }
        if (included == analysis.candidates.included.size() &&
            cover.size() <= analysis.options.optimiser.max_terms.value_or(terms.size())) {
            all.push_back(analysis.model.evaluate(cover));
        }
    }
    return all;
}

Point point_of(const Quality& q, std::size_t objectives) {
    return objectives == 2 ? Point{q.folded_e, q.folded_r} : Point{q.q_e, q.q_r, q.q_u, q.q_c};
}

std::set<Point> true_front(const std::vector<Quality>& all, std::size_t objectives) {
    std::set<Point> ascending;
    for (const Quality& quality : all) {
        ascending.insert(point_of(quality, objectives));
    }
    std::set<Point> front;
    for (const Point& point : ascending) {
        if (std::none_of(front.rbegin(), front.rend(),
                         [&](const Point& kept) { return pagmo::pareto_dominance(kept, point); })) {
            front.insert(point);
        }
    }
    return front;
}

double least_sum(const std::vector<Quality>& all) {
    return std::ranges::min(all, {}, &Quality::q_sum).q_sum;
}

bool only_costs(const Analysis& analysis, TermIndex term) {
    const QualityModel& model = analysis.model;
    double least_cost = model.term_score(term);
    for (const EntityIndex entity : model.members(term)) {
        least_cost += std::min(0.0, model.options().weights().w_c * model.non_hits(entity) -
                                        (model.is_hit(entity) ? model.options().weights().w_u : 0));
    }
    return least_cost >= 0 && std::ranges::count(analysis.candidates.included, term) == 0;
}

void expect_exact(unsigned seed, std::size_t term_count, AnalysisOptions options) {
    SCOPED_TRACE(seed);
    options.optimiser.front_size = 100000;
    options.quality.method = seed % 4 < 2 ? Method::published : Method::evidence;
    const Analysis analysis = analyse(testing::random_study(seed, term_count), options);
    std::vector<TermIndex> terms = analysis.candidates.terms;
    std::vector<Quality> all = enumerate(analysis, terms);
    EXPECT_NEAR(analysis.optimum().quality.q_sum, least_sum(all), 1e-9);
    // Padding a cover with a term that can only cost may raise k_r and so lower folded_r. The front leaves
    // that out.
    if (options.optimiser.objectives == 2 &&
        std::erase_if(terms, [&](TermIndex term) { return only_costs(analysis, term); }) > 0) {
        all = enumerate(analysis, terms);
    }

    std::set<Point> found;
    for (const Cover& cover : analysis.front.covers) {
        found.insert(point_of(cover.quality, options.optimiser.objectives));
    }
    EXPECT_THAT(found, ::testing::ContainerEq(true_front(all, options.optimiser.objectives)));
    EXPECT_EQ(found.size(), analysis.front.covers.size());
}

TEST(Exhaustive, TheWholeFrontOfSixteenCandidates) {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        expect_exact(seed, 16, testing::lenient_options());
    }
}

TEST(Exhaustive, OtherParameters) {
    const std::vector<QualityOptions> variants{{.beta = 0.5, .epsilon = 0},
                                               {.beta = 2},
                                               {.epsilon = 8, .w_u = 3},
                                               {.epsilon = 0, .w_r = 0.2},
                                               {.epsilon = 0, .w_r = 20, .w_c = 0.2},
                                               {.epsilon = 0, .w_u = 0, .w_c = 0, .k_max = 5}};
    AnalysisOptions options = testing::lenient_options();
    for (unsigned seed = 0; seed < 3 * variants.size(); ++seed) {
        options.quality = variants[seed % variants.size()];
        expect_exact(100 + seed, 13, options);
    }
}

TEST(Exhaustive, FourObjectives) {
    AnalysisOptions options = testing::lenient_options();
    options.optimiser.objectives = 4;
    options.quality.epsilon = 6;  // Some terms then never pay, yet belong on this front.
    for (unsigned seed = 1; seed <= 5; ++seed) {
        expect_exact(seed, 11, options);
    }
}

TEST(Exhaustive, Constraints) {
    for (unsigned seed = 1; seed <= 16; ++seed) {
        AnalysisOptions options = testing::lenient_options();
        options.optimiser.max_terms = 2 + seed % 4;
        options.optimiser.objectives = seed % 3 == 0 ? 4 : 2;
        options.choices = seed % 2 == 0 ? TermChoices{} : TermChoices{{"T3", "T7"}, {"T0"}};
        expect_exact(seed, 13, options);
    }
}

TEST(Exhaustive, FurtherCoversAreOptimalAmongTheUnusedTerms) {
    AnalysisOptions options = testing::lenient_options();
    options.covers = 3;
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Analysis analysis = analyse(testing::random_study(seed, 16), options);
        ASSERT_EQ(analysis.further_covers.size(), 2);
        std::vector<TermIndex> unused = analysis.candidates.terms;
        const Cover* previous = &analysis.optimum();
        for (const Cover& cover : analysis.further_covers) {
            for (const WeightedTerm& used : previous->terms) {
                EXPECT_EQ(std::erase(unused, used.term), 1);
            }
            EXPECT_NEAR(cover.quality.q_sum, least_sum(enumerate(analysis, unused)), 1e-9);
            previous = &cover;
        }
    }
}

TEST(Exhaustive, PagmosAlgorithmsSolveASmallConstrainedProblem) {
    for (const Algorithm algorithm :
         {Algorithm::nsga2, Algorithm::moead, Algorithm::maco, Algorithm::nspso}) {
        for (const std::size_t objectives : {2, 4}) {
            AnalysisOptions options = testing::lenient_options();
            options.optimiser = {
                .algorithm = algorithm, .objectives = objectives, .effort = 0.06, .max_terms = 4};
            options.choices.include = {"T1"};
            const Analysis analysis = analyse(testing::random_study(2, 9), options);
            EXPECT_NEAR(analysis.optimum().quality.q_sum,
                        least_sum(enumerate(analysis, analysis.candidates.terms)), 1e-9);
        }
    }
}

}  // namespace
}  // namespace termcover
