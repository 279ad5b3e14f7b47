#include "study/entities.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/distinct.hpp"
#include "core/index_sorter.hpp"
#include "study/mismatches.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

EntityNames genes_as_entities(Study& study) {
    const TermCollection& collection = *study.collection;
    study.entities = study.entity_labels = collection.genes;
    study.gene_count = study.seen_gene_count = collection.genes.size();
    study.term_seen_count = study.term_gene_count;
    study.term_entities.reserve(collection.term_genes.total_size());
    std::vector<EntityIndex> entities;
    for (std::size_t term = 0; term < collection.terms.size(); ++term) {
        const auto genes = collection.term_genes[term];
        entities.resize(genes.size());
        std::transform(genes.begin(), genes.end(), entities.begin(),
                       [](GeneIndex gene) { return EntityIndex(gene); });
        study.term_entities.push_back(entities);
    }
    EntityNames names{.are_genes = true};
    for (std::size_t gene = 0; gene < collection.genes.size(); ++gene) {
        names.entity.emplace_back(EntityIndex(gene));
    }
    return names;
}

void map_terms(const SetList<GeneIndex>& entity_genes, Study& study) {
    const TermCollection& collection = *study.collection;
    const auto gene_entities = entity_genes.inverted<EntityIndex>(collection.genes.size());
    // Nearly every gene has one entity or none, which can be added with no branch to mispredict.
    struct Link {
        EntityIndex first;
        std::uint32_t count;
    };
    std::vector<Link> links;
    for (std::size_t gene = 0; gene < collection.genes.size(); ++gene) {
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
    }
}

/// The rows of all observations, gathered by entity.
class ObservedGenes {
public:
    ObservedGenes(const std::vector<Observation>& observations, const IdMatcher& matcher, Study& study) {
        std::vector<Match> dates;
        for (const Observation& observation : observations) {
            for (std::size_t row = 0; row < observation.genes.size(); ++row) {
                const std::size_t line =
                    row < observation.entities.lines.size() ? observation.entities.lines[row] : 0;
                auto& own = of_entity(observation.entities.ids[row]);
                for (const std::string& gene : observation.genes[row]) {
                    own.push_back(spellings_.add(clean_id(gene)));
                    if (own.back() == spelled_.ids.size()) {
                        spelled_.ids.push_back(spellings_[own.back()]);
                        dates.push_back({.id = spellings_[own.back()],
                                         .line = line,
                                         .date = is_date(spelled_.ids.back())});
                    }
                }
            }
            note_dates(std::exchange(dates, {}), observation.entities.file, study.account.notes);
        }
        matches.resize(spellings_.size());
        for (const Match& match : matcher.match(spelled_)) {
            matches[*spellings_.find(match.id)] = match;
        }
    }

    void add_own_entity(const std::string& gene, std::uint32_t target) {
        of_entity(gene).push_back(matches.size());
        matches.push_back({.id = gene, .target = target, .exact = true});
    }

    template <class Test>
    bool any_gene(std::size_t entity, Test test) const {
        return std::any_of(genes_of[entity].begin(), genes_of[entity].end(),
                           [&](std::uint32_t gene) { return test(matches[gene]); });
    }

    std::string label(std::size_t entity) const {
        std::vector<std::string_view> genes;
        for (const std::uint32_t gene : genes_of[entity]) {
            genes.push_back(matches[gene].id);
        }
        genes = distinct(std::move(genes));
        std::string label;
        for (const std::string_view gene : genes) {
            label.append(label.empty() ? "" : ";").append(gene);
        }
        return label.empty() ? entities[entity] : label;
    }

    const std::vector<std::string>& spellings() const { return spelled_.ids; }

    IdPool entities;
    std::vector<std::vector<std::uint32_t>> genes_of;  ///< By entity: positions in `matches`.
    std::vector<Match> matches;

private:
    std::vector<std::uint32_t>& of_entity(std::string_view id) {
        const std::size_t entity = entities.add(clean_id(id));
        genes_of.resize(entities.size());
        return genes_of[entity];
    }

