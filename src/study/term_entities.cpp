#include "study/term_entities.hpp"

#include "core/in_parallel.hpp"
#include "core/index_sorter.hpp"

#include <cassert>

namespace termcover {
namespace {

/// Turns sets of genes into sets of entities. Threads may share it.
class EntityLinks {
public:
    EntityLinks(const SetList<GeneIndex>& entity_genes, std::size_t gene_count)
        : of_gene_(entity_genes.inverted<EntityIndex>(gene_count)), links_(gene_count) {
        for (std::size_t gene = 0; gene < gene_count; ++gene) {
            const auto own = of_gene_[gene];
            links_[gene] = {own.empty() ? EntityIndex() : own.front(),
                            static_cast<std::uint32_t>(own.size())};
        }
    }

    std::size_t seen_gene_count() const {
        return std::ranges::count_if(links_, [](Link link) { return link.count > 0; });
    }

    /// Fills `entities`, in no order and perhaps with repeats. Returns how many of the genes have any.
    std::uint32_t follow(std::span<const GeneIndex> genes, std::vector<EntityIndex>& entities) const {
        entities.resize(genes.size());
        std::uint32_t seen = 0;
        std::uint32_t most = 0;
        for (const GeneIndex gene : genes) {
            const Link link = links_[gene];
            entities[seen] = link.first;
            seen += static_cast<std::uint32_t>(link.count > 0);
            most = std::max(most, link.count);
        }
        entities.resize(seen);
        for (const GeneIndex gene : genes.first(most > 1 ? genes.size() : 0)) {
            if (links_[gene].count > 1) {
                entities.insert(entities.end(), of_gene_[gene].begin() + 1, of_gene_[gene].end());
            }
        }
        return seen;
    }

private:
    /// Nearly every gene has one entity or none, which can be added with no branch to mispredict.
    struct Link {
        EntityIndex first;
        std::uint32_t count;
    };

    SetList<EntityIndex> of_gene_;
    std::vector<Link> links_;
};

}  // namespace

void map_terms(const SetList<GeneIndex>& entity_genes, Study& study) {
    const SetList<GeneIndex>& term_genes = study.collection->term_genes;
    assert(entity_genes.size() == study.entities.size());
    const EntityLinks links(entity_genes, study.gene_count);
    study.seen_gene_count = links.seen_gene_count();
    study.term_seen_count.resize(term_genes.size());
    study.term_gene_count.resize(term_genes.size());
    const auto map_batch = [&](std::size_t first, std::size_t last) {
        IndexSorter sorter(study.entities.size());
        std::vector<EntityIndex> entities;
        SetList<EntityIndex> sets;
        sets.reserve(std::to_address(term_genes[last - 1].end()) - term_genes[first].data());
        for (std::size_t term = first; term < last; ++term) {
            study.term_gene_count[term] = term_genes[term].size();
            study.term_seen_count[term] = links.follow(term_genes[term], entities);
            sorter.sort_unique(entities);
            sets.push_back(entities);
        }
        return sets;
    };
    study.term_entities.reserve(term_genes.total_size());
    in_batches(term_genes.size(), 256, map_batch, [&](const SetList<EntityIndex>& sets) {
        for (std::size_t set = 0; set < sets.size(); ++set) {
            study.term_entities.push_back(sets[set]);
        }
    });
}

}  // namespace termcover
