#include "study/experiments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/in_parallel.hpp"
#include "core/index_sorter.hpp"
#include "study/contrasts.hpp"
#include "study/mismatches.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

struct Resolved {
    std::vector<std::uint32_t> names;   ///< The positions in EntityNames of the ids that are used.
    std::vector<EntityIndex> entities;  ///< Those of `names`, ascending.
    ListAccount account;
    std::vector<Match> remarkable;  ///< The dates, and the ids that are used under another spelling.
};

using EntityOfName = std::vector<std::optional<EntityIndex>>;

bool is_ambiguous_in(const Resolved& background, std::string_view id) {
    const auto& dropped = background.account.dropped;
    const auto found = std::lower_bound(dropped.begin(), dropped.end(), id,
                                        [](const DroppedId& a, std::string_view b) { return a.id < b; });
    return found != dropped.end() && found->id == id && found->reason == DropReason::ambiguous;
}

Resolved resolve(const IdList& list, std::string role, const Resolved* background, const EntityNames& names,
                 const IdMatcher& matcher, const EntityOfName& entity_of) {
    Resolved result{.account = {std::move(role), list.name.empty() ? stem_of(list.file) : list.name,
                                list.file.string(), list.ids.size()}};
    ListAccount& account = result.account;
    for (const Match& match : matcher.match(list)) {
        ++account.distinct;
        const auto drop = [&](DropReason reason) {
            account.dropped.push_back({std::string(match.id), match.line, reason});
        };
        if (match.date) {
            drop(DropReason::date);
            result.remarkable.push_back(match);
            continue;
        }
        // A background with both `Dl` and `dl` shows that they are two genes, also to hits that have only
        // one.
        if (match.ambiguous || (match.target && !match.exact && background != nullptr &&
                                is_ambiguous_in(*background, match.id))) {
            drop(DropReason::ambiguous);
            continue;
        }
        if (!match.target && !names.are_genes) {
            drop(DropReason::not_observed);
            continue;
        }
        ++account.observed;
        if (!match.target || !names.in_universe[*match.target]) {
            drop(DropReason::not_annotated);
            continue;
        }
        ++account.annotated;
        if (background != nullptr &&
            (!entity_of[*match.target] ||
             !std::binary_search(background->entities.begin(), background->entities.end(),
                                 *entity_of[*match.target]))) {
            drop(DropReason::outside_background);
            continue;
        }
        result.names.push_back(*match.target);
        if (!match.exact) {
            ++account.respelled;
            result.remarkable.push_back(match);
        }
    }
    account.used = result.names.size();
    return result;
}

void find_entities(Resolved& list, const EntityOfName& entity_of) {
    for (const std::uint32_t name : list.names) {
        list.entities.push_back(*entity_of[name]);
    }
    IndexSorter(entity_of.size()).sort_unique(list.entities);
}

/// When every experiment has a background, what is in none of them was not observed.
std::vector<bool> observed_names(const EntityNames& names, const std::vector<Resolved>& backgrounds,
                                 bool all_have_one) {
    if (!all_have_one) {
        return names.in_universe;
    }
    std::vector<bool> observed(names.ids.size());
    for (const Resolved& background : backgrounds) {
        for (const std::uint32_t name : background.names) {
            observed[name] = true;
        }
    }
    return observed;
}

void add_to_ids(std::string& ids, std::string_view id) {
    ids.append(ids.empty() ? "" : ",").append(id);
}

/// Names each merged entity after its ids that were hits, in each experiment and in the whole study.
void name_merged_hits(const std::vector<Resolved>& hits, const EntityNames& names,
                      const EntityOfName& entity_of, Study& study) {
    std::vector<bool> is_hit(names.ids.size());
    for (const Resolved& list : hits) {
        for (const std::uint32_t name : list.names) {
            is_hit[name] = true;
        }
    }
    std::vector<std::string> all(study.entities.size());
    bool some_merge = false;
    for (std::size_t name = 0; name < is_hit.size(); ++name) {
        if (is_hit[name]) {
            some_merge = some_merge || !all[*entity_of[name]].empty();
            add_to_ids(all[*entity_of[name]], names.ids[name]);
        }
    }
    for (std::size_t entity = 0; entity < all.size(); ++entity) {
        if (!all[entity].empty()) {
            study.entities[entity] = std::move(all[entity]);
        }
    }
    for (std::size_t x = 0; some_merge && x < hits.size(); ++x) {
        Experiment& experiment = study.experiments[x];
        experiment.hit_ids.resize(experiment.hits.size());
        for (const std::uint32_t name : hits[x].names) {
            const auto found =
                std::lower_bound(experiment.hits.begin(), experiment.hits.end(), *entity_of[name]);
            add_to_ids(experiment.hit_ids[found - experiment.hits.begin()], names.ids[name]);
        }
    }
}

std::string background_in_words(const NamedList& hits, const IdList* background, const EntityNames& names) {
    if (background == nullptr) {
        return names.are_genes ? "all annotated genes" : "all that was observed";
    }
    return background == hits.tested.get() ? "the rows that were tested" : "the background list";
}

