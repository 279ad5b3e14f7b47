#include "storage/link_tests.hpp"

#include <absl/container/flat_hash_map.h>
#include <tbb/parallel_for.h>

#include <algorithm>

#include "storage/study_layout.hpp"

namespace termcover {
namespace {

using Counts = std::vector<std::uint32_t>;

void link_by_counts(ExperimentTests& tests, const Counts& sizes, const Counts& overlaps) {
    absl::flat_hash_map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> with_counts;
    for (std::uint32_t test = 0; test < tests.distinct.size(); ++test) {
        with_counts.emplace(std::pair(tests.distinct[test].term_size, tests.distinct[test].overlap), test);
    }
    for (std::size_t row = 0; row < sizes.size(); ++row) {
        const auto found = with_counts.find({sizes[row], overlaps[row]});
        Decoder::require(found != with_counts.end());
        tests.of_row.push_back(found->second);
    }
}

void link_fisher_tests(const Study& study, Enrichment& enrichment) {
    SetList<EntityIndex> members;
    Counts whole_sizes;
    for (const TermIndex term : enrichment.tested) {
        members.push_back(study.term_entities[term]);
        whole_sizes.push_back(study.term_entities[term].size());
    }
    const SetList<std::uint32_t> rows_of_entity = members.inverted<std::uint32_t>(study.entities.size());
    const auto overlaps_with = [&](std::span<const EntityIndex> set) {
        Counts overlaps(whole_sizes.size());
        for (const EntityIndex entity : set) {
            for (const std::uint32_t row : rows_of_entity[entity]) {
                ++overlaps[row];
            }
        }
        return overlaps;
    };
    std::vector<Counts> sizes(study.backgrounds.size());
    tbb::parallel_for(std::size_t{0}, sizes.size(),
                      [&](std::size_t i) { sizes[i] = overlaps_with(study.backgrounds[i]); });
    tbb::parallel_for(std::size_t{0}, study.experiments.size(), [&](std::size_t j) {
        const Experiment& experiment = study.experiments[j];
        link_by_counts(enrichment.experiments[j],
                       experiment.background ? sizes[*experiment.background] : whole_sizes,
                       overlaps_with(experiment.hits));
    });
}

}  // namespace

void link_tests(const Study& study, Enrichment& enrichment) {
    const auto require = Decoder::require;
    const std::size_t terms = study.term_count();
    require(enrichment.experiments.size() == study.experiments.size() &&
            enrichment.significant.size() == terms && enrichment.log_study_fdr.size() == terms &&
            enrichment.significant_study_wide.size() == terms);
    enrichment.row_of.assign(terms, Enrichment::untested);
    for (std::uint32_t row = 0; row < enrichment.tested.size(); ++row) {
        enrichment.row_of[enrichment.tested[row]] = row;
    }
    if (!study.from_scores) {
        link_fisher_tests(study, enrichment);
    }
    for (const ExperimentTests& tests : enrichment.experiments) {
        require(tests.of_row.size() == enrichment.tested.size() &&
                std::ranges::all_of(tests.of_row,
                                    [&](std::size_t test) { return test < tests.distinct.size(); }) &&
                std::ranges::all_of(tests.distinct, [](const TermTest& test) {
                    return is_log_probability(test.log_p) && is_log_probability(test.log_fdr);
                }));
    }
}

}  // namespace termcover
