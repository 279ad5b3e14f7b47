#include "formats/text_block.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cassert>
#include <cstdint>
#include <utility>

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

/// Tab-separated files are mostly written with no quoting, so a quote at the start of a cell may be text. It
/// is, if the cell would run over tabs and lines, or would hold whole lines of a list. `end` may be `none`.
bool is_stray(std::string_view text, std::size_t quote, std::size_t end, char separator) {
    const std::string_view cell = text.substr(quote, end - quote);
    if (separator != '\t' || cell.find('\n') == none) {
        return false;
    }
    return cell.find('\t') != none ||
           ((quote == 0 || text[quote - 1] == '\n') && end != none && text[end] == '\n');
}

/// The first separator or line feed from `start`. Cells differ in length, so a loop over their bytes would
/// mispredict its end once in each cell; this tests eight bytes at a time.
std::size_t cell_end(const char* text, std::size_t start, char separator) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const auto matches = [](std::uint64_t word, unsigned char byte) {
        const std::uint64_t differences = word ^ (ones * byte);
        return (differences - ones) & ~differences & (ones * 0x80);
    };
    for (;; start += sizeof(std::uint64_t)) {
        const auto word =
            boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(text + start));
        if (const std::uint64_t found = matches(word, separator) | matches(word, '\n'); found != 0) {
            return start + std::countr_zero(found) / 8;
        }
    }
}

}  // namespace

bool is_comment(const Row& row, std::size_t header_size) {
    const std::string_view first = row[0];
    if (!first.starts_with('#') && !first.starts_with('!')) {
        return first.starts_with("```") || (row.line == 1 && first.starts_with("sep="));
    }
    if (first.starts_with("#!{") || row.filled() == 1) {
        return !is_missing(first);  // Perseus describes its columns in "#!{" rows. "#N/A" is a value.
    }
    // "#12" and "!m1" can be ids, while a comment in prose can hold a separator.
    const bool is_prose = first.size() == 1 || first[1] == ' ' || first[1] == first[0];
    return header_size == 0 ? is_prose || first[0] == '!' : is_prose && row.cells.size() != header_size;
}

void CommentCount::add(std::size_t line) {
    const std::scoped_lock lock(mutex);
    first_line = count++ == 0 ? line : std::min(first_line, line);
}

TextBlock::TextBlock(std::string text, std::size_t line, const Dialect& dialect, CommentCount* comments)
    : text_(std::move(text)), size_(text_.size()), line_(line), dialect_(&dialect), comments_(comments) {
    assert(text_.empty() || text_.back() == '\n');
    text_.append(sizeof(std::uint64_t), '\0');
}

/// Whether each line from one quote to the other has as many cells as the header, if the quotes are text.
bool TextBlock::spans_whole_rows(std::size_t quote, std::size_t closing) const {
    const std::string_view text = lines();
    if (dialect_->header_size < 3 || text.substr(quote, closing - quote).find(dialect_->separator) == none) {
        return false;
    }
    for (std::size_t start = text.rfind('\n', quote) + 1; start <= closing;) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        if (std::cmp_not_equal(std::count(line.begin(), line.end(), dialect_->separator) + 1,
                               dialect_->header_size)) {
            return false;
        }
        start += line.size() + 1;
    }
    return true;
}

bool TextBlock::take_quoted_cell(std::size_t quote) {
    const char separator = dialect_->separator;
    const std::size_t closing = closing_quote(lines(), quote);
    const std::size_t end = closing == none ? none : cell_end_after(lines(), closing, separator);
    const std::string_view inside = lines().substr(quote, closing - quote);
    const bool leaves_line = inside.find('\n') != none;
    if (separator == '\t') {
        if (end == none || is_stray(lines(), quote, end, separator) || spans_whole_rows(quote, closing)) {
            return false;
        }
    } else if (leaves_line && comments_ != nullptr && line_ >= dialect_->first_line &&
               (row_.cells.empty() || !is_comment(row_))) {
        if (end == none) {
            throw InputError(dialect_->file, line_,
                             "a quote opens here and is not closed; close or remove it");
        }
        if (spans_whole_rows(quote, closing)) {
            throw InputError(
                dialect_->file, line_,
                fmt::format("a quote opens here and closes on line {}, which would make one cell "
                            "of the rows between; remove both quotes",
                            line_ + std::count(inside.begin(), inside.end(), '\n')));
        }
    }
    if (end == none) {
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
    std::vector<std::string_view>& cells = row_.cells;
    cells.clear();
    row_.line = line_;
    std::size_t position = position_;
    do {
        std::size_t start = position;
        while (text[start] == ' ') {
            ++start;
        }
        if (text[start] == separator) {
            cells.emplace_back();
            position = start;
        } else if (text[start] == '"' && separator != '\n' && take_quoted_cell(start)) {
            position = position_;
        } else {
            position = cell_end(text, start, separator);
            const bool bare = static_cast<signed char>(text[start]) > ' ' &&
                              static_cast<signed char>(text[position - 1]) > ' ';
            cells.emplace_back(text + start, position - start);
            if (!bare) {
                cells.back() = trimmed(cells.back());
            }
        }
        if (cells.size() > limits::columns) {
            throw InputError(dialect_->file, row_.line,
                             fmt::format("the row is over the limit of {} cells; is this the right file?",
                                         limits::columns));
        }
    } while (text[position++] != '\n');
    position_ = position;
    ++line_;
}

const Row* TextBlock::next() {
    while (position_ < size_) {
        split_row();
        const std::size_t width = row_.width();
        if (width == 0 || row_.line < dialect_->first_line) {
            continue;
        }
        if (comments_ != nullptr && dialect_->separator != '\n' && is_comment(row_, dialect_->header_size)) {
            comments_->add(row_.line);
            continue;
        }
        if (dialect_->header_size > 0 && width > dialect_->header_size) {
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
    if (separator == '\n') {
        return lines.size();
    }
    std::size_t row_start = 0;
    std::size_t outside = 0;  // From here to the next quote, a line feed ends a row.
    for (std::size_t quote = lines.find('"'); quote != none; quote = lines.find('"', outside)) {
        const std::size_t line_feed = lines.substr(outside, quote - outside).rfind('\n');
        row_start = line_feed == none ? row_start : outside + line_feed + 1;
        outside = quote + 1;
        if (starts_cell(lines, quote, separator)) {
            const std::size_t closing = closing_quote(lines, quote);
            const std::size_t end = closing == none ? none : cell_end_after(lines, closing, separator);
            if (closing == none && !is_stray(lines, quote, none, separator)) {
                return row_start;
            }
            outside = end == none || is_stray(lines, quote, end, separator) ? outside : closing + 1;
        }
    }
    return lines.size();
}

}  // namespace termcover
