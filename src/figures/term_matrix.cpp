#include "figures/term_matrix.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace termcover {
namespace {

/// Significant tests decide the order, as they are what a reader sees; near misses settle the rest. The root
/// keeps one extreme p-value from drowning the others.
float strength(const TermTest& test) {
    constexpr double near_miss = -3;
    if (!test.significant && test.log_p > near_miss) {
        return 0;
    }
    return static_cast<float>(std::sqrt(-test.log_p) * (test.significant ? 1 : 0.3));
}

std::vector<ExperimentIndex> choose_experiments(const Analysis& analysis, const Explanation& explanation,
                                                std::span<const SelectedTerm> terms, std::size_t most) {
    const std::size_t count = analysis.study.experiments.size();
    // First the best experiment of each term in turn, then those with the strongest results.
    std::vector<std::pair<std::size_t, double>> priority(count, {terms.size(), 0});
    for (std::size_t position = terms.size(); position-- > 0;) {
        priority[explanation.terms[terms[position].term].best.value()].first = position;
    }
    std::vector<ExperimentIndex> experiments;
    for (ExperimentIndex experiment{0}; experiment < count; ++experiment) {
        experiments.push_back(experiment);
        for (const SelectedTerm& selected : terms) {
            priority[experiment].second -= strength(analysis.enrichment.test(selected.term, experiment));
        }
    }
    std::ranges::stable_sort(experiments, {},
                             [&](ExperimentIndex experiment) { return priority[experiment]; });
    experiments.resize(std::min(count, most));
    std::sort(experiments.begin(), experiments.end());
    return experiments;
}

}  // namespace

TermMatrix cluster_cover(const Analysis& analysis, const Explanation& explanation, std::size_t most_terms,
                         std::size_t most_experiments) {
    const auto terms =
        std::span(explanation.selected).first(std::min(explanation.selected.size(), most_terms));
    const std::vector<ExperimentIndex> experiments =
        choose_experiments(analysis, explanation, terms, most_experiments);

    std::vector<Profile> of_experiment(experiments.size());
    for (std::size_t column = 0; column < experiments.size(); ++column) {
        for (std::uint32_t row = 0; row < terms.size(); ++row) {
            if (const float value = strength(analysis.enrichment.test(terms[row].term, experiments[column]));
                value > 0) {
                of_experiment[column].push_back({row, value});
            }
        }
    }
    // Experiments stay as near to the user's order as their tree allows, and terms follow them down a
    // diagonal.
    std::vector<double> given_order(experiments.size());
    std::iota(given_order.begin(), given_order.end(), 0);
    Dendrogram columns = cluster(of_experiment, given_order);

    TermMatrix matrix{.experiment_tree = std::move(columns.merges)};
    std::vector<Profile> of_term(terms.size());
    for (std::uint32_t column = 0; column < experiments.size(); ++column) {
        matrix.experiments.push_back(experiments[columns.order[column]]);
        for (const Feature& feature : of_experiment[columns.order[column]]) {
            of_term[feature.position].push_back({column, feature.value});
        }
    }
    std::vector<double> peaks;
    peaks.reserve(of_term.size());
    for (const Profile& profile : of_term) {
        peaks.push_back(profile.empty() ? experiments.size()
                                        : std::ranges::max(profile, {}, &Feature::value).position);
    }
    Dendrogram rows = cluster(of_term, peaks);
    for (const std::size_t position : rows.order) {
        matrix.terms.push_back(terms[position]);
    }
    matrix.term_tree = std::move(rows.merges);
    return matrix;
}

}  // namespace termcover
