#include "formats/table_layout.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <span>

#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t most_title_rows = 30;

template <class Test>
bool most(const std::vector<Row>& rows, Test test) {
    return 2 * static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), test)) > rows.size();
}

bool is_sentence(const Row& row) {
    return row[0].find(' ') != std::string_view::npos || row[0].ends_with(':');
}

/// A number, or an accession such as GO:0008150: what a column holds, not what it is called.
bool is_code(std::string_view cell) {
    const auto both_digits = [](char c, char) { return is_digit(c); };
    return std::search_n(cell.begin(), cell.end(), 5, '0', both_digits) != cell.end() || parse_number(cell);
}

/// The row with the most known names. Data can hold such a word too, so one name counts only below titles.
std::optional<std::size_t> find_named_header(TableLayout& layout, const TableOptions& options) {
    std::set<std::string> known;
    for (const std::string& name : options.known_columns) {
        known.insert(name_key(name));
    }
    std::erase_if(known, [](const std::string& key) { return key.empty() || is_digits(key); });
    const std::size_t needed = options.may_be_list || known.size() == 1 ? 1 : 2;
    std::optional<std::size_t> header;
    std::size_t titles = 0;
    std::size_t widest_plain_row = 0;
    for (std::size_t i = 0; i < layout.sample.size() && titles <= most_title_rows && !known.empty(); ++i) {
        const Row& row = layout.sample[i];
        std::set<std::string> names;
        for (const std::string_view cell : row.cells) {
            if (known.contains(name_key(cell))) {
                names.insert(name_key(cell));
            }
        }
        const bool is_remark = is_comment(row) && (row[0].starts_with("##") || row[0].starts_with('!'));
        if (!is_remark && names.size() >= needed && names.size() > layout.known_names &&
            (names.size() > 1 || widest_plain_row < row.filled())) {
            header = i;
            layout.known_names = names.size();
        }
        if (!is_comment(row)) {
            ++titles;
            widest_plain_row = std::max(widest_plain_row, is_sentence(row) ? 0 : row.filled());
        }
    }
    return header;
}

/// With no known name to go by, the table starts at the first row that is about as full as the rest. A lone
/// word counts as a title only if `words_too`, since it may be an id whose row lacks its empty cells.
std::size_t count_titles(const std::vector<Row>& rows, bool ragged, bool words_too) {
    std::size_t titles = 0;
    const bool has_columns =
        std::any_of(rows.begin(), rows.end(), [](const Row& row) { return row.filled() > 1; });
    for (; titles + 1 < std::min(rows.size(), most_title_rows); ++titles) {
        const Row& row = rows[titles];
        const std::size_t filled = row.filled();
        // R writes the name of a single column alone, above rows that start with their number.
        const bool is_title =
            filled == 1 && has_columns && !row[0].empty() &&
            (is_sentence(row) ||
             (words_too && most(rows, [](const Row& other) { return other.filled() > 1; })));
        const bool is_short_sentence = !ragged && is_sentence(row) && most(rows, [&](const Row& other) {
            return other.filled() > filled + 1;
        });
        if (!is_title && !is_short_sentence && !row[0].starts_with('#')) {
            break;
        }
    }
    return titles;
}

bool starts_with_header(std::span<const Row> rows) {
    if (rows.size() < 2 || rows[0].width() < 2) {
        return false;
    }
    const Row& first = rows[0];
    // Row names have no name above them. A column that is empty throughout is only a margin.
    if (first[0].empty() &&
        std::any_of(rows.begin(), rows.end(), [](const Row& row) { return !row[0].empty(); })) {
        return true;
    }
    for (std::size_t column = 0; column < first.width(); ++column) {
        const auto coded = [&](const Row& row) { return is_code(row[column]); };
        const auto coded_or_missing = [&](const Row& row) { return coded(row) || is_missing(row[column]); };
        if (!coded_or_missing(first) && std::all_of(rows.begin() + 1, rows.end(), coded_or_missing) &&
            std::any_of(rows.begin() + 1, rows.end(), coded)) {
            return std::none_of(first.cells.begin(), first.cells.end(),
                                [](std::string_view cell) { return parse_number(cell).has_value(); });
        }
    }
    return false;
}

