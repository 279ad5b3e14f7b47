#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "html/html.hpp"

namespace termcover {

/// A table that takes only as many rows as a page can bear, and says where the rest are. Its rows come in
/// `parts`, such as one for each score of each data set, and every part gets the same share and at least one.
class ShortTable {
public:
    ShortTable(std::string_view file, std::vector<std::string> headings, std::size_t parts = 1)
        : file_(file),
          headings_(std::move(headings)),
          share_(std::max<std::size_t>(most_rows / std::max<std::size_t>(parts, 1), 1)) {}

    void start_part() { taken_ = 0; }
    /// Whether the part has lost a row, so that no more need be made for it.
    bool full() const { return taken_ > share_; }

    void add(std::vector<HtmlCell> row) {
        if (++taken_ <= share_) {
            rows_.push_back(std::move(row));
        }
        shortened_ = shortened_ || full();
    }

    /// Columns that are empty throughout are left out.
    std::string html() {
        const std::string rest =
            shortened_ ? html_paragraph(fmt::format("Each group of rows is cut after {}; {} has them all.",
                                                    share_, file_))
                       : "";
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
    static constexpr std::size_t most_rows = 1000;

    std::string_view file_;
    std::vector<std::string> headings_;
    std::size_t share_;
    std::size_t taken_ = 0;
    bool shortened_ = false;
    std::vector<std::vector<HtmlCell>> rows_;
};

inline HtmlCell text_cell(std::string_view text) {
    return {std::string(text)};
}

inline HtmlCell range_cell(double low, double high) {
    return std::isnan(low) ? HtmlCell()
                           : HtmlCell{number_cell(low).text + " to " + number_cell(high).text, low};
}

}  // namespace termcover
