#include "enrichment/tester.hpp"

#include <tbb/parallel_for.h>
#include <cassert>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "termcover/stats/fdr.hpp"

namespace termcover {
namespace {

/// Benjamini-Hochberg over all of an experiment's tests, those with no hit included.
void correct_for_all(ExperimentTests& tests) {
    std::vector<std::size_t> uses(tests.distinct.size());
    for (const std::uint32_t test : tests.of_row) {
        ++uses[test];
    }
    std::vector<TermTest*> family;
    std::vector<double> log_p;
    std::vector<std::size_t> repeats;
    for (std::size_t i = 0; i < uses.size(); ++i) {
        if (tests.distinct[i].tested && uses[i] > 0) {
            family.push_back(&tests.distinct[i]);
            log_p.push_back(tests.distinct[i].log_p);
            repeats.push_back(uses[i]);
        }
    }
    const std::vector<double> log_fdr = log_benjamini_hochberg(log_p, repeats);
    for (std::size_t i = 0; i < family.size(); ++i) {
        family[i]->log_fdr = log_fdr[i];
    }
}

}  // namespace

bool passes(double log_fdr, const CandidateOptions& options) {
    // The margin lets an FDR that is exactly the limit pass, however its logarithm was rounded.
    return log_fdr <= std::log(options.max_fdr) + 1e-12;
}

Tester::Tester(const Study& study, std::span<const TermIndex> terms, const CandidateOptions& options,
               SizeRule rule)
    : study_(study), options_(options), rule_(rule), fisher_(study.entities.size()) {
    const std::size_t universe = study.backgrounds.size();
    std::vector<bool> decides(universe + 1);
    std::size_t most_unseen = 0;
    for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
        const bool by_background = rule == SizeRule::background;
        decides[by_background ? study.experiments[j].background.value_or(universe) : universe] = true;
        most_unseen =
            std::max(most_unseen, by_background ? study.entities.size() - study.background_size(j) : 0);
    }
    std::ranges::copy_if(terms, std::back_inserter(terms_), [&](TermIndex term) {
        const std::size_t size = study.term_entities[term].size();
        return size >= options.min_size && size <= options.max_size + most_unseen;
    });
    index_terms();

    std::vector<TermIndex> tested;
    for (std::size_t row = 0; row < terms_.size(); ++row) {
        for (std::size_t background = 0; background <= universe; ++background) {
            if (decides[background] && fits(sizes_[background][row])) {
                tested.push_back(terms_[row]);
                break;
            }
        }
    }
    if (tested.size() < terms_.size()) {
        terms_ = std::move(tested);
        index_terms();
    }
}

void Tester::index_terms() {
    SetList<EntityIndex> members;
    sizes_.assign(study_.backgrounds.size() + 1, {});
    for (const TermIndex term : terms_) {
        members.push_back(study_.term_entities[term]);
        sizes_.back().push_back(study_.term_entities[term].size());
    }
    rows_of_entity_ = members.inverted<std::uint32_t>(study_.entities.size());
    tbb::parallel_for(std::size_t{0}, study_.backgrounds.size(),
                      [&](std::size_t i) { sizes_[i] = overlaps_with(study_.backgrounds[i]); });
}

Enrichment Tester::frame() const {
    Enrichment result{.tested = terms_,
                      .row_of = Counts(study_.term_count(), Enrichment::untested),
                      .experiments = std::vector<ExperimentTests>(study_.experiments.size())};
    for (std::size_t row = 0; row < terms_.size(); ++row) {
        result.row_of[terms_[row]] = row;
    }
    return result;
}

Tester::Counts Tester::overlaps_with(std::span<const EntityIndex> set) const {
    Counts overlaps(terms_.size());
    for (const EntityIndex entity : set) {
        for (const std::uint32_t row : rows_of_entity_[entity]) {
            ++overlaps[row];
        }
    }
    return overlaps;
}

/// One entry, with no p-value yet, for each distinct pair of size and overlap.
ExperimentTests Tester::group_equal_counts(ExperimentIndex experiment, Counts overlaps) const {
    if (terms_.empty()) {
        return {};
    }
    const Counts& sizes = sizes_[study_.experiments[experiment].background.value_or(sizes_.size() - 1)];
    Counts first_slot(std::ranges::max(sizes) + 2);
    for (std::size_t row = 0; row < sizes.size(); ++row) {
        first_slot[sizes[row] + 1] = std::max(first_slot[sizes[row] + 1], overlaps[row] + 1);
    }
    std::partial_sum(first_slot.begin(), first_slot.end(), first_slot.begin());

    ExperimentTests tests{.of_row = std::move(overlaps)};
    Counts test_in_slot(first_slot.back(), Enrichment::untested);
    for (std::size_t row = 0; row < sizes.size(); ++row) {
        const std::uint32_t overlap = tests.of_row[row];
        assert(overlap <= sizes[row]);
        std::uint32_t& test = test_in_slot[first_slot[sizes[row]] + overlap];
        if (test == Enrichment::untested) {
            test = tests.distinct.size();
            tests.distinct.push_back({.term_size = sizes[row],
                                      .overlap = overlap,
                                      .tested = rule_ == SizeRule::universe || fits(sizes[row])});
        }
        tests.of_row[row] = test;
    }
    return tests;
}

ExperimentTests Tester::p_values(ExperimentIndex experiment, std::span<const EntityIndex> hits) const {
    ExperimentTests tests = group_equal_counts(experiment, overlaps_with(hits));
    const std::size_t universe = study_.background_size(experiment);
    for (TermTest& test : tests.distinct) {
        test.log_p = test.tested ? fisher_.log_tail(test.overlap, test.term_size, hits.size(), universe) : 0;
    }
    return tests;
}

ExperimentTests Tester::test_hits(ExperimentIndex experiment) const {
    ExperimentTests tests = p_values(experiment, study_.experiments[experiment].hits);
    correct_for_all(tests);
    for (TermTest& test : tests.distinct) {
        test.significant = test.tested && test.overlap >= options_.min_hits && passes(test.log_fdr, options_);
    }
    return tests;
}

ExperimentTests Tester::adopt_scores(ExperimentIndex experiment) const {
    ExperimentTests tests = group_equal_counts(experiment, Counts(terms_.size()));
    std::vector<const TermScore*> adopted;
    const std::size_t first_adopted = tests.distinct.size();
    for (std::size_t row = 0; row < terms_.size(); ++row) {
        const TermScore* score = study_.score(terms_[row], experiment);
        TermTest test = tests.distinct[tests.of_row[row]];
        if (score != nullptr && test.tested) {
            test.overlap = score->hits.size();
            test.log_p = score->log_p;
            tests.of_row[row] = tests.distinct.size();
            tests.distinct.push_back(test);
            adopted.push_back(score);
        }
    }
    correct_for_all(tests);
    for (std::size_t i = 0; i < adopted.size(); ++i) {
        TermTest& test = tests.distinct[first_adopted + i];
        test.log_fdr = adopted[i]->log_fdr.value_or(test.log_fdr);
        test.significant = passes(test.log_fdr, options_);
    }
    return tests;
}

}  // namespace termcover
