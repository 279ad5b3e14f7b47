#include <absl/container/btree_map.h>

#include <algorithm>
#include <cmath>

#include "page/cover_page.hpp"
#include "report/wording.hpp"
#include "text/json_writer.hpp"

namespace termcover {
namespace {

/// -log10 in thousandths, which gives a p-value to three digits in few bytes.
long long compact_log(double log_value) {
    return std::llround(-1000 * decimal_log(log_value));
}

template <class Items>
void write_list(JsonWriter& json, const Items& items) {
    json.array(items, [&](const auto& item) { json.value(item); });
}

/// An ascending set, as the steps from one element to the next.
template <class Set>
void write_steps(JsonWriter& json, const Set& set) {
    std::size_t last = 0;
    json.array(set, [&](std::size_t element) { json.value(element - std::exchange(last, element)); });
}

void write_term(JsonWriter& json, const Findings& findings, TermIndex index) {
    const Term& term = findings.study.term(index);
    const TermFate& fate = findings.explanation.terms[index];
    const std::optional<TermIndex> synonym = findings.analysis.candidates.synonym_of[index];
    json.values(term.id, term.name == term.id ? std::string_view() : term.name, static_cast<int>(fate.fate),
                findings.study.term_entities[index].size());
    if (fate.best) {
        json.values(fate.best, compact_log(findings.best_test(index).log_fdr));
    }
    if (fate.best && fate.fate != Fate::not_significant) {
        json.values(fate.significant_in, std::round(100 * findings.analysis.model.gain(index)) / 100,
                    fate.closest, synonym);
        write_steps(json, fate.shared_hits);
    }
}

void write_selected(JsonWriter& json, const Findings& findings, std::size_t position) {
    const SelectedTerm& selected = findings.explanation.selected[position];
    json.key("term").value(selected.term);
    json.key("weight").value(selected.weight);
    json.key("loss").value(selected.removal_loss);
    write_steps(json.key("members"), findings.study.term_entities[selected.term]);
    write_steps(json.key("unique"), selected.unique_hits);
    write_list(json.key("standsFor"), selected.stands_for);
    if (selected.replacement) {
        json.key("replacement").value(selected.replacement->term);
        json.key("replacementLoss").value(selected.replacement->loss);
    }
    if (findings.stability.resamples > 0) {
        json.key("again").value(findings.stability.terms[position].itself);
        json.key("againOrRelated").value(findings.stability.terms[position].or_related);
    }
}

void write_matrix(JsonWriter& json, const Findings& findings, const TermMatrix& matrix) {
    json.key("terms").array(matrix.rows, [&](const FigureRow& entry) { json.value(entry.term); });
    std::vector<ExperimentIndex> experiments;
    for (const FigureColumn& column : matrix.columns) {
        experiments.push_back(column.experiments.front());
    }
    write_list(json.key("experiments"), experiments);
    const auto write_cells = [&](std::string_view key, auto figure) {
        json.key(key).array(experiments, [&](ExperimentIndex experiment) {
            json.array(matrix.rows, [&](const FigureRow& entry) {
                json.value(figure(findings.analysis.enrichment.test(entry.term, experiment)));
            });
        });
    };
    write_cells("p", [](const TermTest& test) { return compact_log(test.log_p); });
    // The lowest bit says whether the test is significant, which the rounded FDR cannot.
    write_cells("fdr", [](const TermTest& test) {
        return 2 * compact_log(test.log_fdr) + (test.significant ? 1 : 0);
    });
    if (findings.study.backgrounds.size() > 0) {
        write_cells("sizes", [](const TermTest& test) { return test.term_size; });
    }
}

void write_cover(JsonWriter& json, const Cover& cover, bool with_terms) {
    json.key("size").value(cover.terms.size());
    for (const auto& [name, figure] : quality_figures) {
        json.key(name).value(cover.quality.*figure);
    }
    if (!with_terms) {
        return;
    }
    std::vector<WeightedTerm> entries = cover.terms;
    std::ranges::sort(entries, std::less<>(), &WeightedTerm::term);
    std::vector<TermIndex> terms(entries.size());
    std::ranges::transform(entries, terms.begin(), &WeightedTerm::term);
    write_steps(json.key("terms"), terms);
    if (std::ranges::any_of(entries, [](const WeightedTerm& entry) { return entry.weight != 1; })) {
        json.key("weights").array(
            entries, [&](const WeightedTerm& entry) { json.value(std::ceil(100 * entry.weight) / 100); });
    }
}

void write_front(JsonWriter& json, const Findings& findings) {
    constexpr std::size_t most_listed_terms = 1'000'000;
    const Front& front = findings.analysis.front;
    std::size_t listed = 0;
    for (const Cover& cover : front.covers) {
        listed += cover.terms.size();
    }
    const std::size_t stride = listed / most_listed_terms + 1;
    for (std::size_t position = 0; position < front.covers.size(); ++position) {
        json.object([&] {
            write_cover(json, front.covers[position],
                        position % stride == 0 || position == front.optimum || position == findings.shown);
        });
    }
}

/// Each id once, with the first list that lost it. Backgrounds would add many ids and no news.
void write_dropped(JsonWriter& json, const IdAccount& account) {
    absl::btree_map<std::string_view, std::pair<DropReason, std::size_t>> first;
    for (std::size_t list = 0; list < account.lists.size(); ++list) {
        if (account.lists[list].role != "background") {
            for (const DroppedId& dropped : account.lists[list].dropped) {
                first.try_emplace(dropped.id, dropped.reason, list);
            }
        }
    }
    json.key("lists").array(account.lists, [&](const ListAccount& list) { json.value(list.name); });
    json.key("dropped").array(first, [&](const auto& entry) {
        json.array([&] { json.values(entry.first, name_of(entry.second.first), entry.second.second); });
    });
}

void write_study(JsonWriter& json, const Findings& findings) {
    const Study& study = findings.study;
    json.key("fromScores").value(study.from_scores);
    write_list(json.key("entities"), study.entities);
    if (findings.labelled) {
        write_list(json.key("labels"), study.entity_labels);
    }
    if (study.seen_gene_count < study.gene_count) {
        write_list(json.key("genes"), study.collection->genes);
    }
    json.key("experiments").array([&] {
        for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
            const ExperimentShare& share = findings.explanation.experiments[j];
            json.array([&] {
                json.values(study.experiments[j].name, study.background_size(j), share.significant_terms,
                            share.selected_terms);
                write_steps(json, study.experiments[j].hits);
            });
        }
    });
    write_dropped(json, study.account);
}

}  // namespace

std::string cover_page_data(const Findings& findings, const TermMatrix& matrix) {
    const Analysis& analysis = findings.analysis;
    JsonWriter json;
    json.object([&] {
        write_study(json, findings);
        write_list(json.key("reasons"), fate_reasons(analysis));
        json.key("maxFdr").value(analysis.options.candidates.max_fdr);
        json.key("price").value(analysis.model.epsilon());
        json.key("resamples").value(findings.stability.resamples);
        json.key("optimum").value(analysis.front.optimum);
        json.key("shown").value(findings.shown);
        json.key("terms").array([&] {
            for (TermIndex term{0}; term < findings.study.term_count(); ++term) {
                json.array([&] { write_term(json, findings, term); });
            }
        });
        json.key("selected").array([&] {
            for (std::size_t position = 0; position < findings.explanation.selected.size(); ++position) {
                json.object([&] { write_selected(json, findings, position); });
            }
        });
        json.key("matrix").object([&] { write_matrix(json, findings, matrix); });
        json.key("front").array([&] { write_front(json, findings); });
        json.key("further").array(analysis.further_covers, [&](const Cover& cover) {
            json.object([&] { write_cover(json, cover, true); });
        });
    });
    return json.take();
}

}  // namespace termcover
