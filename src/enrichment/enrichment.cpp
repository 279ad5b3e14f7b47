#include "termcover/enrichment/enrichment.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "termcover/stats/fdr.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {
namespace {

using Counts = std::vector<std::uint32_t>;

/// Counts, for every tested term at once, the entities that it shares with a set.
class OverlapCounter {
public:
    OverlapCounter(const Study& study, std::span<const TermIndex> tested) : rows_(tested.size()) {
        SetList<EntityIndex> members;
        for (const TermIndex term : tested) {
            members.push_back(study.term_entities[term]);
        }
        rows_of_entity_ = members.inverted<std::uint32_t>(study.entities.size());
    }

    Counts operator()(std::span<const EntityIndex> set) const {
        Counts overlaps(rows_);
        for (const EntityIndex entity : set) {
            for (const std::uint32_t row : rows_of_entity_[entity]) {
                ++overlaps[row];
            }
        }
        return overlaps;
    }

private:
    std::size_t rows_;
    SetList<std::uint32_t> rows_of_entity_;
};

/// One untested entry for each distinct pair of size and overlap.
ExperimentTests group_equal_counts(const Counts& sizes, Counts overlaps) {
    Counts first_slot(std::ranges::max(sizes) + 2);
    for (std::size_t row = 0; row < sizes.size(); ++row) {
        first_slot[sizes[row] + 1] = std::max(first_slot[sizes[row] + 1], overlaps[row] + 1);
    }
    std::partial_sum(first_slot.begin(), first_slot.end(), first_slot.begin());

    ExperimentTests tests{.of_row = std::move(overlaps)};
    Counts test_in_slot(first_slot.back(), Enrichment::untested);
    for (std::size_t row = 0; row < sizes.size(); ++row) {
        const std::uint32_t overlap = tests.of_row[row];
        std::uint32_t& test = test_in_slot[first_slot[sizes[row]] + overlap];
        if (test == Enrichment::untested) {
            test = tests.distinct.size();
            tests.distinct.push_back({.term_size = sizes[row], .overlap = overlap});
        }
        tests.of_row[row] = test;
    }
    return tests;
}

bool passes(double log_fdr, const CandidateOptions& options) {
    // The margin lets an FDR that is exactly the limit pass, however its logarithm was rounded.
    return log_fdr <= std::log(options.max_fdr) + 1e-12;
}

void run_tests(ExperimentTests& tests, std::size_t hits, std::size_t universe, const FisherTest& fisher,
               const CandidateOptions& options) {
    std::vector<double> log_p;
    log_p.reserve(tests.distinct.size());
    for (const TermTest& test : tests.distinct) {
        log_p.push_back(fisher.log_tail(test.overlap, test.term_size, hits, universe));
    }
    std::vector<std::size_t> repeats(log_p.size());
    for (const std::uint32_t test : tests.of_row) {
        ++repeats[test];
    }
    const std::vector<double> log_fdr = log_benjamini_hochberg(log_p, repeats);
    for (std::size_t i = 0; i < log_p.size(); ++i) {
        TermTest& test = tests.distinct[i];
        test.log_p = log_p[i];
        test.log_fdr = log_fdr[i];
        test.significant = test.overlap >= options.min_hits && passes(test.log_fdr, options);
    }
}

/// Puts another tool's p-values in the place of ours. Their FDR is over the tests that the tool reported.
void adopt_scores(ExperimentTests& tests, std::span<const TermScore> scores, const Counts& row_of,
                  const CandidateOptions& options) {
    std::vector<double> log_p(scores.size());
    std::ranges::transform(scores, log_p.begin(), &TermScore::log_p);
    const std::vector<double> adjusted = log_benjamini_hochberg(log_p);
    for (std::size_t i = 0; i < scores.size(); ++i) {
        const std::uint32_t row = row_of[scores[i].term];
        if (row == Enrichment::untested) {
            continue;
        }
        const double log_fdr = scores[i].log_fdr.value_or(adjusted[i]);
        const std::uint32_t size = tests.distinct[tests.of_row[row]].term_size;
        tests.of_row[row] = tests.distinct.size();
        tests.distinct.push_back({size, 0, log_p[i], log_fdr, passes(log_fdr, options)});
    }
}

void mark_significant_terms(Enrichment& enrichment) {
    std::vector<std::uint8_t> of_row(enrichment.tested.size());
    for (const ExperimentTests& tests : enrichment.experiments) {
        for (std::size_t row = 0; row < of_row.size(); ++row) {
            of_row[row] |= static_cast<std::uint8_t>(tests.distinct[tests.of_row[row]].significant);
        }
    }
    for (std::size_t row = 0; row < of_row.size(); ++row) {
        enrichment.significant[enrichment.tested[row]] = of_row[row] != 0;
    }
}

}  // namespace

Enrichment enrich(const Study& study, const CandidateOptions& options) {
    Enrichment result{.row_of = Counts(study.term_count(), Enrichment::untested),
                      .experiments = std::vector<ExperimentTests>(study.experiments.size()),
                      .significant = std::vector<bool>(study.term_count())};
    Counts whole_sizes;
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        const std::size_t size = study.term_entities[term].size();
        if (options.min_size <= size && size <= options.max_size) {
            result.row_of[term] = result.tested.size();
            result.tested.push_back(term);
            whole_sizes.push_back(size);
        }
    }
    if (result.tested.empty()) {
        return result;
    }

    const OverlapCounter count_overlaps(study, result.tested);
    const FisherTest fisher(study.entities.size());
    std::vector<Counts> sizes_in(study.backgrounds.size());
    tbb::parallel_for(std::size_t{0}, sizes_in.size(),
                      [&](std::size_t i) { sizes_in[i] = count_overlaps(study.backgrounds[i]); });
    tbb::parallel_for(std::size_t{0}, study.experiments.size(), [&](std::size_t j) {
        const Experiment& experiment = study.experiments[j];
        ExperimentTests& tests = result.experiments[j];
        tests = group_equal_counts(experiment.background ? sizes_in[*experiment.background] : whole_sizes,
                                   count_overlaps(experiment.hits));
        if (study.from_scores) {
            adopt_scores(tests, experiment.scores, result.row_of, options);
        } else {
            run_tests(tests, experiment.hits.size(), study.background_size(ExperimentIndex(j)), fisher,
                      options);
        }
    });
    mark_significant_terms(result);
    return result;
}

}  // namespace termcover
