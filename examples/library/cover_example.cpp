// From tables in memory to a cover table and a figure. The genes and terms are made up.

#include <fstream>
#include <iostream>
#include <termcover/report/cover_result.hpp>
#include <termcover/study/load.hpp>
#include <termcover/table/sources.hpp>

namespace {

using termcover::Column;
using termcover::ColumnType;
using termcover::Table;

struct GeneRange {
    std::string name;
    int first;
    int last;
};

/// A row for each name and each of its genes.
Table long_table(const std::string& name_column, const std::vector<GeneRange>& ranges) {
    Column names(name_column, ColumnType::text);
    Column genes("gene", ColumnType::text);
    for (const GeneRange& range : ranges) {
        for (int number = range.first; number <= range.last; ++number) {
            names.add_text(range.name);
            genes.add_text("gene" + std::to_string(number));
        }
    }
    return {{names, genes}};
}

}  // namespace

int main() {
    termcover::MemorySources tables;
    tables.add(
        "my terms",
        long_table("term",
                   {{"muscle", 1, 30}, {"sarcomere", 1, 20}, {"mitosis", 41, 70}, {"metabolism", 71, 500}}));
    tables.add("my hits", long_table("experiment", {{"early", 41, 65}, {"late", 3, 28}}));

    // Where a config names a file, it can name one of these tables.
    termcover::StudyFiles inputs;
    inputs.terms.emplace_back().file = "my terms";
    inputs.hits.emplace_back().file = "my hits";
    const termcover::CoverResult result(termcover::analyse(termcover::load_study(inputs, tables)));

    const Table cover = result.table("cover");
    for (std::size_t row = 0; row < cover.row_count(); ++row) {
        std::cout << cover["term"].text(row) << " in " << cover["best_experiment"].text(row) << ", FDR "
                  << cover["best_fdr"].number(row) << '\n';
    }
    std::ofstream("dot_plot.svg") << result.figure("dot_plot");
}
