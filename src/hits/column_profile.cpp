#include "hits/column_profile.hpp"

#include <algorithm>

#include "core/id_pool.hpp"
#include "hits/column_names.hpp"
#include "ids/id_forms.hpp"
#include "text/cells.hpp"

namespace termcover {

ColumnProfile profile_column(const TableReader& table, std::size_t column, const ListContext& context) {
    ColumnProfile profile;
    TextMap<Known> seen;
    double highest = 0;
    const double first = table.sample().empty() ? 0 : parse_number(table.sample()[0][column]).value_or(2);
    for (const Row& row : table.sample()) {
        const std::string_view cell = clean_id(row[column]);
        if (is_missing(cell)) {
            continue;
        }
        const std::optional<double> number = parse_number(cell);
        const bool is_integer = number && is_digits(bare_id(cell));
        const auto [entry, is_new] = seen.try_emplace(cell, Known::no);
        if (is_new && (!number || is_integer)) {
            entry->second = context.knows(cell);
        }
        profile.counts_rows =
            profile.counts_rows && first <= 1 && number == first + static_cast<double>(profile.filled);
        ++profile.filled;
        profile.known += entry->second != Known::no ? 1 : 0;
        profile.exact += entry->second == Known::as_it_is ? 1 : 0;
        profile.numbers += number ? 1 : 0;
        profile.integers += is_integer ? 1 : 0;
        profile.phrases += cell.find(' ') != std::string_view::npos ? 1 : 0;
        profile.symbols += looks_like_symbol(cell.substr(0, cell.find_first_of(";,/ "))) ? 1 : 0;
        highest = std::max(highest, number.value_or(0));
    }
    profile.distinct = seen.size();
    // Nearly every small number is some gene's Entrez id, but a column of real ones has large numbers too.
    if (constexpr double small = 5000; profile.integers == profile.filled && highest < small) {
        profile.known = profile.exact;
    }
    return profile;
}

std::optional<std::size_t> row_name_column(const TableReader& table) {
    const bool was_named =
        table.column_count() > 1 && std::ranges::count(unnamed_names, table.column_name(0)) > 0;
    return was_named ? 0 : table.find_column("");
}

std::size_t first_filled_column(const TableReader& table) {
    for (std::size_t column = 0; column < table.column_count(); ++column) {
        const auto filled = [&](const Row& row) { return !row[column].empty(); };
        if ((column < table.header().size() && !table.header()[column].empty()) ||
            std::any_of(table.sample().begin(), table.sample().end(), filled)) {
            return column;
        }
    }
    return 0;
}

}  // namespace termcover
