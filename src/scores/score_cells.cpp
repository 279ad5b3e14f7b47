#include "scores/score_cells.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// topGO and R's own formatting write a tiny value as a bound.
std::string_view without_bound(std::string_view cell) {
    for (const std::string_view mark : {"<=", "<", "≤"}) {
        if (cell.starts_with(mark)) {
            return trimmed(cell.substr(mark.size()));
        }
    }
    return cell;
}

}  // namespace

bool is_probability(std::string_view cell) {
    const double value = number_or_nan(without_bound(cell));
    return value >= 0 && value <= 1;
}

double log_probability(const TableReader& table, const Row& row, std::size_t column) {
    const std::string_view cell = row[column];
    if (is_missing(cell)) {
        return 0;
    }
    if (!is_probability(cell)) {
        throw table.error(row, fmt::format("{} in column \"{}\" is not a probability from 0 to 1",
                                           quoted_list({std::string(cell)}), table.column_name(column)));
    }
    return log_magnitude(without_bound(cell));
}

std::optional<RowSign> direction_of_word(std::string_view cell) {
    using enum RowSign;
    static constexpr std::array<std::pair<std::string_view, RowSign>, 20> words{{{"up", up},
                                                                                 {"upregulated", up},
                                                                                 {"activated", up},
                                                                                 {"positive", up},
                                                                                 {"+1", up},
                                                                                 {"1", up},
                                                                                 {"down", down},
                                                                                 {"downregulated", down},
                                                                                 {"suppressed", down},
                                                                                 {"negative", down},
                                                                                 {"-1", down},
                                                                                 {"e", enriched},
                                                                                 {"enriched", enriched},
                                                                                 {"over", enriched},
                                                                                 {"+", enriched},
                                                                                 {"p", depleted},
                                                                                 {"purified", depleted},
                                                                                 {"depleted", depleted},
                                                                                 {"under", depleted},
                                                                                 {"-", depleted}}};
    const std::string word = cell.starts_with('-') ? std::string(cell) : name_key(cell);
    for (const auto& [known, direction] : words) {
        if (word == known) {
            return direction;
        }
    }
    return std::nullopt;
}

RowSign direction_in(const TableReader& table, const Row& row, std::size_t column) {
    const std::string_view cell = row[column];
    if (const auto number = parse_number(cell)) {
        return *number > 0 ? RowSign::up : *number < 0 ? RowSign::down : RowSign::none;
    }
    if (const auto direction = direction_of_word(cell)) {
        return *direction;
    }
    if (!is_missing(cell)) {
        throw table.error(
            row, fmt::format("{} in column \"{}\" is no direction; write up, down or a signed number",
                             quoted_list({std::string(cell)}), table.column_name(column)));
    }
    return RowSign::none;
}

void split_gene_list(std::string_view cell, std::string_view column, std::vector<std::string_view>& genes) {
    for (const auto& [open, close] : {std::pair{"c(", ')'}, {"[", ']'}, {"{", '}'}}) {
        if (cell.starts_with(open) && cell.ends_with(close)) {
            cell.remove_prefix(std::string_view(open).size());
            cell.remove_suffix(1);
        }
    }
    // One separator serves the whole cell, since an id may hold the others, as a protein group holds ";".
    const bool is_cluster_profiler = column == "geneID" || column == "core_enrichment";
    const std::string_view separators = is_cluster_profiler ? "/|;, " : "|;,/ ";
    const std::size_t first = separators.find_first_of(cell);
    split_ids(cell, first == std::string_view::npos ? "" : separators.substr(first, 1), genes);
}

}  // namespace termcover
