#include "study/experiments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <map>

#include "study/contrasts.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

std::string background_in_words(const NamedList& hits, const IdList* background, bool is_all_observed) {
    if (background == nullptr) {
        return is_all_observed ? "all that was observed" : "all annotated genes";
    }
    return background == hits.tested.get() ? "the rows that were tested" : "the background list";
}

/// An entity is named by all of its ids that were hits anywhere. Where an experiment had only some of them,
/// this records which.
void keep_hit_ids(const ResolvedList& list, const Study& study, Experiment& experiment) {
    const auto is_whole_name = [&](const ResolvedList::UsedId& used) {
        return used.id == study.entities[used.entity];
    };
    if (std::ranges::all_of(list.used, is_whole_name)) {
        return;
    }
    experiment.hit_ids.resize(experiment.hits.size());
    for (const auto& [id, entity] : list.used) {
        std::string& ids =
            experiment.hit_ids[std::lower_bound(experiment.hits.begin(), experiment.hits.end(), entity) -
                               experiment.hits.begin()];
        ids.append(ids.empty() ? "" : ",").append(id);
    }
}

/// Throws if the files of hits and of all that was measured seem swapped: everything is then a hit, and most
/// hits were never measured.
void check_not_swapped(const Study& study) {
    for (ExperimentIndex x(0); x < study.experiments.size(); ++x) {
        if (study.experiments[x].hits.size() < study.background_size(x)) {
            return;
        }
    }
    for (const ListAccount& list : study.account.lists) {
        const std::size_t outside = (list.distinct - list.observed) + (list.annotated - list.used);
        if (list.role == "hits" && outside > list.used) {
            throw InputError(
                list.file,
                fmt::format("the hits hold all {} ids that they are tested against, and {} more. They seem "
                            "to have changed places with the list of all that was measured",
                            list.used, outside));
        }
    }
}

void add_warnings(bool is_all_observed, Study& study) {
    std::vector<std::string> unbounded;
    for (const Experiment& experiment : study.experiments) {
        if (!experiment.background && !is_all_observed) {
            unbounded.push_back(experiment.name);
        }
    }
    if (!unbounded.empty()) {
        study.account.warnings.push_back(fmt::format(
            R"(There is no background{}, so all {} annotated genes stand in for one. Terms of genes that are merely expressed or detectable may then look enriched; give all that was measured as "observed" or "backgrounds".)",
            unbounded.size() == study.experiments.size() ? "" : " for " + quoted_list(unbounded, 3),
            fmt::group_digits(study.collection->genes.size())));
    }
    std::vector<std::string> thinned;
    for (const ListAccount& list : study.account.lists) {
        if (list.role == "hits" && 2 * list.used < list.distinct) {
            thinned.push_back(
                fmt::format("{} ({} of {})", list.name, list.distinct - list.used, list.distinct));
        }
    }
    if (!thinned.empty()) {
        study.account.warnings.push_back(
            fmt::format("Most hits are left out in {}, so the result speaks for only part of them. The table "
                        "of ids gives the reason for each.",
                        quoted_list(thinned, 3)));
    }
}

}  // namespace

void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     StudyLists lists, const GeneFinder& finder, const EntityOptions& options, Study& study) {
    assert(backgrounds.size() == hits.size());
    std::map<const IdList*, std::size_t> positions;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        lists.hits.push_back({&hits[i].list});
        if (backgrounds[i] != nullptr) {
            lists.hits.back().background = positions.emplace(backgrounds[i], positions.size()).first->second;
            lists.backgrounds.resize(positions.size(), backgrounds[i]);
        }
    }
    ResolvedLists resolved = resolve_lists(lists, finder, options, study);

    std::map<std::vector<EntityIndex>, std::size_t> stored;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        ResolvedList& list = resolved.hits[i];
        Experiment& experiment = study.experiments.emplace_back(
            Experiment{.name = hits[i].list.name,
                       .hits = std::move(list.entities),
                       .trend = hits[i].trend,
                       .contrast = hits[i].trend == Trend::none ? "" : hits[i].whole});
        keep_hit_ids(list, study, experiment);
        if (const std::optional<std::size_t> background = lists.hits[i].background) {
            const auto [entry, is_new] =
                stored.try_emplace(resolved.backgrounds[*background].entities, stored.size());
            if (is_new) {
                study.backgrounds.push_back(entry->first);
            }
            assert(std::includes(entry->first.begin(), entry->first.end(), experiment.hits.begin(),
                                 experiment.hits.end()));
            experiment.background = entry->second;
        }
        list.account.rule = hits[i].rule;
        list.account.split_by = hits[i].split_by;
        list.account.background = background_in_words(hits[i], backgrounds[i], lists.is_all_observed);
        study.account.lists.push_back(std::move(list.account));
    }
    for (ResolvedList& background : resolved.backgrounds) {
        study.account.lists.push_back(std::move(background.account));
    }
    check_not_swapped(study);
    add_warnings(lists.is_all_observed, study);
    pair_by_names(study.experiments);
}

}  // namespace termcover
