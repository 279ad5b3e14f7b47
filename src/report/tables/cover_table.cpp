#include "explain/overlaps.hpp"
#include "explain/term_hits.hpp"
#include "report/columns.hpp"
#include "report/tables/list_cells.hpp"
#include "report/tables/listed_tests.hpp"
#include "report/tables/tables.hpp"

namespace termcover {
namespace {

using Selected = const SelectedTerm&;
using CoverColumns = Columns<std::vector<SelectedTerm>>;

void add_best_test(const Findings& findings, CoverColumns& columns) {
    const Study& study = findings.study;
    columns.add("best_experiment", [&](Selected row) { return findings.best_name(row.term); });
    columns.add("best_overlap",
                [&](Selected row) { return only_if(has_hits(study), findings.best_test(row.term).overlap); });
    columns.add("best_fold_enrichment", [&](Selected row) {
        return fold_enrichment(study, findings.best_experiment(row.term), findings.best_test(row.term));
    });
    columns.add("best_log10_p",
                [&](Selected row) { return decimal_log(findings.best_test(row.term).log_p); });
    columns.add("best_fdr", [&](Selected row) { return probability(findings.best_test(row.term).log_fdr); });
}

void add_margins(const Study& study, CoverColumns& columns) {
    columns.add("q_e", [](Selected row) { return row.contribution.q_e; });
    columns.add("q_r", [](Selected row) { return row.contribution.q_r; });
    columns.add("q_u", [](Selected row) { return row.contribution.q_u; });
    columns.add("q_c", [](Selected row) { return row.contribution.q_c; });
    columns.add("removal_loss", &SelectedTerm::removal_loss);
    columns.add("replacement",
                [&](Selected row) { return row.replacement ? study.term(row.replacement->term).id : ""; });
    columns.add("replacement_name",
                [&](Selected row) { return row.replacement ? study.term(row.replacement->term).name : ""; });
    columns.add("replacement_loss",
                [](Selected row) { return row.replacement ? row.replacement->loss : NAN; });
}

void add_lists(const Study& study, CoverColumns& columns) {
    ListCells list(study);
    columns.add("stands_for_count", [](Selected row) { return row.stands_for.size(); });
    columns.add("stands_for", [&](Selected row) { return list.first_terms(row.stands_for, &Term::id); });
    columns.add("stands_for_names",
                [&](Selected row) { return list.first_terms(row.stands_for, &Term::name); });
    columns.add("unique_hit_count",
                [&](Selected row) { return only_if(has_hits(study), row.unique_hits.size()); });
    columns.add("unique_hits", [&](Selected row) { return list.ids(row.unique_hits); });
    columns.add("unique_genes", [&](Selected row) { return list.genes(row.unique_hits); });
    columns.add("other_terms", [&](Selected row) { return list.terms(row.other_names, &Term::id); });
    columns.add("other_names", [&](Selected row) { return list.terms(row.other_names, &Term::name); });
}

void add_stability(const Findings& findings, CoverColumns& columns) {
    const auto share = [&](std::size_t Recurrence::*count) {
        return [&findings, count](Selected row) {
            const Recurrence& recurrence =
                findings.stability.terms[&row - findings.explanation.selected.data()];
            return static_cast<double>(recurrence.*count) / findings.stability.resamples;
        };
    };
    columns.add("stability", share(&Recurrence::itself));
    columns.add("stability_or_related", share(&Recurrence::or_related));
}

}  // namespace

Table cover_table(const Findings& findings) {
    const Study& study = findings.study;
    Columns columns(findings.explanation.selected);
    columns.add("term", [&](Selected row) { return study.term(row.term).id; });
    columns.add("name", [&](Selected row) { return study.term(row.term).name; });
    columns.add("collection", [&](Selected row) { return study.term(row.term).collection; });
    columns.add("weight", &SelectedTerm::weight);
    columns.add("included", [&](Selected row) { return findings.is_included(row.term); });
    columns.add("size", [&](Selected row) { return study.term_entities[row.term].size(); });
    columns.add("significant_in",
                [&](Selected row) { return findings.explanation.terms[row.term].significant_in; });
    add_best_test(findings, columns);
    add_margins(study, columns);
    add_lists(study, columns);
    columns.add("conditional_log10_p",
                [](Selected row) { return decimal_log(row.conditional_log_p.value_or(NAN)); });
    columns.add("conditional_p",
                [](Selected row) { return probability(row.conditional_log_p.value_or(NAN)); });
    columns.add("pays_price", &SelectedTerm::pays_price);
    if (has_enrichment_scores(study)) {
        columns.add("best_nes", [&](Selected row) {
            const TermScore* score = study.score(row.term, findings.best_experiment(row.term));
            return score != nullptr ? score->nes : std::nullopt;
        });
    }
    if (findings.stability.resamples > 0) {
        add_stability(findings, columns);
    }
    return columns.table();
}

}  // namespace termcover
