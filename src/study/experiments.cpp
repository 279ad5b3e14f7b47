#include "study/experiments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "input/cells.hpp"
#include "input/in_parallel.hpp"

namespace termcover {
namespace {

struct Resolved {
    std::vector<EntityIndex> entities;  ///< Ascending.
    ListAccount account;
    std::vector<Match> remarkable;  ///< The dates, and the ids that are used under another spelling.
};

bool is_ambiguous_in(const Resolved& background, std::string_view id) {
    const auto& dropped = background.account.dropped;
    const auto found = std::lower_bound(dropped.begin(), dropped.end(), id,
                                        [](const DroppedId& a, std::string_view b) { return a.id < b; });
    return found != dropped.end() && found->id == id && found->reason == DropReason::ambiguous;
}

Resolved resolve(const IdList& list, std::string role, const Resolved* background, const EntityNames& names,
                 const IdMatcher& matcher) {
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
        if (!match.target || !names.entity[*match.target]) {
            drop(DropReason::not_annotated);
            continue;
        }
        ++account.annotated;
        const EntityIndex entity = *names.entity[*match.target];
        if (background != nullptr &&
            !std::binary_search(background->entities.begin(), background->entities.end(), entity)) {
            drop(DropReason::outside_background);
            continue;
        }
        result.entities.push_back(entity);
        if (!match.exact) {
            ++account.respelled;
            result.remarkable.push_back(match);
        }
    }
    std::sort(result.entities.begin(), result.entities.end());
    account.used = result.entities.size();
    return result;
}

/// A gene that is its own entity takes the user's spelling: of several, the least.
void keep_spellings(const std::vector<Resolved>& hits, Study& study) {
    std::map<std::uint32_t, std::string_view> spellings;
    for (const Resolved& list : hits) {
        for (const Match& match : list.remarkable) {
            if (match.target) {
                std::string_view& least = spellings.try_emplace(*match.target, match.id).first->second;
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

void check_background(const Resolved& background, const Study& study) {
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
                                 background.account.name, examples_of(ids), examples_of(study.entities)));
}

/// A table that was cut down to its hits would give a p-value of 1 for every term, or compare up with down.
void check_more_than_hits(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds) {
    std::map<const IdList*, std::size_t> picked;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const IdList* tested = hits[i].tested.get();
        if (tested != nullptr && tested == backgrounds[i] &&
            ((picked[tested] += hits[i].list.ids.size()) == tested->ids.size() || hits[i].only_significant) &&
            !tested->ids.empty()) {
            throw InputError(
                tested->file,
                fmt::format("all {} tested rows of \"{}\" are significant, so they cannot be its "
                            "background. Give the whole table or \"backgrounds\", "
                            "or set \"background\" to \"rows\" or \"universe\"",
                            tested->ids.size(), tested->name));
        }
    }
}

}  // namespace

void check_distinct_names(const std::vector<const IdList*>& lists) {
    TextMap<const IdList*> by_name;
    for (const IdList* list : lists) {
        if (const auto [first, is_new] = by_name.emplace(list->name, list); !is_new) {
            throw InputError(
                list->file,
                fmt::format("the name \"{}\" is taken by a list in {}; rename one, or give a file a \"name\"",
                            list->name,
                            first->second->file.empty() ? "the study" : first->second->file.string()));
        }
    }
}

std::vector<const IdList*> assign_backgrounds(const std::vector<NamedList>& hits,
                                              const std::vector<IdList>& backgrounds) {
    std::vector<const IdList*> lists;
    std::vector<std::string> names;
    for (const IdList& background : backgrounds) {
        lists.push_back(&background);
        names.push_back(background.name);
    }
    check_distinct_names(lists);
    TextMap<std::size_t> by_name;
    for (std::size_t i = 0; i < names.size(); ++i) {
        by_name.emplace(names[i], i);
    }
    std::vector<const IdList*> assigned;
    std::vector<std::string> experiments;
    std::vector<bool> taken(backgrounds.size());
    for (const NamedList& named : hits) {
        experiments.push_back(named.list.name);
        assigned.push_back(named.tested.get());
        for (const std::string& name : {named.list.name, named.whole, std::string()}) {
            if (const auto found = by_name.find(name); found != by_name.end()) {
                assigned.back() = lists[found->second];
                taken[found->second] = true;
                break;
            }
        }
    }
    for (std::size_t i = 0; i < backgrounds.size(); ++i) {
        if (!taken[i] && !names[i].empty()) {
            throw InputError(
                backgrounds[i].file,
                fmt::format("the background \"{}\" belongs to no experiment; they are {}. Correct "
                            "its name, or give the file a \"name\"",
                            names[i], quoted_list(experiments)));
        }
    }
    return assigned;
}

void check_matches(const Study& study, std::string_view role, std::size_t ListAccount::*matched,
                   std::string_view others_name, const std::vector<std::string>& others,
                   std::string_view advice) {
    std::size_t distinct = 0;
    std::size_t matching = 0;
    const ListAccount* worst = nullptr;
    for (const ListAccount& list : study.account.lists) {
        if (list.role == role) {
            distinct += list.distinct;
            matching += list.*matched;
            worst = worst == nullptr || list.dropped.size() > worst->dropped.size() ? &list : worst;
        }
    }
    if (worst == nullptr || 100 * matching >= distinct) {
        return;
    }
    std::vector<std::string> ids;
    for (const DroppedId& dropped : worst->dropped) {
        ids.push_back(dropped.id);
    }
    throw InputError(fmt::format("{}only {} of {} ids in the {} match {}: the {} have {}, and {} have {}. {}",
                                 worst->file.empty() ? "" : worst->file + ": ", matching, distinct, role,
                                 others_name, role, examples_of(ids), others_name, examples_of(others),
                                 advice));
}

void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     const EntityNames& names, const IdMatcher& matcher, Study& study) {
    check_more_than_hits(hits, backgrounds);
    std::vector<const IdList*> distinct;
    std::map<const IdList*, std::size_t> position;
    for (const IdList* background : backgrounds) {
        if (background != nullptr && position.emplace(background, distinct.size()).second) {
            distinct.push_back(background);
        }
    }
    std::vector<Resolved> grounds(distinct.size());
    in_parallel(distinct.size(), [&](std::size_t i) {
        grounds[i] = resolve(*distinct[i], "background", nullptr, names, matcher);
    });
    std::vector<Resolved> lists(hits.size());
    in_parallel(hits.size(), [&](std::size_t i) {
        const Resolved* background =
            backgrounds[i] != nullptr ? &grounds[position.at(backgrounds[i])] : nullptr;
        lists[i] = resolve(hits[i].list, "hits", background, names, matcher);
    });
    note_all_dates({&lists, &grounds}, study);

    std::map<std::vector<EntityIndex>, std::size_t> stored;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        Experiment& experiment =
            study.experiments.emplace_back(Experiment{hits[i].list.name, std::move(lists[i].entities)});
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
    check_matches(study, "hits", &ListAccount::annotated, "the terms", study.collection->genes,
                  "Use terms with the same kind of id, set \"id_column\" or \"gene_column\" to a column that "
                  "has it, or "
                  "map your ids to genes with an \"observed\" table (columns entity and gene)");
    for (Resolved& background : grounds) {
        check_background(background, study);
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
    if (names.are_genes) {
        keep_spellings(lists, study);
    }
}

}  // namespace termcover
