#include "study/entities.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include "core/distinct.hpp"
#include "core/in_parallel.hpp"
#include "core/index_sorter.hpp"
#include "study/id_checks.hpp"
#include "study/id_names.hpp"
#include "study/term_entities.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

bool is_ambiguous_in(const ResolvedList& background, std::string_view id) {
    const auto& dropped = background.account.dropped;
    const auto found = std::ranges::lower_bound(dropped, id, {}, &DroppedId::id);
    return found != dropped.end() && found->id == id && found->reason == DropReason::ambiguous;
}

/// Goes from ids to names (id_names.hpp), from names to entities, and then back over each list to count its
/// ids.
class Resolver {
public:
    Resolver(const StudyLists& lists, const GeneFinder& finder, const EntityOptions& options, Study& study)
        : lists_(lists),
          finder_(finder),
          options_(options),
          study_(study),
          names_(finder, lists.observations, lists.is_all_observed, options.universe) {
        all_ = lists.backgrounds;
        for (const StudyLists::Hits& hits : lists.hits) {
            all_.push_back(hits.list);
        }
        for (const Observation& observation : lists.observations) {
            all_.push_back(&observation.entities);
        }
        matches_ = names_.match(all_);
    }

    ResolvedLists resolve() {
        if (options_.check_matches && !options_.allow_other_species) {
            check_species(all_, matches_, names_, finder_);
        }
        settle_entities();
        ResolvedLists result{std::vector<ResolvedList>(lists_.backgrounds.size()),
                             std::vector<ResolvedList>(lists_.hits.size())};
        const std::size_t first_hits = result.backgrounds.size();
        in_parallel(first_hits,
                    [&](std::size_t i) { result.backgrounds[i] = resolve(i, "background", nullptr); });
        in_parallel(result.hits.size(), [&](std::size_t i) {
            const std::optional<std::size_t> background = lists_.hits[i].background;
            result.hits[i] =
                resolve(first_hits + i, "hits", background ? &result.backgrounds[*background] : nullptr);
        });
        std::vector<ListAccount> observed;
        for (std::size_t list = first_hits + result.hits.size(); list < all_.size(); ++list) {
            observed.push_back(resolve(list, "observed", nullptr).account);
        }
        if (options_.check_matches) {
            check_matches(lists_, observed, result, finder_, study_);
        }
        study_.account.lists.insert(study_.account.lists.end(), observed.begin(), observed.end());
        name_by_hits(result.hits);
        names_.describe_translations(study_.account);
        warn_of_damage(all_, matches_, names_, study_.account.warnings);
        return result;
    }

private:
    bool is_in_universe(const IdName& name) const {
        return name.is_annotated ||
               (options_.universe == Universe::observed && name.kind == IdName::Kind::observed) ||
               (options_.keep_unannotated && name.failure == DropReason::not_annotated);
    }

    /// When every experiment has a background, what is in none of them was not observed. Otherwise a gene
    /// that no list names is still in the universe, unless another name stands for it.
    std::vector<bool> observed_names() const {
        const bool all_have_backgrounds =
            !lists_.backgrounds.empty() && std::ranges::all_of(lists_.hits, [](const StudyLists::Hits& hits) {
                return hits.background.has_value();
            });
        std::vector<bool> observed(names_.size());
        for (std::size_t list = 0; list < (all_have_backgrounds ? lists_.backgrounds.size() : all_.size());
             ++list) {
            for (const Match& match : matches_[list]) {
                if (match.name && is_in_universe(names_[*match.name])) {
                    observed[*match.name] = true;
                }
            }
        }
        std::vector<bool> is_stood_for(names_.gene_count());
        for (std::size_t name = 0; name < names_.size(); ++name) {
            for (const GeneIndex gene : names_[name].genes) {
                is_stood_for[gene] = is_stood_for[gene] || observed[name];
            }
        }
        for (std::size_t name = 0; !all_have_backgrounds && name < names_.size(); ++name) {
            observed[name] = observed[name] || (names_[name].kind == IdName::Kind::gene &&
                                                !is_stood_for[names_[name].genes.front()]);
        }
        return observed;
    }

