#include "report/columns.hpp"
#include "report/tables/list_cells.hpp"
#include "report/tables/tables.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

using TermColumns = Columns<std::vector<TermIndex>>;

void add_best_test(const Findings& findings, TermColumns& columns) {
    const std::vector<TermFate>& fates = findings.explanation.terms;
    const auto if_tested = [&](auto value) {
        return [&fates, value](TermIndex term) {
            return fates[term].best ? std::optional(value(term)) : std::nullopt;
        };
    };
    columns.add("significant_in", if_tested([&](TermIndex term) { return fates[term].significant_in; }));
    columns.add("best_experiment",
                if_tested([&](TermIndex term) -> std::string_view { return findings.best_name(term); }));
    columns.add("best_log10_p",
                if_tested([&](TermIndex term) { return decimal_log(findings.best_test(term).log_p); }));
    columns.add("best_fdr",
                if_tested([&](TermIndex term) { return probability(findings.best_test(term).log_fdr); }));
    columns.add("gain", if_tested([&](TermIndex term) { return findings.analysis.model.gain(term); }));
}

void add_stand_ins(const Findings& findings, TermColumns& columns) {
    const Study& study = findings.study;
    const std::vector<TermFate>& fates = findings.explanation.terms;
    const auto text_of = [&](std::optional<TermIndex> term, std::string Term::*part) {
        return term ? std::optional<std::string_view>(study.term(*term).*part) : std::nullopt;
    };
    ListCells list(study);
    columns.add("synonym_of", [&](TermIndex term) {
        return text_of(findings.analysis.candidates.synonym_of[term], &Term::id);
    });
    columns.add("closest_selected", [&](TermIndex term) { return text_of(fates[term].closest, &Term::id); });
    columns.add("closest_selected_name",
                [&](TermIndex term) { return text_of(fates[term].closest, &Term::name); });
    columns.add("shared_hit_count", [&](TermIndex term) {
        return only_if(fates[term].hit_count > 0, fates[term].shared_hits.size());
    });
    columns.add("shared_hits", [&](TermIndex term) {
        return fates[term].best ? list.hit_ids(fates[term].shared_hits, *fates[term].best) : "";
    });
    columns.add("shared_genes", [&](TermIndex term) { return list.genes(fates[term].shared_hits); });
    columns.add("held_by", [&](TermIndex term) { return list.terms(fates[term].holders, &Term::id); });
    columns.add("held_by_names",
                [&](TermIndex term) { return list.terms(fates[term].holders, &Term::name); });
}

Table rows_of(const Findings& findings, const std::vector<TermIndex>& terms) {
    const Study& study = findings.study;
    const FateReasons reasons = fate_reasons(findings.analysis);
    Columns columns(terms);
    columns.add("term", [&](TermIndex term) -> std::string_view { return study.term(term).id; });
    columns.add("name", [&](TermIndex term) -> std::string_view { return study.term(term).name; });
    columns.add("collection",
                [&](TermIndex term) -> std::string_view { return study.term(term).collection; });
    columns.add("fate", [&](TermIndex term) { return name_of(findings.explanation.terms[term].fate); });
    columns.add("reason", [&](TermIndex term) { return reason_of(findings, term, reasons); });
    columns.add("gene_count", [&](TermIndex term) { return study.term_gene_count[term]; });
    columns.add("size", [&](TermIndex term) { return study.term_entities[term].size(); });
    add_best_test(findings, columns);
    add_stand_ins(findings, columns);
    columns.add("study_fdr", [&](TermIndex term) {
        const Enrichment& enrichment = findings.analysis.enrichment;
        return enrichment.is_tested(term) ? probability(enrichment.log_study_fdr[term]) : NAN;
    });
    return columns.table();
}

}  // namespace

TableBlocks term_table(const Findings& findings) {
    return in_blocks(findings.study.term_count(), 1024, [&findings](std::size_t first, std::size_t last) {
        return rows_of(findings, positions<TermIndex>(first, last));
    });
}

}  // namespace termcover
