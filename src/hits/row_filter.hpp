#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hits/row_table.hpp"

namespace termcover {

/// Finds the rows of a table that are neither hits nor background.
class RowFilter {
public:
    explicit RowFilter(const RowTable& input);

    /// Words that follow "rows left out", or nothing for a row that counts. They last as long as the filter.
    std::string_view reason_against(const Row& row, std::string_view id) const;

private:
    bool is_total(std::string_view id) const;
    bool is_decoy(const Row& row, std::string_view id) const;

    const RowTable& input_;
    Rules keep_;
    std::string failing_keep_;
    bool may_have_decoys_;
    std::vector<std::size_t> decoy_flags_;
    std::size_t protein_;
};

}  // namespace termcover
