#include "formats/text_block.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// The first quote after `opening` that is not one of a doubled pair.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t quote = text.find('"', opening + 1);
    while (quote != none && text[quote + 1] == '"') {
        quote = text.find('"', quote + 2);
    }
    return quote;
}

/// The separator or line feed that follows a closing quote, if nothing but spaces comes between.
std::size_t cell_end_after(std::string_view text, std::size_t closing, char separator) {
    std::size_t end = closing + 1;
    while (text[end] == ' ' && separator != ' ') {
        ++end;
    }
    return text[end] == separator || text[end] == '\n' ? end : none;
}

bool starts_cell(std::string_view text, std::size_t position, char separator) {
    while (position > 0 && text[position - 1] == ' ' && separator != ' ') {
        --position;
    }
    return position == 0 || text[position - 1] == separator || text[position - 1] == '\n';
}

}  // namespace

bool is_comment(const Row& row) {
    const std::string_view first = row[0];
    if (!first.starts_with('#')) {
        return first.starts_with('!') || first.starts_with("```") ||
               (row.line == 1 && first.starts_with("sep="));
    }
    // "#12" and "#N/A" can be the first of a row's cells.
    return first.starts_with("##") || first.starts_with("# ") || row.filled() == 1;
}

bool TextBlock::take_quoted_cell(std::size_t quote) {
    const std::size_t closing = closing_quote(text_, quote);
    const std::size_t end = closing == none ? none : cell_end_after(text_, closing, dialect_->separator);
    if (end == none) {
        // Tab-separated files are mostly written with no quoting, so there a stray quote is text.
        const bool left_open =
            closing == none || std::string_view(text_).substr(quote, closing - quote).find('\n') != none;
        if (left_open && dialect_->separator != '\t' && !dialect_->lenient && line_ >= dialect_->first_line &&
            (row_.cells.empty() || !is_comment(row_))) {
            throw InputError(dialect_->file, line_,
                             "a quote opens here and is not closed; close or remove it");
        }
        return false;
    }
    char* const text = text_.data();
    std::size_t to = quote + 1;
    for (std::size_t from = quote + 1; from < closing; from += text[from] == '"' ? 2 : 1) {
        line_ += text[from] == '\n' ? 1 : 0;
        text[to++] = text[from];
    }
    row_.cells.push_back(trimmed({text + quote + 1, to - quote - 1}));
    position_ = end;
    return true;
}

void TextBlock::split_row() {
    const char* const text = text_.data();
    const char separator = dialect_->separator;
    row_.cells.clear();
    row_.line = line_;
    do {
        std::size_t start = position_;
        while (text[start] == ' ') {
            ++start;
        }
        if (text[start] != '"' || !take_quoted_cell(start)) {
            std::size_t end = start;
            while (text[end] != separator && text[end] != '\n') {
                ++end;
            }
            const std::string_view cell(text + start, end - start);
            const bool bare = end == start || (static_cast<signed char>(cell.front()) > ' ' &&
                                               static_cast<signed char>(cell.back()) > ' ');
            row_.cells.push_back(bare ? cell : trimmed(cell));
            position_ = end;
        }
        if (row_.cells.size() > limits::columns) {
            throw InputError(dialect_->file, row_.line,
                             fmt::format("the row is over the limit of {} cells; is this the right file?",
                                         limits::columns));
        }
    } while (text[position_++] != '\n');
    ++line_;
}

const Row* TextBlock::next() {
    while (position_ < text_.size()) {
        split_row();
        const std::size_t width = row_.width();
        if (width == 0 || row_.line < dialect_->first_line || (!dialect_->lenient && is_comment(row_))) {
            continue;
        }
        if (width > dialect_->header_size) {
            throw InputError(
                dialect_->file, row_.line,
                fmt::format("the row has {} cells, but the header has {}; put quotes around a cell "
                            "that holds the separator",
                            width, dialect_->header_size));
        }
        return &row_;
    }
    return nullptr;
}

std::size_t whole_rows_size(std::string_view lines, char separator) {
    std::size_t row_start = 0;
    std::size_t outside = 0;  // From here to the next quote, a line feed ends a row.
    for (std::size_t quote = lines.find('"'); quote != none; quote = lines.find('"', outside)) {
        const std::size_t line_feed = lines.substr(outside, quote - outside).rfind('\n');
        row_start = line_feed == none ? row_start : outside + line_feed + 1;
        outside = quote + 1;
        if (starts_cell(lines, quote, separator)) {
            const std::size_t closing = closing_quote(lines, quote);
            if (closing == none) {
                return row_start;
            }
            outside = cell_end_after(lines, closing, separator) == none ? outside : closing + 1;
        }
    }
    return lines.size();
}

}  // namespace termcover