/// Supplements name each contrast once, above its first column, and repeat names such as "FDR" below. Returns
/// whether the row above tells all such columns apart, and then adds its labels to their names.
bool label_repeated_names(std::vector<std::string>& header, const Row& above) {
    std::map<std::string_view, std::size_t> counts;
    for (const std::string& name : header) {
        ++counts[name];
    }
    std::vector<std::string> names = header;
    std::set<std::string> labelled;
    std::string_view label;
    for (std::size_t column = 0; column < names.size(); ++column) {
        label = above[column].empty() ? label : above[column];
        if (!names[column].empty() && counts[header[column]] > 1 &&
            (label.empty() || !labelled.insert(names[column].append(" ").append(label)).second)) {
            return false;
        }
    }
    header = std::move(names);
    return !labelled.empty();
}

TableLayout try_separator(const Dialect& dialect, std::string_view lines, const TableOptions& options) {
    TableLayout layout{{dialect.file, stem_of(dialect.file), extension_of(dialect.file), dialect.separator},
                       dialect};
    layout.sample_text = std::make_unique<TextBlock>(std::string(lines), 1, dialect);
    std::vector<Row>& rows = layout.sample;
    for (std::size_t data_rows = 0; data_rows < TableHead::sample_size;) {
        const Row* row = layout.sample_text->next();
        if (row == nullptr) {
            break;
        }
        rows.push_back(*row);
        data_rows += is_comment(*row) ? 0 : 1;
    }
    const std::optional<std::size_t> named = find_named_header(layout, options);
    const std::size_t header_line = named ? rows[*named].line : 0;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(layout.comments),
                 [&](const Row& row) { return row.line != header_line && is_comment(row); });
    std::erase_if(rows, [&](const Row& row) { return row.line != header_line && is_comment(row); });
    layout.titles = named ? std::count_if(rows.begin(), rows.end(),
                                          [&](const Row& row) { return row.line < header_line; })
                          : count_titles(rows, options.ragged, true);
    const bool has_header =
        named || (!options.ragged && starts_with_header(std::span(rows).subspan(layout.titles)));
    if (!has_header && !options.ragged && dialect.separator != ' ') {
        layout.titles = count_titles(rows, false, false);
    }
    const Row last_title = layout.titles > 0 ? rows[layout.titles - 1] : Row();
    rows.erase(rows.begin(), rows.begin() + layout.titles);
    layout.dialect.first_line = rows.empty() ? 1 : rows.front().line;
    for (std::size_t start = 0; layout.preamble.size() + 1 < layout.dialect.first_line;) {
        start +=
            layout.preamble.emplace_back(lines.substr(start, lines.find('\n', start) - start)).size() + 1;
    }
    if (has_header) {
        layout.take_header();
        layout.titles -= label_repeated_names(layout.header, last_title) ? 1 : 0;
    }
    return layout;
}

/// Whether the separator divides the rows into columns, and is not just a character of some ids.
bool divides(const TableLayout& layout, const TableOptions& options) {
    const std::vector<Row>& rows = layout.sample;
    const char separator = layout.dialect.separator;
    const bool most_have_it = most(rows, [](const Row& row) { return row.cells.size() > 1; });
    if (layout.known_names > 0 && layout.header.size() > 1) {
        return most_have_it ||
               (separator != ' ' && (rows.empty() || layout.known_names > 1 || separator == '\t'));
    }
    if (layout.known_names > 0 || rows.empty()) {
        // Under a lone name, a separator can only be a spreadsheet's padding.
        return most_have_it && most(rows, [](const Row& row) { return row.width() == 1; });
    }
    const auto same_size = [&](const Row& row) { return row.cells.size() == rows[0].cells.size(); };
    switch (separator) {
        case '\t':
            return most_have_it || rows[0].width() > 1;
        case ' ':
            return most_have_it && std::all_of(rows.begin(), rows.end(), same_size) &&
                   (!options.may_be_list ||
                    most(rows, [](const Row& row) { return parse_number(row.cells.back()).has_value(); }));
        case ',':
            return most_have_it || (rows.size() > 1 && rows[0].width() > 1 && rows[1].width() > 1);
        default:
            return most_have_it && (!options.may_be_list || std::all_of(rows.begin(), rows.end(), same_size));
    }
}

}  // namespace

