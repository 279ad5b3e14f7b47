#include "text/cells.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <numbers>

namespace termcover {
namespace {

using namespace std::string_view_literals;

template <class List>
bool holds(const List& list, std::string_view item) {
    return std::find(list.begin(), list.end(), item) != list.end();
}

bool is_month(std::string_view word) {
    // The German, French and Spanish forms are those of the months that gene symbols turn into.
    static constexpr std::array months{"jan"sv, "feb"sv, "mar"sv, "apr"sv, "may"sv, "jun"sv,  "jul"sv,
                                       "aug"sv, "sep"sv, "oct"sv, "nov"sv, "dec"sv, "sept"sv, "mars"sv,
                                       "mrz"sv, "mär"sv, "okt"sv, "dez"sv, "déc"sv, "dic"sv};
    return holds(months, lower_case(word));
}

}  // namespace

std::string_view clean_id(std::string_view text) {
    static constexpr std::array<std::array<std::string_view, 2>, 4> quotes{
        {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    if (text.empty() ||
        (text.front() > '\'' && text.front() <= '~' && text.back() > '\'' && text.back() <= '~')) {
        return text;
    }
    text = trimmed(text);
    for (const auto& [open, close] : quotes) {
        if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close)) {
            text = trimmed(text.substr(open.size(), text.size() - open.size() - close.size()));
        }
    }
    return text;
}

std::string name_key(std::string_view name) {
    std::string key = lower_case(trimmed(name));
    std::erase_if(key, [](char c) { return " _-.#|/:()'\"\n"sv.find(c) != std::string_view::npos; });
    return key;
}

bool is_missing_id(std::string_view cell) {
    static constexpr std::array spellings{""sv,    "NA"sv,   "N/A"sv,  "n/a"sv,  "#N/A"sv, "<NA>"sv,
                                          "NaN"sv, "None"sv, "NULL"sv, "null"sv, "-"sv,    "---"sv};
    return cell.size() <= 4 && holds(spellings, cell);
}

bool is_missing(std::string_view cell) {
    static constexpr std::array spellings{"na"sv,       "n/a"sv,  "n.a."sv,  "nan"sv,     "-nan"sv,
                                          "none"sv,     "null"sv, "."sv,     "–"sv,       "—"sv,
                                          "filtered"sv, "#n/a"sv, "#num!"sv, "#div/0!"sv, "#value!"sv};
    return is_missing_id(cell) || (!is_digit(cell.front()) && holds(spellings, lower_case(cell)));
}

double number_or_nan(std::string_view cell) {
    double value = 0;
    const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (end == cell.data() + cell.size() && error == std::errc()) {
        return value;
    }
    if (end == cell.data() + cell.size() && error == std::errc::result_out_of_range) {
        const bool tiny = cell.find('-', 1) != std::string_view::npos ||
                          (cell.find_first_of("eE") == std::string_view::npos &&
                           cell.find_first_of("123456789") > cell.find('.'));
        return std::copysign(tiny ? 0 : std::numeric_limits<double>::infinity(),
                             cell.front() == '-' ? -1 : 1);
    }
    constexpr std::string_view minus_sign = "−";
    std::string plain(cell.substr(cell.starts_with('+') && cell.find_first_of("+-", 1) != 1 ? 1 : 0));
    std::replace(plain.begin(), plain.end(), ',', '.');
    for (int sign = 0; sign < 2 && plain.find(minus_sign) != std::string::npos; ++sign) {
        plain.replace(plain.find(minus_sign), minus_sign.size(), "-");
    }
    return plain == cell || plain.find(minus_sign) != std::string::npos ? NAN : number_or_nan(plain);
}

double log_magnitude(std::string_view cell) {
    const double value = std::abs(number_or_nan(cell));
    const std::size_t mark = cell.find_first_of("eE");
    if (std::isnormal(value) || std::isnan(value) || mark == std::string_view::npos) {
        return std::log(value);
    }
    return std::log(std::abs(number_or_nan(cell.substr(0, mark)))) +
           number_or_nan(cell.substr(mark + 1)) * std::numbers::ln10;
}

bool may_group_thousands(std::string_view cell, char mark) {
    cell.remove_prefix(std::min(cell.find_first_of("0123456789"), cell.size()));
    return cell.size() >= 5 && cell.size() <= 7 && cell[cell.size() - 4] == mark && cell.front() != '0' &&
           is_digits(cell.substr(0, cell.size() - 4)) && is_digits(cell.substr(cell.size() - 3));
}

bool is_date(std::string_view cell) {
    constexpr std::string_view marks = "-/. ";
    if (cell.size() < 5 || cell.size() > 19 || !is_digit(cell.front())) {
        // Only "Sep-02" starts with a letter; "Oct-4" and "Dec-1" are how people write real genes.
        return cell.size() == 6 && cell[3] == '-' && is_digits(cell.substr(4)) && is_month(cell.substr(0, 3));
    }
    std::vector<std::string_view> parts;
    split_ids(cell.substr(0, cell.ends_with("00:00:00") ? cell.size() - 8 : cell.size()), marks, parts);
    const auto is_short_number = [](std::string_view part) { return is_digits(part) && part.size() <= 2; };
    const auto is_year = [](std::string_view part) {
        return is_digits(part) && part.size() == 4 && part >= "1900" && part < "2100";
    };
    if (parts.size() == 2) {
        return is_short_number(parts[0]) && is_month(parts[1]);
    }
    if (parts.size() != 3 || !(is_short_number(parts[1]) || is_month(parts[1]))) {
        return false;
    }
    const bool short_year =
        is_short_number(parts[2]) && (is_month(parts[1]) || cell.find('/') != std::string_view::npos);
    return (is_year(parts[0]) && is_short_number(parts[2])) ||
           (is_short_number(parts[0]) && (is_year(parts[2]) || short_year));
}

void split_ids(std::string_view cell, std::string_view separators, std::vector<std::string_view>& ids) {
    ids.clear();
    while (!cell.empty()) {
        const std::size_t end =
            std::find_first_of(cell.begin(), cell.end(), separators.begin(), separators.end()) - cell.begin();
        if (const std::string_view id = clean_id(cell.substr(0, end)); !is_missing_id(id)) {
            ids.push_back(id);
        }
        cell.remove_prefix(std::min(end + 1, cell.size()));
    }
}

void split_genes(std::string_view cell, std::vector<std::string_view>& genes) {
    split_ids(cell, ";,", genes);
    if (genes.size() > 1 && !is_digits(genes.front()) && std::any_of(genes.begin(), genes.end(), is_digits)) {
        split_ids(cell, ";", genes);
    }
}

}  // namespace termcover