    /// Numbers the entities in the order of their ids. Names that stand for the same genes share one.
    void settle_entities() {
        const std::vector<bool> observed = observed_names();
        std::vector<std::uint32_t> order(names_.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [&](std::uint32_t name) { return !observed[name]; });
        if (const auto by_id = [&](std::uint32_t a, std::uint32_t b) { return names_[a].id < names_[b].id; };
            !std::ranges::is_sorted(order, by_id)) {
            std::ranges::stable_sort(order, by_id);
        }
        entity_of_.resize(names_.size());
        GenesMap<EntityIndex> by_genes(order.size());
        SetList<GeneIndex> entity_genes;
        for (const std::uint32_t position : order) {
            const IdName& name = names_[position];
            const EntityIndex next(study_.entities.size());
            const bool is_gene = name.kind == IdName::Kind::gene || name.kind == IdName::Kind::respelled_gene;
            entity_of_[position] = (options_.merge || is_gene) && !name.genes.empty()
                                       ? by_genes.try_emplace(name.genes, next).first->second
                                       : next;
            if (*entity_of_[position] == next) {
                study_.entities.push_back(name.id);
                study_.entity_labels.push_back(name.label);
                entity_genes.push_back({name.genes.data(), name.genes.size()});
            }
        }
        // A hit may name a gene of its background by another kind of id.
        for (std::size_t name = 0; !lists_.is_all_observed && name < names_.size(); ++name) {
            entity_of_[name] =
                observed[name] ? entity_of_[name] : find_by_genes(by_genes, names_[name].genes);
        }
        study_.gene_count = names_.gene_count();
        map_terms(entity_genes, study_);
    }

    /// Why the id is not used, if it is not. It counts each step that the id passes.
    std::optional<DropReason> account_for(const Match& match, const ResolvedList* background,
                                          ListAccount& account) const {
        ++account.distinct;
        if (!match.name ||
            (match.respelled && background != nullptr && is_ambiguous_in(*background, match.id))) {
            return match.name ? DropReason::ambiguous : match.failure;
        }
        const IdName& name = names_[*match.name];
        if (name.is_annotated || name.kind == IdName::Kind::observed ||
            name.failure == DropReason::not_annotated) {
            ++account.observed;
        }
        if (!is_in_universe(name)) {
            return name.failure;
        }
        account.annotated += name.is_annotated || !options_.keep_unannotated ? 1 : 0;
        const std::optional<EntityIndex> entity = entity_of_[*match.name];
        if (background != nullptr && (!entity || !std::binary_search(background->entities.begin(),
                                                                     background->entities.end(), *entity))) {
            return DropReason::outside_background;
        }
        ++account.used;
        account.respelled += match.respelled || (name.respelled && account.role == "observed") ? 1 : 0;
        return std::nullopt;
    }

    ResolvedList resolve(std::size_t position, std::string role, const ResolvedList* background) const {
        const IdList& list = *all_[position];
        ResolvedList result{.account = {std::move(role), list.name.empty() ? stem_of(list.file) : list.name,
                                        list.file.string(), list.ids.size()}};
        for (const Match& match : matches_[position]) {
            if (const auto reason = account_for(match, background, result.account)) {
                result.account.dropped.push_back({std::string(match.id), match.line, *reason});
            } else if (const auto entity = entity_of_[*match.name]) {
                result.used.push_back({match.id, *entity});
                result.entities.push_back(*entity);
            } else {
                assert(result.account.role == "observed");
            }
        }
        assert(result.account.used + result.account.dropped.size() == result.account.distinct);
        assert(result.account.distinct <= result.account.supplied);
        IndexSorter(study_.entities.size()).sort_unique(result.entities);
        return result;
    }

    /// An entity is called by those of its ids that were hits, as the user spelled them.
    void name_by_hits(const std::vector<ResolvedList>& hits) {
        std::vector<bool> keeps_its_id(study_.entities.size());
        std::vector<std::pair<std::size_t, std::string_view>> ids;
        for (const ResolvedList& list : hits) {
            for (const auto& [id, entity] : list.used) {
                if (id == study_.entities[entity]) {
                    keeps_its_id[entity] = true;
                } else {
                    ids.emplace_back(entity, id);
                }
            }
        }
        ids = distinct(std::move(ids));
        for (auto id = ids.begin(); id != ids.end();) {
            const std::size_t entity = id->first;
            std::string joined = keeps_its_id[entity] ? study_.entities[entity] : "";
            for (; id != ids.end() && id->first == entity; ++id) {
                joined.append(joined.empty() ? "" : ",").append(id->second);
            }
            if (loose_key(study_.entity_labels[entity]) == loose_key(joined)) {
                study_.entity_labels[entity] = joined;
            }
            study_.entities[entity] = std::move(joined);
        }
    }

    const StudyLists& lists_;
    const GeneFinder& finder_;
    const EntityOptions& options_;
    Study& study_;
    IdNames names_;
    std::vector<const IdList*> all_;           ///< The backgrounds, then the hits, then the observations.
    std::vector<std::vector<Match>> matches_;  ///< By position in `all_`.
    std::vector<std::optional<EntityIndex>> entity_of_;  ///< By name.
};

}  // namespace

std::optional<EntityIndex> ResolvedList::find(std::string_view id) const {
    id = clean_id(id);
    const auto found = std::ranges::lower_bound(used, id, {}, &UsedId::id);
    return found != used.end() && found->id == id ? std::optional(found->entity) : std::nullopt;
}

ResolvedLists resolve_lists(const StudyLists& lists, const GeneFinder& finder, const EntityOptions& options,
                            Study& study) {
    return Resolver(lists, finder, options, study).resolve();
}

}  // namespace termcover
