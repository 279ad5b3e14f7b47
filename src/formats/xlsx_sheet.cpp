#include "formats/xlsx_sheet.hpp"

#include <fmt/core.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>

#include "formats/limits.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t sheet_rows = 1'048'576;
constexpr std::size_t sheet_columns = 16'384;
constexpr std::size_t none = std::string_view::npos;

/// Excel writes a character that XML cannot hold as _xHHHH_, such as _x000D_ for a carriage return.
std::string unescaped(std::string_view text) {
    constexpr std::size_t escape_size = 7;
    std::string plain;
    for (std::size_t mark = 0; (mark = text.find("_x")) != none && mark + escape_size <= text.size();) {
        unsigned code = 0;
        const char* const end = &text[mark + escape_size - 1];
        const bool is_escape = std::from_chars(&text[mark + 2], end, code, 16).ptr == end && *end == '_';
        plain += text.substr(0, is_escape ? mark : mark + 2);
        if (is_escape) {
            icu::UnicodeString(static_cast<UChar32>(std::max(code, unsigned{' '}))).toUTF8String(plain);
        }
        text.remove_prefix(mark + (is_escape ? escape_size : 2));
    }
    return plain += text;
}

/// A string is one run of text, or several with their own fonts.
std::string text_of(pugi::xml_node item) {
    std::string text = child(item, "t").child_value();
    for (const pugi::xml_node run : item) {
        text += is_named(run.name(), "r") ? child(run, "t").child_value() : "";
    }
    return unescaped(text);
}

/// The formats that ECMA-376 (18.8.30) builds in for dates: the Western, East Asian and Thai ones.
bool is_date_format(unsigned id) {
    return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || (id >= 34 && id <= 36) ||
           (id >= 50 && id <= 58) || (id >= 71 && id <= 74) || id == 77 || id == 81;
}

/// Only the placeholders count: not a locale or colour in brackets, nor quoted or escaped text.
bool is_date_format(std::string_view code) {
    std::string marks;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == '[' || code[i] == '"') {
            i = std::min(code.find(code[i] == '[' ? ']' : '"', i + 1), code.size());
        } else if (code[i] == '\\' || code[i] == '_' || code[i] == '*') {
            ++i;
        } else {
            marks += code[i];
        }
    }
    return marks.find_first_of("mM") != none && marks.find_first_of("dDyY") != none;
}

/// Google Sheets and Java programs store the id 7000 as "7000.0", and longer ones as "1.00128553E8".
std::string plain_number(std::string_view stored) {
    const bool may_be_whole =
        stored.ends_with(".0") || (stored.find('E') != none && stored.find("E-") == none);
    const double value = may_be_whole ? number_or_nan(stored) : NAN;
    return std::abs(value) < 1e15 && value == std::trunc(value) ? fmt::format("{:.0f}", value)
                                                                : std::string(stored);
}

/// A cell's row and column, both from 1, or 0 for what its reference, such as "B12", leaves out.
struct Place {
    std::size_t row = 0;
    std::size_t column = 0;

    explicit Place(std::string_view reference) {
        const char* c = reference.data();
        const char* const end = c + reference.size();
        for (; c != end && *c >= 'A' && *c <= 'Z' && column <= sheet_columns; ++c) {
            column = column * 26 + (*c - 'A' + 1);
        }
        std::from_chars(c, end, row);
    }
};

/// Repeats the value of a merged range down its first column. A sheet stores it in the top row alone.
class MergedCells {
public:
    explicit MergedCells(pugi::xml_node ranges) {
        for (const pugi::xml_node range : ranges) {
            const std::string_view corners = range.attribute("ref").value();
            const Place first(corners);
            const Place last(corners.substr(corners.find(':') + 1));
            if (last.row > first.row) {
                waiting_.emplace(first.row, Range{first.column - 1, last.row});
            }
        }
    }

    void fill(std::size_t row, std::vector<std::string>& cells) {
        std::erase_if(open_, [&](const auto& open) { return open.second.last_row < row; });
        for (const auto& [column, range] : open_) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = range.value;
        }
        for (auto [next, end] = waiting_.equal_range(row); next != end; ++next) {
            if (Range& range = next->second; range.column < cells.size()) {
                range.value = cells[range.column];
                open_[range.column] = std::move(range);
            }
        }
    }

private:
    struct Range {
        std::size_t column = 0;
        std::size_t last_row = 0;
        std::string value;
    };

    std::multimap<std::size_t, Range> waiting_;  ///< By first row.
    std::map<std::size_t, Range> open_;          ///< By column.
};

