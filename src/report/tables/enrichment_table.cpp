#include <cmath>

#include "explain/overlaps.hpp"
#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {
namespace {

std::string test_cells(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    const auto of_hits = [&](std::size_t count) {
        return study.from_scores ? std::nullopt : std::optional(count);
    };
    return TsvWriter()
        .cells(test.term_size, of_hits(test.overlap), of_hits(study.experiments[experiment].hits.size()),
               study.background_size(experiment), fold_enrichment(study, experiment, test),
               decimal_log(test.log_p), probability(test.log_p), probability(test.log_fdr))
        .text();
}

void write_experiment(const Findings& findings, ExperimentIndex experiment, TsvWriter& rows) {
    const Study& study = findings.study;
    // The margin keeps a p-value that is exactly the limit, however its logarithm was rounded.
    const double log_limit = std::log(findings.options.max_p) + 1e-12;
    ExperimentOverlaps overlaps(findings.analysis, experiment);
    const std::vector<TermIndex> terms = overlaps.ranked_terms([&](TermIndex term, const TermTest& test) {
        return test.log_p <= log_limit || findings.is_selected(term);
    });

    const std::string name = TsvWriter().cells(study.experiments[experiment].name).text();
    // Terms that share a test follow each other, so its numbers are formatted once.
    const TermTest* formatted = nullptr;
    std::string numbers;
    std::string same_again;
    for (const TermIndex term : terms) {
        if (const TermTest& test = overlaps.test(term); &test != formatted) {
            formatted = &test;
            numbers = test_cells(study, experiment, test);
        }
        const std::span<const EntityIndex> hits = overlaps.hits_in(term);
        rows.cells(Verbatim{name}, study.term(term).id, study.term(term).name, Verbatim{numbers});
        const std::size_t tab = rows.text().size();
        rows.cells(joined(hits, study.entities));
        if (findings.labelled) {
            rows.row(joined(hits, study.entity_labels));
        } else {
            same_again.assign(rows.text(), tab + 1);
            rows.row(Verbatim{same_again});
        }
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
