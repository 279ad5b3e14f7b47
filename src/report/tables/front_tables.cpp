#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {
namespace {

void write_further_covers(const Findings& findings, OutputFolder& folder) {
    const std::vector<Cover>& covers = findings.analysis.further_covers;
    write_table(
        folder, "further_covers.tsv",
        {"round", "q_sum", "term", "name", "weight", "best_experiment", "best_fdr", "closest_selected"},
        covers.size(), [&](std::size_t round, TsvWriter& rows) {
            for (const auto& [term, weight] : covers[round].terms) {
                const std::optional<TermIndex> closest = findings.explanation.terms[term].closest;
                rows.row(round + 2, covers[round].quality.q_sum, findings.study.term(term).id,
                         findings.study.term(term).name, weight, findings.best_name(term),
                         probability(findings.best_test(term).log_fdr),
                         closest ? findings.study.term(*closest).id : "");
            }
        });
}

}  // namespace

void write_front_tables(const Findings& findings, OutputFolder& folder) {
    const Front& front = findings.analysis.front;
    std::vector<std::string> columns{"cover", "optimum", "terms"};
    for (const auto& figure : quality_figures) {
        columns.emplace_back(figure.first);
    }
    write_table(folder, "front.tsv", columns, front.covers.size(),
                [&](std::size_t position, TsvWriter& rows) {
                    rows.cells(position + 1, position == front.optimum, front.covers[position].terms.size());
                    for (const auto& figure : quality_figures) {
                        rows.cells(front.covers[position].quality.*figure.second);
                    }
                    rows.row();
                });
    write_table(folder, "front_terms.tsv", {"cover", "term", "weight"}, front.covers.size(),
                [&](std::size_t position, TsvWriter& rows) {
                    for (const WeightedTerm& entry : front.covers[position].terms) {
                        rows.row(position + 1, findings.study.term(entry.term).id, entry.weight);
                    }
                });
    if (findings.analysis.options.covers > 1) {
        write_further_covers(findings, folder);
    }
}

}  // namespace termcover
