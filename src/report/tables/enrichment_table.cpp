#include <cmath>

#include "explain/overlaps.hpp"
#include "report/tables/tables.hpp"
#include "report/tables/test_cells.hpp"

namespace termcover {
namespace {

void write_experiment(const Findings& findings, ExperimentIndex experiment, TsvWriter& rows) {
    const Study& study = findings.study;
    // The margin keeps a p-value that is exactly the limit, however its logarithm was rounded.
    const double log_limit = std::log(findings.options.max_p) + 1e-12;
    std::vector<bool> is_selected(study.term_count());
    for (const SelectedTerm& selected : findings.explanation.selected) {
        is_selected[selected.term] = true;
    }
    const RankedTests ranked(findings.analysis, experiment, [&](TermIndex term, const TermTest& test) {
        return test.log_p <= log_limit || is_selected[term];
    });

    const auto of_hits = [&](std::size_t count) {
        return study.from_scores ? std::nullopt : std::optional(count);
    };
    TestCells numbers([&](const TermTest& test, TsvWriter& out) {
        out.cells(test.term_size, of_hits(test.overlap), of_hits(study.experiments[experiment].hits.size()),
                  study.background_size(experiment), fold_enrichment(study, experiment, test),
                  decimal_log(test.log_p), probability(test.log_p), probability(test.log_fdr));
    });
    const std::string name = TsvWriter().cells(study.experiments[experiment].name).text();
    for (const auto& [term, test, hits] : ranked) {
        const std::string entities = joined(hits, study.entities);
        rows.cells(Verbatim{name}, study.term(term).id, study.term(term).name, numbers(*test), entities);
        findings.labelled ? rows.row(joined(hits, study.entity_labels)) : rows.row(entities);
    }
}

}  // namespace

void write_enrichment_table(const Findings& findings, OutputFolder& folder) {
    write_table(folder, "enrichment.tsv",
                {"experiment", "term", "name", "term_size", "overlap", "hits", "universe", "fold_enrichment",
                 "log10_p", "p_value", "fdr", "entities", "genes"},
                findings.study.experiments.size(), [&](std::size_t j, TsvWriter& rows) {
                    write_experiment(findings, ExperimentIndex(j), rows);
                });
}

}  // namespace termcover
