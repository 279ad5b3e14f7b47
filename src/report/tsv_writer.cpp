#include "report/tsv_writer.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <vector>

namespace termcover {
namespace {

constexpr std::size_t longest_number = 32;

bool is_control(char letter) {
    return static_cast<unsigned char>(letter) < ' ';
}

/// Whether a control character or a quote is in `text`. Runs of a fixed length become vector instructions.
bool has_special(std::string_view text) {
    constexpr std::size_t run = 16;
    const auto is_special = [](char letter) { return is_control(letter) || letter == '"'; };
    if (text.size() < run) {
        return std::ranges::any_of(text, is_special);
    }
    unsigned char found = 0;
    for (std::size_t start = 0; start < text.size(); start += run) {
        const char* const letters = text.data() + std::min(start, text.size() - run);
        for (std::size_t i = 0; i < run; ++i) {
            found |= is_special(letters[i]) ? 1U : 0U;
        }
    }
    return found != 0;
}

}  // namespace

void TsvWriter::put(std::string_view text) {
    const bool special = has_special(text);
    const bool quoted = special && text.find('"') != std::string_view::npos;
    if (quoted) {
        append('"');
    }
    if (text.starts_with('=') || text.starts_with('+') || text.starts_with('-') || text.starts_with('@')) {
        append('\'');
    }
    if (!special) {
        append(text);
        return;
    }
    // A tab or a line end becomes a space, so that cut and grep see one row on each line too.
    for (const char letter : text) {
        end_at(std::fill_n(room(2), letter == '"' ? 2 : 1, is_control(letter) ? ' ' : letter));
    }
    if (quoted) {
        append('"');
    }
}

void TsvWriter::put(double value) {
    if (std::abs(value) < 1e15 && value == static_cast<double>(static_cast<long long>(value))) {
        // Also -0, as 0.
        end_at(fmt::format_to(room(longest_number), FMT_COMPILE("{}"), static_cast<long long>(value)));
    } else if (std::isfinite(value)) {
        end_at(fmt::format_to(room(longest_number), FMT_COMPILE("{}"), value));
    } else if (std::isnan(value)) {
        append("NA");
    } else {
        append(value > 0 ? "Inf" : "-Inf");
    }
}

void TsvWriter::put_number(const Column& column, double value) {
    if (column.type() == ColumnType::logical && !std::isnan(value)) {
        append(value != 0 ? "TRUE" : "FALSE");
    } else if (column.digits() > 0 && std::isfinite(value)) {
        char* const start = room(longest_number);
        end_at(std::to_chars(start, start + longest_number, value + 0.0, std::chars_format::general,
                             std::min(column.digits(), 17))
                   .ptr);
    } else {
        put(value);
    }
}

void TsvWriter::add_header(const Table& table) {
    for (const Column& column : table.columns) {
        cells(column.name());
    }
    row();
}

void TsvWriter::add_rows(const Table& table) {
    // A cell that varies, after the separators and constant cells before it, which are formatted only once.
    struct Step {
        std::string lead;
        const Column* column;
        std::size_t start_above = 0;
        std::size_t length_above = 0;
    };
    std::vector<Step> steps;
    TsvWriter fixed;
    for (const Column& column : table.columns) {
        fixed.separate();
        if (column.is_constant()) {
            fixed.put(column.text(0));
        } else {
            steps.push_back({std::string(fixed.view()), &column});
            fixed.size_ = 0;
        }
    }
    fixed.append('\n');
    for (std::size_t index = 0, count = table.row_count(); index < count; ++index) {
        for (Step& step : steps) {
            const Column& column = *step.column;
            step.lead.size() == 1 ? append(step.lead.front()) : append(step.lead);
            if (column.type() == ColumnType::text) {
                put(column.text(index));
            } else if (index > 0 && column.number(index) == column.number(index - 1)) {
                // Copying the text above is far quicker than formatting the number again.
                char* const copy = room(longest_number);
                std::memmove(copy, buffer_.data() + step.start_above, longest_number);
                size_ += step.length_above;
            } else {
                step.start_above = size_;
                put_number(column, column.number(index));
                step.length_above = size_ - step.start_above;
            }
        }
        append(fixed.view());
    }
}

}  // namespace termcover
