#include "scores/score_table.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <numbers>

#include "core/id_pool.hpp"
#include "formats/table_reader.hpp"
#include "hits/column_names.hpp"
#include "hits/list_file.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

// In order of preference. They cover fgsea, GSEA, GSEApy, clusterProfiler, g:Profiler and limma's camera.
const Names term_names{"term id", "term", "pathway", "ID", "GO.ID", "gene set", "set", "NAME", "category"};
const Names p_names{"p", "pval", "pvalue", "NOM p-val"};

/// A missing value is 1. Text such as 1e-400 is below every double, so its exponent is read on its own.
double log_probability(const TableReader& table, const Row& row, std::size_t column) {
    const double value = table.number(row, column).value_or(1);
    const std::string_view cell = row[column];
    if (value < 0 || value > 1) {
        throw table.error(row, fmt::format("\"{}\" in column \"{}\" is not a probability from 0 to 1", cell,
                                           table.column_name(column)));
    }
    const std::size_t mark = cell.find_first_of("eE");
    if (value >= std::numeric_limits<double>::min() || mark == std::string_view::npos) {
        return std::log(value);
    }
    const double log_p = std::log(std::abs(parse_number(cell.substr(0, mark)).value_or(0))) +
                         parse_number(cell.substr(mark + 1)).value_or(0) * std::numbers::ln10;
    return log_p < 0 ? log_p : -std::numeric_limits<double>::infinity();
}

std::size_t column_for(const TableReader& table, const std::string& asked, const Names& usual,
                       std::string_view key) {
    if (!asked.empty()) {
        return table.column(asked, key);
    }
    if (const auto found = table.find_any_column(usual)) {
        return *found;
    }
    throw InputError(table.file(), fmt::format("has none of the columns {}; {}. Set \"{}\"",
                                               quoted_list(usual), table.describe_columns(), key));
}

}  // namespace

ScoreFile read_scores(const ScoreSource& source) {
    Names known{source.term_column, source.p_column, source.group_column, source.fdr_column, "FDR", "NGenes"};
    for (const Names* more : {&term_names, &p_names, &contrast_names}) {
        known.insert(known.end(), more->begin(), more->end());
    }
    TableReader table(source.file, {.known_columns = known, .sheet = source.sheet});
    const bool in_row_names =
        source.term_column.empty() && !table.find_any_column(term_names) && table.find_column("") == 0;
    const std::size_t term =
        in_row_names ? 0 : column_for(table, source.term_column, term_names, "term_column");
    const std::size_t p = column_for(table, source.p_column, p_names, "p_column");
    const auto group = source.group_column.empty() ? table.find_any_column(contrast_names)
                                                   : table.column(source.group_column, "group_column");
    const bool has_fdr = !source.fdr_column.empty();
    const std::size_t fdr = has_fdr ? table.column(source.fdr_column, "fdr_column") : 0;

    ScoreFile result;
    if (!group) {
        result.lists.push_back({empty_list(table, {.file = source.file, .name = source.name})});
    }
    IdPool names;
    table.for_each_row([&](const Row& row) {
        if (!table.header().empty() && row[p] == table.header()[p]) {
            return;
        }
        const std::string_view id = clean_id(row[term]);
        const std::string_view name = group ? clean_id(row[*group]) : "all";
        if (id.empty() || name.empty()) {
            throw table.error(row, fmt::format("the row has nothing in column \"{}\"; fill it in",
                                               table.column_name(id.empty() ? term : *group)));
        }
        const std::size_t position = names.add(composed(name));
        if (position == result.lists.size()) {
            result.lists.push_back({{.name = list_name(source.name, name), .file = source.file}});
        }
        ScoreList& list = result.lists[position];
        list.terms.ids.emplace_back(id);
        list.terms.lines.push_back(row.line);
        list.log_p.push_back(log_probability(table, row, p));
        if (has_fdr) {
            list.log_fdr.push_back(log_probability(table, row, fdr));
        }
    });
    result.file = table.record();
    result.note = fmt::format("{}: terms from column \"{}\", p-values from \"{}\"",
                              source.file.filename().string(), table.column_name(term), table.column_name(p));
    return result;
}

}  // namespace termcover