void append_cell(std::string& text, std::string_view cell) {
    text += '"';
    for (const char c : cell) {
        text.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' || c == '\t' ? ' ' : c);
    }
    text += '"';
}

}  // namespace

bool is_named(const char* qualified, std::string_view name) {
    const std::string_view text = qualified;
    return text.substr(text.find(':') + 1) == name;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

InputError damaged_workbook(const std::string& file) {
    return {file,
            fmt::format("is not a whole xlsx workbook of up to {} MiB; copy it again, or save it as CSV",
                        limits::workbook_bytes / limits::mebibyte)};
}

void check_workbook_size(const std::string& file, std::size_t bytes) {
    if (bytes > limits::workbook_bytes) {
        throw InputError(file,
                         fmt::format("unpacks to over {} MiB, the limit for xlsx; save the sheet as CSV",
                                     limits::workbook_bytes / limits::mebibyte));
    }
}

SheetReader::SheetReader(std::string file, pugi::xml_node strings, pugi::xml_node styles,
                         bool counts_from_1904)
    : file_(std::move(file)), counts_from_1904_(counts_from_1904) {
    for (const pugi::xml_node item : strings) {
        strings_.push_back(text_of(item));
    }
    std::map<unsigned, bool> shows_date;
    for (const pugi::xml_node format : child(styles, "numFmts")) {
        shows_date[format.attribute("numFmtId").as_uint()] =
            is_date_format(format.attribute("formatCode").value());
    }
    for (const pugi::xml_node style : child(styles, "cellXfs")) {
        const unsigned id = style.attribute("numFmtId").as_uint();
        date_styles_.push_back(shows_date.try_emplace(id, is_date_format(id)).first->second);
    }
}

std::string SheetReader::value_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") {
        return text_of(child(cell, "is"));
    }
    if (value.empty()) {
        return {};
    }
    if (type == "s") {
        if (value.as_ullong() >= strings_.size()) {
            throw damaged_workbook(file_);
        }
        return strings_[value.as_ullong()];
    }
    if (type == "b") {
        return value.as_bool() ? "TRUE" : "FALSE";
    }
    if (type != "n") {
        return unescaped(value.get()).substr(0, type == "d" ? std::string_view("2022-09-02").size() : none);
    }
    // A gene that became a date is stored as a count of days, which would pass for an Entrez id.
    const std::size_t style = cell.attribute("s").as_uint();
    if (style < date_styles_.size() && date_styles_[style]) {
        using namespace std::chrono;
        const sys_days start = counts_from_1904_ ? year(1904) / 1 / 1 : year(1899) / 12 / 30;
        const year_month_day date = start + days(std::clamp(value.as_int(), 0, 2'900'000));
        return fmt::format("{}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()));
    }
    return plain_number(value.get());
}

void SheetReader::read_row(pugi::xml_node row, std::vector<std::string>& cells) const {
    cells.clear();
    std::size_t column = 0;
    std::size_t bytes = 0;
    for (const pugi::xml_node cell : row) {
        const std::size_t named = Place(cell.attribute("r").value()).column;
        if (named > sheet_columns || (named != 0 && named <= column)) {
            throw damaged_workbook(file_);
        }
        column = named != 0 ? named : column + 1;
        if (std::string value = value_of(cell); !value.empty()) {
            check_workbook_size(file_, bytes += value.size());
            cells.resize(column - 1);
            cells.push_back(std::move(value));
        }
    }
}

std::string SheetReader::as_text(pugi::xml_node sheet) const {
    MergedCells merged(child(sheet, "mergeCells"));
    std::string text;
    std::vector<std::string> cells;
    std::size_t line = 0;
    for (const pugi::xml_node row : child(sheet, "sheetData")) {
        const std::size_t number = row.attribute("r").as_ullong(line + 1);
        if (number <= line || number > sheet_rows) {
            throw damaged_workbook(file_);
        }
        text.append(number - line - 1, '\n');
        line = number;
        read_row(row, cells);
        if (!cells.empty()) {
            merged.fill(line, cells);
        }
        for (std::size_t column = 0; column < cells.size(); ++column) {
            text.append(column > 0 ? 1 : 0, '\t');
            if (!cells[column].empty()) {
                append_cell(text, cells[column]);
            }
        }
        text += '\n';
        check_workbook_size(file_, text.size());
    }
    return text;
}

}  // namespace termcover
