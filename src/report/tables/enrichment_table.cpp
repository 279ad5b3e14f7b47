#include <cmath>

#include "explain/overlaps.hpp"
#include "explain/term_hits.hpp"
#include "report/columns.hpp"
#include "report/tables/list_cells.hpp"
#include "report/tables/listed_tests.hpp"
#include "report/tables/tables.hpp"

namespace termcover {
namespace {

using Test = const ListedTests::Entry&;

/// The highest ln p that is listed without being significant. By default that is 0.05, or less where the
/// misses of all experiments would be too many.
double log_p_limit(const Findings& findings, ExperimentIndex experiment) {
    // The margin keeps a p-value that is exactly the limit, however its logarithm was rounded.
    const double limit = std::log(findings.options.max_p.value_or(0.05)) + 1e-12;
    if (findings.options.max_p) {
        return limit;
    }
    const ExperimentTests& tests = findings.analysis.enrichment.experiments[experiment];
    std::vector<double> misses;
    for (const std::uint32_t position : tests.of_row) {
        if (const TermTest& test = tests.distinct[position]; !test.significant && test.log_p <= limit) {
            misses.push_back(test.log_p);
        }
    }
    const std::size_t most = std::max<std::size_t>(20'000 / findings.study.experiments.size(), 10);
    if (misses.size() <= most) {
        return limit;
    }
    std::ranges::nth_element(misses, misses.begin() + most - 1);
    return misses[most - 1];
}

Table tests_of(const Findings& findings, ExperimentIndex index, const std::vector<bool>& is_selected,
               bool with_scores) {
    const Study& study = findings.study;
    const Experiment& experiment = study.experiments[index];
    const double limit = log_p_limit(findings, index);
    const ListedTests tests(findings.analysis, index, [&](TermIndex term, const TermTest& test) {
        // A ranked list tests a term once, in the half that has the sign of its score.
        return (test.log_p <= limit || test.significant || is_selected[term]) &&
               (!experiment.ranking || study.score(term, index) != nullptr);
    });

    ListCells list(study);
    Columns columns(tests);
    columns.add("experiment", [&](Test) -> std::string_view { return experiment.name; });
    columns.add("term", [&](Test row) -> std::string_view { return study.term(row.term).id; });
    columns.add("name", [&](Test row) -> std::string_view { return study.term(row.term).name; });
    columns.add("term_size", [](Test row) { return row.test->term_size; });
    columns.add("overlap", [&](Test row) { return only_if(has_hits(study), row.hits.size()); });
    columns.add("hits", [&](Test) { return only_if(!study.from_scores, experiment.hits.size()); });
    columns.add("universe", [&](Test) { return study.background_size(index); });
    columns.add("fold_enrichment", [&](Test row) { return fold_enrichment(study, index, *row.test); });
    columns.add("log10_p", [](Test row) { return decimal_log(row.test->log_p); });
    columns.add("p_value", [](Test row) { return probability(row.test->log_p); });
    columns.add("fdr", [](Test row) { return probability(row.test->log_fdr); });
    columns.add("entities", [&](Test row) { return list.hit_ids(row.hits, index); });
    columns.add("genes", [&](Test row) { return list.genes(row.hits); });
    if (with_scores) {
        columns.add("es", score_value(&TermScore::es));
        columns.add("nes", score_value(&TermScore::nes));
    }
    if (!study.rankings.empty()) {
        columns.add("log10_p_error", [](Test row) {
            return decimal_log(score_value(&TermScore::log_p_error)(row).value_or(NAN));
        });
    }
    return columns.table();
}

}  // namespace

TableBlocks enrichment_table(const Findings& findings) {
    std::vector<bool> is_selected(findings.study.term_count());
    for (const SelectedTerm& selected : findings.explanation.selected) {
        is_selected[selected.term] = true;
    }
    return {findings.study.experiments.size(),
            [&findings, is_selected, with_scores = has_enrichment_scores(findings.study)](std::size_t j) {
                return tests_of(findings, ExperimentIndex(j), is_selected, with_scores);
            }};
}

}  // namespace termcover
