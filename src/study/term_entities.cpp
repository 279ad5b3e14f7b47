#include "study/term_entities.hpp"

#include "core/index_sorter.hpp"

namespace termcover {

void map_terms(const SetList<GeneIndex>& entity_genes, Study& study) {
    const TermCollection& collection = *study.collection;
    const auto gene_entities = entity_genes.inverted<EntityIndex>(study.gene_count);
    // Nearly every gene has one entity or none, which can be added with no branch to mispredict.
    struct Link {
        EntityIndex first;
        std::uint32_t count;
    };
    std::vector<Link> links;
    for (std::size_t gene = 0; gene < study.gene_count; ++gene) {
        const auto own = gene_entities[gene];
        links.push_back({own.empty() ? EntityIndex() : own.front(), static_cast<std::uint32_t>(own.size())});
        study.seen_gene_count += own.empty() ? 0 : 1;
    }
    IndexSorter sorter(study.entities.size());
    std::vector<EntityIndex> entities;
    std::vector<EntityIndex> others;
    study.term_entities.reserve(collection.term_genes.total_size());
    for (std::size_t term = 0; term < collection.terms.size(); ++term) {
        entities.resize(collection.term_genes[term].size());
        others.clear();
        std::uint32_t seen = 0;
        for (const GeneIndex gene : collection.term_genes[term]) {
            entities[seen] = links[gene].first;
            seen += links[gene].count > 0 ? 1 : 0;
            if (links[gene].count > 1) {
                others.insert(others.end(), gene_entities[gene].begin() + 1, gene_entities[gene].end());
            }
        }
        entities.resize(seen);
        entities.insert(entities.end(), others.begin(), others.end());
        sorter.sort_unique(entities);
        study.term_entities.push_back(entities);
        study.term_seen_count.push_back(seen);
        study.term_gene_count.push_back(collection.term_genes[term].size());
    }
}

}  // namespace termcover
