#include "storage/study_layout.hpp"

#include <algorithm>

namespace termcover {

void check_study(const Study& study) {
    const auto require = Decoder::require;
    const std::size_t terms = study.term_count();
    require(study.collection->terms.size() == terms && study.collection->term_genes.size() == terms &&
            study.term_gene_count.size() == terms && study.term_seen_count.size() == terms);
    require(study.entity_labels.size() == study.entities.size() && !study.experiments.empty());
    constexpr std::size_t most_genes = 100'000'000;
    require(study.seen_gene_count <= study.gene_count && study.gene_count <= most_genes);
    for (std::size_t term = 0; term < terms; ++term) {
        const std::size_t seen = study.term_seen_count[term];
        require(seen <= std::min<std::size_t>(study.term_gene_count[term], study.seen_gene_count) &&
                study.term_gene_count[term] - seen <= study.gene_count - study.seen_gene_count);
    }
    for (const Experiment& experiment : study.experiments) {
        if (const std::optional<std::size_t> position = experiment.background) {
            require(*position < study.backgrounds.size() &&
                    std::ranges::includes(study.backgrounds[*position], experiment.hits, std::less<>()));
        }
        require(experiment.hit_ids.empty() || experiment.hit_ids.size() == experiment.hits.size());
        require(!experiment.ranking || *experiment.ranking < study.rankings.size());
        for (const TermScore& score : experiment.scores) {
            require(is_log_probability(score.log_p) && is_log_probability(score.log_fdr.value_or(0)));
        }
    }
    for (const RankedList& ranking : study.rankings) {
        require(ranking.statistics.size() == ranking.entities.size());
    }
    for (const ListAccount& list : study.account.lists) {
        for (const DroppedId& dropped : list.dropped) {
            require(dropped.reason <= DropReason::rounded);
        }
    }
}

}  // namespace termcover
