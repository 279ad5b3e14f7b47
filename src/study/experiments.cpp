#include "study/experiments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/in_parallel.hpp"
#include "study/mismatches.hpp"
#include "text/cells.hpp"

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

}  // namespace

void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     const EntityNames& names, const IdMatcher& matcher, Study& study) {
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
    const bool from_gaf =
        std::any_of(study.collection->files.begin(), study.collection->files.end(),
                    [](const InputFile& file) { return extension_of(file.path) == ".gaf"; });
    check_matches(
        study, "hits", &ListAccount::annotated, "the terms", study.collection->genes,
        fmt::format("Use terms with the same kind of id{}, set \"gene_column\" to a column that has it, or "
                    "map your ids to genes with an \"observed\" table (columns entity and gene)",
                    from_gaf ? " (--set terms.gene_column=2 takes a GAF's own ids, such as UniProt's)" : ""));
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
    check_not_swapped(study);
    if (names.are_genes) {
        keep_spellings(lists, study);
    }
}

}  // namespace termcover
