#include "page/page_data.hpp"

#include <algorithm>

#include "report/columns.hpp"
#include "report/tables/tables.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

void write_selected(JsonWriter& json, const Findings& findings, std::size_t position) {
    const SelectedTerm& selected = findings.explanation.selected[position];
    json.key("term").value(selected.term);
    json.key("weight").value(selected.weight);
    json.key("loss").value(selected.removal_loss);
    write_steps(json.key("unique"), selected.unique_hits);
    write_list(json.key("standsFor"), selected.stands_for);
    write_list(json.key("otherNames"), selected.other_names);
    if (selected.conditional_log_p) {
        json.key("conditionalP").value(probability_text(*selected.conditional_log_p));
    }
    if (selected.replacement) {
        json.key("replacement").value(selected.replacement->term);
        json.key("replacementLoss").value(selected.replacement->loss);
    }
    if (findings.stability.resamples > 0) {
        json.key("firmness").value(firmness(findings, position));
        json.key("again").value(findings.stability.terms[position].itself);
    }
}

void write_matrix(JsonWriter& json, const TermMatrix& matrix) {
    json.object([&] {
        json.key("rows").array(matrix.rows, [&](const FigureRow& row) { json.value(row.term); });
        json.key("columns").array(matrix.columns,
                                  [&](const FigureColumn& column) { write_list(json, column.experiments); });
    });
}

/// The table of a cover of another size. Only the page's own cover is explained, so this has few columns.
Table short_table(const Findings& findings, std::span<const FigureTerm> terms) {
    using Entry = const FigureTerm&;
    Columns columns(terms);
    columns.add("term", [&](Entry entry) { return findings.study.term(entry.term).id; });
    columns.add("name", [&](Entry entry) { return findings.study.term(entry.term).name; });
    columns.add("best_experiment", [&](Entry entry) { return findings.best_name(entry.term); });
    columns.add(
        "best_fdr", [&](Entry entry) { return probability(findings.best_test(entry.term).log_fdr); }, 6);
    columns.add("pays_price", &FigureTerm::pays_price);
    return columns.table();
}

void write_view(JsonWriter& json, const Findings& findings, const CoverView& view) {
    json.key("terms").array(view.terms, [&](const FigureTerm& entry) { json.value(entry.term); });
    json.key("unpaid").array(view.terms, [&](const FigureTerm& entry) {
        if (!entry.pays_price) {
            json.value(entry.term);
        }
    });
    json.key("q_sum").value(view.cover->quality.q_sum);
    json.key("isOptimum").value(view.cover->terms == findings.analysis.optimum().terms);
    write_matrix(json.key("matrix"), view.matrix);
    std::string tsv;
    write_tsv(view.cover == &findings.cover() ? cover_table(findings) : short_table(findings, view.terms),
              [&](std::string_view bytes) { tsv += bytes; });
    json.key("tsv").value(tsv);
}

void write_cover(JsonWriter& json, const Cover& cover, bool with_terms) {
    json.key("size").value(cover.terms.size());
    for (const auto& [name, figure] : std::span(quality_figures).first(4)) {
        json.key(name).value(cover.quality.*figure);
    }
    json.key("q_sum").value(cover.quality.q_sum);
    if (!with_terms) {
        return;
    }
    std::vector<WeightedTerm> entries = cover.terms;
    std::ranges::sort(entries, std::less<>(), &WeightedTerm::term);
    std::vector<TermIndex> terms(entries.size());
    std::ranges::transform(entries, terms.begin(), &WeightedTerm::term);
    write_steps(json.key("terms"), terms);
    if (std::ranges::any_of(entries, [](const WeightedTerm& entry) { return entry.weight != 1; })) {
        json.key("weights").array(entries, [&](const WeightedTerm& entry) { json.value(entry.weight); });
    }
}

/// So that the page stays small, a very large front lists the terms of only every few covers.
void write_front(JsonWriter& json, const Findings& findings) {
    constexpr std::size_t most_listed_terms = 500'000;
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

}  // namespace

std::string page_data(const Findings& findings, const Views& views) {
    const Analysis& analysis = findings.analysis;
    JsonWriter json;
    json.object([&] {
        write_study(json, findings);
        write_terms(json, findings, views);
        json.key("price").value(analysis.model.epsilon());
        json.key("selected").array([&] {
            for (std::size_t position = 0; position < findings.explanation.selected.size(); ++position) {
                json.object([&] { write_selected(json, findings, position); });
            }
        });
        json.key("coverTitle").value(cover_title(findings));
        json.key("views").array(views.covers, [&](const CoverView& view) {
            json.object([&] { write_view(json, findings, view); });
        });
        json.key("ownView").value(views.own);
        if (views.whole) {
            write_matrix(json.key("whole"), *views.whole);
        }
        json.key("optimum").value(analysis.front.optimum);
        json.key("shown").value(findings.shown);
        json.key("cover").object([&] { write_cover(json, findings.cover(), true); });
        json.key("front").array([&] { write_front(json, findings); });
        json.key("further").array(analysis.further_covers, [&](const Cover& cover) {
            json.object([&] { write_cover(json, cover, true); });
        });
    });
    return json.take();
}

}  // namespace termcover