void TableLayout::take_header() {
    header = sample.front().texts();
    dialect.first_line = sample.front().line + 1;
    sample.erase(sample.begin());
    // R's write.table gives the column of row names no header cell.
    const auto one_longer = [&](const Row& row) { return row.cells.size() == header.size() + 1; };
    const auto last_filled = [&](const Row& row) { return !row[header.size()].empty(); };
    std::set<std::string_view> row_names;
    const auto new_name = [&](const Row& row) { return row_names.insert(row[0]).second; };
    // One name over "P1;P2" ids, or a decimal comma with no quotes, also gives rows one cell too many.
    const auto ends_in_decimals = [&](const Row& row) {
        return dialect.separator == ',' && is_digits(row[header.size()]) &&
               parse_number(row[header.size() - 1]) &&
               row[header.size() - 1].find('.') == std::string_view::npos && row[header.size()].size() > 1;
    };
    const auto numbered = [](const Row& row) { return is_digits(row[0]); };
    // Only tabs are so rare inside a cell that the other rows can be taken to lack their last, empty cells.
    if ((dialect.separator == '\t' ? most(sample, one_longer)
                                   : std::all_of(sample.begin(), sample.end(), one_longer)) &&
        std::any_of(sample.begin(), sample.end(), last_filled) &&
        std::all_of(sample.begin(), sample.end(), new_name) && !most(sample, ends_in_decimals) &&
        (header.size() > 1 || most(sample, numbered))) {
        header.insert(header.begin(), "");
    }
    dialect.header_size = header.size();
    const std::size_t plain_rows = sample.size();
    std::copy_if(comments.begin(), comments.end(), std::back_inserter(sample), [&](const Row& row) {
        return row.line >= dialect.first_line && !is_comment(row, header.size());
    });
    std::inplace_merge(sample.begin(), sample.begin() + plain_rows, sample.end(),
                       [](const Row& a, const Row& b) { return a.line < b.line; });
}

TableLayout find_list_layout(const std::string& file, std::string_view first_lines) {
    return try_separator({file, '\t'}, first_lines, {});
}

TableLayout find_layout(const std::string& file, std::string_view first_lines, const TableOptions& options) {
    if (options.whole_lines) {
        return {{file, stem_of(file), extension_of(file), '\n'}, {file, '\n'}};
    }
    TableLayout best = try_separator({file, '\t'}, first_lines, options);
    if (divides(best, options)) {
        return best;
    }
    const auto cell_count = [](const TableLayout& layout) {
        std::size_t count = 0;
        for (const Row& row : layout.sample) {
            count += row.cells.size();
        }
        return count;
    };
    bool divided = false;
    for (const char separator : {';', ',', '|', ' '}) {
        // "|" and spaces are common inside cells and names, so they divide only where nothing else does.
        if (separator == '|' && divided && best.header.size() > 1) {
            break;
        }
        TableLayout layout = try_separator({file, separator}, first_lines, options);
        const bool wins_tie =
            !divided || (options.ragged && separator == ',' && cell_count(layout) > cell_count(best));
        if (divides(layout, options) && (separator != '|' || layout.known_names > 0) &&
            (layout.known_names > best.known_names || (layout.known_names == best.known_names && wins_tie))) {
            best = std::move(layout);
            divided = true;
        }
    }
    return best;
}

}  // namespace termcover