    IdPool spellings_;
    IdList spelled_;
};

bool has_target(const Match& match) {
    return match.target.has_value();
}

ListAccount account_for(const IdList& list, const ObservedGenes& observed, Universe universe) {
    ListAccount account{"observed", list.name, list.file.string(), list.ids.size()};
    std::vector<bool> seen(observed.entities.size());
    for (std::size_t row = 0; row < list.ids.size(); ++row) {
        const std::size_t entity = *observed.entities.find(clean_id(list.ids[row]));
        if (seen[entity]) {
            continue;
        }
        seen[entity] = true;
        ++account.distinct;
        if (universe == Universe::observed || observed.any_gene(entity, has_target)) {
            account.respelled +=
                observed.any_gene(entity, [](const Match& m) { return m.target && !m.exact; }) ? 1 : 0;
            continue;
        }
        const DropReason reason = observed.any_gene(entity, std::mem_fn(&Match::date)) ? DropReason::date
                                  : observed.any_gene(entity, std::mem_fn(&Match::ambiguous))
                                      ? DropReason::ambiguous
                                      : DropReason::not_annotated;
        account.dropped.push_back(
            {observed.entities[entity], row < list.lines.size() ? list.lines[row] : 0, reason});
    }
    std::sort(account.dropped.begin(), account.dropped.end(),
              [](const DroppedId& a, const DroppedId& b) { return a.id < b.id; });
    account.observed = account.distinct;
    account.annotated = account.used = account.distinct - account.dropped.size();
    return account;
}

}  // namespace

EntityNames map_entities(const std::vector<Observation>& observations, bool other_genes, Universe universe,
                         const IdMatcher& genes, Study& study) {
    const TermCollection& collection = *study.collection;
    for (std::size_t term = 0; term < collection.terms.size(); ++term) {
        study.term_gene_count.push_back(collection.term_genes[term].size());
    }
    if (observations.empty()) {
        return genes_as_entities(study);
    }
    ObservedGenes observed(observations, genes, study);
    std::vector<bool> is_seen(collection.genes.size());
    for (const Match& match : observed.matches) {
        if (match.target) {
            is_seen[*match.target] = true;
        } else if (universe == Universe::observed && !match.id.empty()) {
            ++study.seen_gene_count;
        }
    }
    if (std::none_of(observed.matches.begin(), observed.matches.end(), has_target)) {
        throw InputError(observations.front().entities.file,
                         fmt::format("none of its genes is in the terms: it has {}, and the terms have {}. "
                                     "Use terms with the same kind of id, or "
                                     "set \"gene_column\" to a column that has it",
                                     examples_of(observed.spellings()), examples_of(collection.genes)));
    }
    study.gene_count = collection.genes.size() + study.seen_gene_count;
    for (std::uint32_t gene = 0; other_genes && gene < is_seen.size(); ++gene) {
        if (!is_seen[gene]) {
            observed.add_own_entity(collection.genes[gene], gene);
        }
    }
    EntityNames names;
    SetList<GeneIndex> entity_genes;
    IndexSorter sorter(collection.genes.size());
    std::vector<GeneIndex> own;
    for (const std::uint32_t entity : observed.entities.sorted()) {
        own.clear();
        for (const std::uint32_t gene : observed.genes_of[entity]) {
            if (const auto target = observed.matches[gene].target) {
                own.emplace_back(*target);
            }
        }
        names.ids.push_back(observed.entities[entity]);
        names.entity.emplace_back();
        if (!own.empty() || universe == Universe::observed) {
            names.entity.back() = EntityIndex(study.entities.size());
            study.entities.push_back(names.ids.back());
            study.entity_labels.push_back(observed.label(entity));
            sorter.sort_unique(own);
            entity_genes.push_back(own);
        }
    }
    map_terms(entity_genes, study);
    for (const Observation& observation : observations) {
        study.account.lists.push_back(account_for(observation.entities, observed, universe));
    }
    return names;
}

}  // namespace termcover
