#include <absl/container/btree_map.h>

#include <algorithm>

#include "explain/term_hits.hpp"
#include "page/page_data.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

/// Writes each dropped id once, with its genes where they are known, and every list that lost it. Those of
/// backgrounds are left out: they are many, and nobody searches for them.
void write_dropped(JsonWriter& json, const IdAccount& account) {
    absl::btree_map<std::string_view, std::vector<std::pair<std::size_t, DropReason>>> losses;
    absl::btree_map<DropReason, std::string_view> reasons;
    for (std::size_t list = 0; list < account.lists.size(); ++list) {
        if (account.lists[list].role != "background") {
            for (const DroppedId& dropped : account.lists[list].dropped) {
                losses[dropped.id].emplace_back(list, dropped.reason);
                reasons[dropped.reason] = name_of(dropped.reason);
            }
        }
    }
    json.key("lists").array(account.lists, [&](const ListAccount& list) { json.value(list.name); });
    json.key("dropReasons").array(reasons, [&](const auto& entry) {
        json.array([&] { json.values(static_cast<int>(entry.first), entry.second); });
    });
    json.key("dropped").array(losses, [&](const auto& entry) {
        const auto found = std::ranges::lower_bound(account.translations, entry.first, {}, &Translation::id);
        const bool translated = found != account.translations.end() && found->id == entry.first;
        json.array([&] {
            json.values(entry.first, translated ? found->genes : "");
            for (const auto& [list, reason] : entry.second) {
                json.values(list, static_cast<int>(reason));
            }
        });
    });
}

void write_experiment(JsonWriter& json, const Findings& findings, ExperimentIndex index) {
    constexpr std::size_t most_missed = 25;
    const Experiment& experiment = findings.study.experiments[index];
    const ExperimentShare& share = findings.explanation.experiments[index];
    json.key("name").value(experiment.name);
    json.key("universe").value(findings.study.background_size(index));
    json.key("significantTerms").value(share.significant_terms);
    json.key("selectedTerms").value(share.selected_terms);
    json.key("whyNoTerm").value(why_no_term(findings, index));
    write_steps(json.key("hits"), experiment.hits);
    write_steps(json.key("unexplained"), share.unexplained);
    json.key("missedCount").value(share.missed.size());
    json.key("missed").array(
        std::span(share.missed).first(std::min(most_missed, share.missed.size())), [&](TermIndex term) {
            const TermTest& test = findings.analysis.enrichment.test(term, index);
            json.array([&] {
                json.values(term,
                            probability_text(test.log_fdr, findings.analysis.options.candidates.max_fdr));
            });
        });
}

}  // namespace

void write_study(JsonWriter& json, const Findings& findings) {
    const Study& study = findings.study;
    json.key("fromScores").value(study.from_scores);
    json.key("hasHits").value(has_hits(study));
    json.key("maxFdr").value(findings.analysis.options.candidates.max_fdr);
    write_list(json.key("entities"), study.entities);
    if (findings.labelled) {
        write_list(json.key("labels"), study.entity_labels);
    }
    if (study.seen_gene_count < study.collection->genes.size()) {
        write_list(json.key("genes"), study.collection->genes);
    }
    json.key("experiments").array([&] {
        for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
            json.object([&] { write_experiment(json, findings, j); });
        }
    });
    write_dropped(json, study.account);
}

}  // namespace termcover
