#include "hits/column_profile.hpp"

#include <algorithm>
#include <set>

namespace termcover {

ColumnProfile profile_column(const TableReader& table, std::size_t column,
                             const std::function<bool(std::string_view)>& knows) {
    ColumnProfile profile;
    std::set<std::string_view> seen;
    std::vector<std::string_view> genes;
    const double first = table.sample().empty() ? 0 : parse_number(table.sample()[0][column]).value_or(2);
    for (const Row& row : table.sample()) {
        const std::string_view cell = clean_id(row[column]);
        if (is_missing(cell)) {
            continue;
        }
        const std::optional<double> number = parse_number(cell);
        split_ids(cell, ";", genes);
        profile.counts_rows =
            profile.counts_rows && first <= 1 && number == first + static_cast<double>(profile.filled);
        ++profile.filled;
        profile.distinct += seen.insert(cell).second ? 1 : 0;
        profile.known += knows(cell) || std::any_of(genes.begin(), genes.end(), knows) ? 1 : 0;
        profile.numbers += number ? 1 : 0;
        profile.integers += is_digits(cell) ? 1 : 0;
        profile.phrases += cell.find(' ') != std::string_view::npos ? 1 : 0;
    }
    return profile;
}

}  // namespace termcover