/// A gene that is its own entity takes the user's spelling: of several, the least.
void keep_spellings(const std::vector<Resolved>& hits, const EntityOfName& entity_of, Study& study) {
    std::map<std::uint32_t, std::string_view> spellings;
    for (const Resolved& list : hits) {
        for (const Match& match : list.remarkable) {
            if (match.target) {
                std::string_view& least =
                    spellings.try_emplace(*entity_of[*match.target], match.id).first->second;
                least = std::min(least, match.id);
            }
        }
    }
    for (const auto& [entity, spelling] : spellings) {
        study.entities[entity] = study.entity_labels[entity] = spelling;
    }
}

/// One note for each file, in which a date stands once.
void note_all_dates(const std::vector<const std::vector<Resolved>*>& groups, Study& study) {
    std::map<std::string, std::map<std::size_t, std::map<std::string_view, Match>>> dates;
    for (const auto* lists : groups) {
        for (const Resolved& list : *lists) {
            for (const Match& match : list.remarkable) {
                if (match.date) {
                    dates[list.account.file][match.line].emplace(match.id, match);
                }
            }
        }
    }
    for (const auto& [file, lines] : dates) {
        std::vector<Match> matches;
        for (const auto& [line, ids] : lines) {
            for (const auto& [id, match] : ids) {
                matches.push_back(match);
            }
        }
        note_dates(matches, file, study.account.notes);
    }
}

void check_background(const Resolved& background, const EntityNames& names) {
    if (!background.entities.empty()) {
        return;
    }
    std::vector<std::string> ids;
    for (const DroppedId& dropped : background.account.dropped) {
        ids.push_back(dropped.id);
    }
    throw InputError(background.account.file,
                     fmt::format("the background \"{}\" has no id of the study: it has {}, and the study has "
                                 "{}. Use terms and lists with the same "
                                 "kind of id, or set \"id_column\" or \"gene_column\"",
                                 background.account.name, examples_of(ids), examples_of(names.ids)));
}

}  // namespace

void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     const EntityNames& names, const IdMatcher& matcher, bool merge, Study& study) {
    std::vector<const IdList*> distinct;
    std::map<const IdList*, std::size_t> position;
    for (const IdList* background : backgrounds) {
        if (background != nullptr && position.emplace(background, distinct.size()).second) {
            distinct.push_back(background);
        }
    }
    std::vector<Resolved> grounds(distinct.size());
    in_parallel(distinct.size(), [&](std::size_t i) {
        grounds[i] = resolve(*distinct[i], "background", nullptr, names, matcher, {});
    });
    const bool all_have_one = std::count(backgrounds.begin(), backgrounds.end(), nullptr) == 0;
    const EntityOfName entity_of =
        settle_entities(names, observed_names(names, grounds, all_have_one), merge, study);
    in_parallel(grounds.size(), [&](std::size_t i) { find_entities(grounds[i], entity_of); });
    std::vector<Resolved> lists(hits.size());
    in_parallel(hits.size(), [&](std::size_t i) {
        const Resolved* background =
            backgrounds[i] != nullptr ? &grounds[position.at(backgrounds[i])] : nullptr;
        lists[i] = resolve(hits[i].list, "hits", background, names, matcher, entity_of);
        find_entities(lists[i], entity_of);
        lists[i].account.rule = hits[i].rule;
        lists[i].account.split_by = hits[i].split_by;
        lists[i].account.background = background_in_words(hits[i], backgrounds[i], names);
    });
    note_all_dates({&lists, &grounds}, study);

    std::map<std::vector<EntityIndex>, std::size_t> stored;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        Experiment& experiment =
            study.experiments.emplace_back(Experiment{hits[i].list.name, std::move(lists[i].entities)});
        experiment.trend = hits[i].trend;
        experiment.contrast = hits[i].trend == Trend::none ? "" : hits[i].whole;
        study.account.lists.push_back(std::move(lists[i].account));
        if (backgrounds[i] != nullptr) {
            const std::vector<EntityIndex>& entities = grounds[position.at(backgrounds[i])].entities;
            const auto [entry, is_new] = stored.try_emplace(entities, stored.size());
            if (is_new) {
                study.backgrounds.push_back(entities);
            }
            experiment.background = entry->second;
        }
    }
    if (!names.are_genes) {
        check_matches(study, "hits", &ListAccount::observed, "the observed entities", names.ids,
                      "Use the same kind of id in both, or set \"id_column\"");
    }
    const bool from_gaf =
        std::any_of(study.collection->files.begin(), study.collection->files.end(),
                    [](const InputFile& file) { return extension_of(file.path) == ".gaf"; });
    check_matches(
        study, "hits", &ListAccount::annotated, "the terms", study.collection->genes,
        fmt::format("Use terms with the same kind of id{}, set \"gene_column\" to a column that has it, or "
                    "map your ids to genes with an \"observed\" table (columns entity and gene)",
                    from_gaf ? " (--set terms.gene_column=2 takes a GAF's own ids, such as UniProt's)" : ""));
    for (Resolved& background : grounds) {
        check_background(background, names);
        study.account.lists.push_back(std::move(background.account));
    }
    if (!grounds.empty()) {
        std::vector<std::string> ids;
        for (const EntityIndex entity : grounds.front().entities) {
            ids.push_back(study.entities[entity]);
        }
        check_matches(study, "hits", &ListAccount::used, "the backgrounds", ids,
                      "A background must hold all that was tested, the hits included");
    }
    check_not_swapped(study);
    if (names.are_genes) {
        keep_spellings(lists, entity_of, study);
    } else {
        name_merged_hits(lists, names, entity_of, study);
    }
    pair_by_names(study.experiments);
}

}  // namespace termcover
