#include "gsea/rankings.hpp"

#include <fmt/core.h>

#include <cassert>
#include <map>

#include "core/distinct.hpp"
#include "core/in_parallel.hpp"
#include "gsea/ranked_list.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

std::vector<RankedRow> matched_rows(const RankedIds& ids, const ResolvedList& resolved) {
    std::vector<RankedRow> rows;
    rows.reserve(ids.statistics.size());
    for (std::size_t row = 0; row < ids.statistics.size(); ++row) {
        if (const auto entity = resolved.find(ids.list.ids[row])) {
            rows.push_back({*entity, ids.statistics[row]});
        }
    }
    return rows;
}

void check_testable(const RankedList& ranking, const IdList& list) {
    if (const std::string reason = why_untestable(ranking); !reason.empty()) {
        throw InputError(
            list.file.string(),
            fmt::format(
                "the list \"{}\" {}. Rank all the ids that were tested, by a statistic that tells them "
                "apart, or give the chosen ones as \"hits\"",
                list.name, reason));
    }
}

/// One note for each file, however many lists it has. `repeats` is by list.
void add_notes(const std::vector<RankedIds>& lists, const std::vector<std::size_t>& repeats, Study& study) {
    struct Reading {
        std::vector<std::string> statistics;
        std::size_t missing = 0;
        std::size_t repeats = 0;
    };
    std::map<std::string, Reading> by_file;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        Reading& reading = by_file[lists[i].list.file.filename().string()];
        reading.statistics.push_back(lists[i].statistic);
        reading.missing += lists[i].missing;
        reading.repeats += repeats[i];
    }
    for (const auto& [file, reading] : by_file) {
        std::string note =
            fmt::format("{}: ranked by {}", file, quoted_list(distinct(reading.statistics), 3));
        if (reading.missing > 0) {
            note += fmt::format("; rows left out for having no statistic: {}", reading.missing);
        }
        if (reading.repeats > 0) {
            note += fmt::format("; rows that repeat a gene, which takes their median: {}", reading.repeats);
        }
        study.account.notes.push_back(std::move(note));
    }
}

}  // namespace

void add_rankings(const std::vector<RankedIds>& lists, std::vector<ResolvedList> resolved, Study& study) {
    assert(resolved.size() == lists.size());
    study.from_scores = true;
    study.scores_have_hits = true;
    study.rankings.resize(lists.size());
    std::vector<std::size_t> repeats(lists.size());
    in_parallel(lists.size(), [&](std::size_t i) {
        std::vector<RankedRow> rows = matched_rows(lists[i], resolved[i]);
        repeats[i] = rows.size() - resolved[i].entities.size();
        study.rankings[i] = rank_entities(std::move(rows), study.entities);
        study.rankings[i].weight = lists[i].weight;
        check_testable(study.rankings[i], lists[i].list);
    });
    add_notes(lists, repeats, study);

    std::map<std::vector<EntityIndex>, std::size_t> backgrounds;
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const auto [background, is_new] =
            backgrounds.try_emplace(std::move(resolved[i].entities), backgrounds.size());
        if (is_new) {
            study.backgrounds.push_back(background->first);
        }
        const std::string& name = lists[i].list.name;
        for (const Trend trend : {Trend::up, Trend::down}) {
            study.experiments.push_back({.name = name + (trend == Trend::up ? "_up" : "_down"),
                                         .background = background->second,
                                         .trend = trend,
                                         .contrast = name,
                                         .ranking = i});
        }
        ListAccount& account = study.account.lists.emplace_back(std::move(resolved[i].account));
        account.role = "ranks";
        account.rule = lists[i].statistic;
        account.background = "the ranked ids";
    }
}

}  // namespace termcover
