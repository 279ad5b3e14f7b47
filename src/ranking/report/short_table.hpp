#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "html/html.hpp"

namespace termcover {

/// A table that takes only as many rows as a page can bear, and says where the rest are.
class ShortTable {
public:
    ShortTable(std::string_view file, std::vector<std::string> headings)
        : file_(file), headings_(std::move(headings)) {}

    bool full() const { return rows_.size() > most_rows; }

    void add(std::vector<HtmlCell> row) {
        if (!full()) {
            rows_.push_back(std::move(row));
        }
    }

    /// Columns that are empty throughout are left out.
    std::string html() {
        const std::string rest = full()
                                     ? html_paragraph(fmt::format(
                                           "These are the first {} rows; {} has them all.", most_rows, file_))
                                     : "";
        rows_.resize(std::min(rows_.size(), most_rows));
        for (std::size_t column = headings_.size(); column-- > 0;) {
            if (std::all_of(rows_.begin(), rows_.end(),
                            [&](const auto& row) { return row[column].text.empty(); })) {
                headings_.erase(headings_.begin() + column);
                std::for_each(rows_.begin(), rows_.end(),
                              [&](auto& row) { row.erase(row.begin() + column); });
            }
        }
        return rows_.empty() ? "" : html_table(headings_, rows_) + rest;
    }

private:
    static constexpr std::size_t most_rows = 500;

    std::string_view file_;
    std::vector<std::string> headings_;
    std::vector<std::vector<HtmlCell>> rows_;
};

inline HtmlCell text_cell(std::string_view text) {
    return {std::string(text)};
}

inline HtmlCell range_cell(double low, double high) {
    return std::isnan(low) ? HtmlCell()
                           : HtmlCell{number_cell(low).text + " to " + number_cell(high).text, low};
}

inline HtmlCell p_cell(double log_p) {
    return log_p < std::log(1e-300) ? HtmlCell{"< 1e-300", 0} : number_cell(std::exp(log_p));
}

}  // namespace termcover
