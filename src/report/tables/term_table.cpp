#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

void write_term(const Findings& findings, const FateReasons& reasons, TermIndex index, TsvWriter& row) {
    const Study& study = findings.study;
    const Term& term = study.term(index);
    const TermFate& fate = findings.explanation.terms[index];
    const std::optional<TermIndex> synonym = findings.analysis.candidates.synonym_of[index];
    row.cells(term.id, term.name, term.collection, name_of(fate.fate));
    const std::string& reason = reasons[static_cast<std::size_t>(fate.fate)];
    if (fate.fate == Fate::synonym || fate.fate == Fate::represented) {
        row.cells(reason + " " + study.term(synonym ? *synonym : fate.closest.value()).id);
    } else {
        row.cells(reason);
    }
    row.cells(study.term_gene_count[index], study.term_entities[index].size());
    if (fate.best) {
        const TermTest& best = findings.best_test(index);
        row.cells(fate.significant_in, findings.best_name(index), decimal_log(best.log_p),
                  probability(best.log_fdr), findings.analysis.model.gain(index));
    } else {
        row.cells(Verbatim{"NA\t\tNA\tNA\tNA"});
    }
    row.cells(synonym ? study.term(*synonym).id : "");
    if (fate.closest) {
        row.row(study.term(*fate.closest).id, study.term(*fate.closest).name, fate.shared_hits.size(),
                joined(fate.shared_hits, study.entities), joined(fate.shared_hits, study.entity_labels));
    } else {
        row.row(Verbatim{"\t\tNA\t\t"});
    }
}

}  // namespace

void write_term_table(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    const FateReasons reasons = fate_reasons(findings.analysis);
    write_table(folder, prefix + "terms.tsv",
                {"term", "name", "collection", "fate", "reason", "gene_count", "size", "significant_in",
                 "best_experiment", "best_log10_p", "best_fdr", "gain", "synonym_of", "closest_selected",
                 "closest_selected_name", "shared_hit_count", "shared_hits", "shared_genes"},
                findings.study.term_count(), [&](std::size_t term, TsvWriter& row) {
                    write_term(findings, reasons, TermIndex(term), row);
                });
}

}  // namespace termcover
