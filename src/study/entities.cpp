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

EntityNames genes_as_entities(const TermCollection& collection) {
    EntityNames names{.are_genes = true, .ids = collection.genes, .labels = collection.genes};
    names.in_universe.assign(names.ids.size(), true);
    for (GeneIndex gene(0); gene < names.ids.size(); ++gene) {
        names.genes.push_back({&gene, 1});
    }
    return names;
}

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

EntityNames name_entities(const std::vector<Observation>& observations, bool other_genes, Universe universe,
                          const IdMatcher& genes, Study& study) {
    const TermCollection& collection = *study.collection;
    study.gene_count = collection.genes.size();
    if (observations.empty()) {
        return genes_as_entities(collection);
    }
    ObservedGenes observed(observations, genes, study);
    if (std::none_of(observed.matches.begin(), observed.matches.end(), has_target)) {
        throw InputError(observations.front().entities.file,
                         fmt::format("none of its genes is in the terms: it has {}, and the terms have {}. "
                                     "Use terms with the same kind of id, or "
                                     "set \"gene_column\" to a column that has it",
                                     examples_of(observed.spellings()), examples_of(collection.genes)));
    }
    for (const Observation& observation : observations) {
        study.account.lists.push_back(account_for(observation.entities, observed, universe));
    }
    std::vector<bool> is_seen(collection.genes.size());
    for (Match& match : observed.matches) {
        if (match.target) {
            is_seen[*match.target] = true;
        } else if (universe == Universe::observed && !match.id.empty()) {
            match.target = study.gene_count++;
        }
    }
    for (std::uint32_t gene = 0; other_genes && gene < is_seen.size(); ++gene) {
        if (!is_seen[gene]) {
            observed.add_own_entity(collection.genes[gene], gene);
        }
    }
    EntityNames names;
    std::vector<GeneIndex> own;
    for (const std::uint32_t entity : observed.entities.sorted()) {
        own.clear();
        for (const std::uint32_t gene : observed.genes_of[entity]) {
            if (const auto target = observed.matches[gene].target) {
                own.emplace_back(*target);
            }
        }
        own = distinct(std::move(own));
        names.ids.push_back(observed.entities[entity]);
        names.labels.push_back(observed.label(entity));
        names.genes.push_back(own);
        names.in_universe.push_back(!own.empty() || universe == Universe::observed);
    }
    return names;
}

std::vector<std::optional<EntityIndex>> settle_entities(const EntityNames& names,
                                                        const std::vector<bool>& kept, bool merge,
                                                        Study& study) {
    std::vector<std::optional<EntityIndex>> entity_of(names.ids.size());
    TextMap<EntityIndex> by_genes;
    SetList<GeneIndex> entity_genes;
    for (std::size_t name = 0; name < names.ids.size(); ++name) {
        if (!kept[name]) {
            continue;
        }
        const auto genes = names.genes[name];
        const EntityIndex next(study.entities.size());
        const std::string_view bytes(reinterpret_cast<const char*>(genes.data()), genes.size_bytes());
        entity_of[name] = merge && !names.are_genes && !genes.empty()
                              ? by_genes.try_emplace(bytes, next).first->second
                              : next;
        if (*entity_of[name] == next) {
            study.entities.push_back(names.ids[name]);
            study.entity_labels.push_back(names.labels[name]);
            entity_genes.push_back(genes);
        }
    }
    map_terms(entity_genes, study);
    return entity_of;
}

}  // namespace termcover
