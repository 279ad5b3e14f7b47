#include <algorithm>

#include "explain/overlaps.hpp"
#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {
namespace {

/// The most significant of the terms that a selected one stands for; terms.tsv has them all.
void write_represented(const Study& study, const std::vector<TermIndex>& terms, TsvWriter& row) {
    std::string ids;
    std::string names;
    for (std::size_t i = 0; i < std::min<std::size_t>(terms.size(), 5); ++i) {
        ids.append(i == 0 ? "" : " | ").append(study.term(terms[i]).id);
        names.append(i == 0 ? "" : " | ").append(study.term(terms[i]).name);
    }
    row.cells(terms.size(), ids, names);
}

void write_selected(const Findings& findings, std::size_t position, TsvWriter& row) {
    const Study& study = findings.study;
    const SelectedTerm& selected = findings.explanation.selected[position];
    const Term& term = study.term(selected.term);
    const TermTest& best = findings.best_test(selected.term);
    row.cells(term.id, term.name, term.collection, selected.weight, findings.is_included(selected.term),
              study.term_entities[selected.term].size(),
              findings.explanation.terms[selected.term].significant_in);
    row.cells(findings.best_name(selected.term),
              study.from_scores ? std::nullopt : std::optional(best.overlap),
              fold_enrichment(study, findings.best_experiment(selected.term), best), decimal_log(best.log_p),
              probability(best.log_fdr));
    const Components& part = selected.contribution;
    row.cells(part.q_e, part.q_r, part.q_u, part.q_c, selected.removal_loss);
    if (const std::optional<Replacement>& other = selected.replacement) {
        row.cells(study.term(other->term).id, study.term(other->term).name, other->loss);
    } else {
        row.cells("", "", Verbatim{"NA"});
    }
    write_represented(study, selected.stands_for, row);
    row.cells(selected.unique_hits.size(), joined(selected.unique_hits, study.entities),
              joined(selected.unique_hits, study.entity_labels));
    if (const double resamples = findings.stability.resamples; resamples > 0) {
        const Recurrence& recurrence = findings.stability.terms[position];
        row.cells(recurrence.itself / resamples, recurrence.or_related / resamples);
    }
    row.row();
}

}  // namespace

void write_cover_table(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    std::vector<std::string> columns{"term",     "name", "collection",    "weight",
                                     "included", "size", "significant_in"};
    const auto add = [&](std::initializer_list<std::string> more) { columns.insert(columns.end(), more); };
    add({"best_experiment", "best_overlap", "best_fold_enrichment", "best_log10_p", "best_fdr"});
    add({"q_e", "q_r", "q_u", "q_c", "removal_loss"});
    add({"replacement", "replacement_name", "replacement_loss"});
    add({"stands_for_count", "stands_for", "stands_for_names"});
    add({"unique_hit_count", "unique_hits", "unique_genes"});
    if (findings.stability.resamples > 0) {
        add({"stability", "stability_or_related"});
    }
    write_table(folder, prefix + "cover.tsv", columns, findings.explanation.selected.size(),
                [&](std::size_t position, TsvWriter& row) { write_selected(findings, position, row); });
}

}  // namespace termcover
