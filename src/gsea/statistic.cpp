#include "gsea/statistic.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "text/strings.hpp"

namespace termcover {
namespace {

bool has_negative(const std::vector<double>& values) {
    return std::ranges::any_of(values, [](double value) { return value < 0; });
}

/// Cuffdiff's first versions gave the statistic the opposite sign of the fold change, and so do tables in
/// which only the fold change was turned round.
bool opposes_effects(const RowValues& values) {
    std::size_t opposed = 0;
    for (std::size_t row = 0; row < std::min(values.statistics.size(), values.effects.size()); ++row) {
        opposed += values.statistics[row] * values.effects[row] < 0 ? 1 : 0;
    }
    return 2 * opposed > values.statistics.size();
}

void check_not_cut(const NamedList& rows) {
    double highest = std::nan("");
    for (const double log_p : rows.values.log_p) {
        highest = std::fmax(highest, std::exp(log_p));
    }
    if (highest <= 0.25) {
        throw InputError(
            rows.list.file.string(),
            fmt::format("the list \"{}\" seems to hold only significant ids, as its highest \"{}\" is "
                        "{:.2g}. A ranked "
                        "test needs all that were tested: give the whole table, or give this one as \"hits\"",
                        rows.list.name, rows.values.p_column, highest));
    }
}

std::vector<double> signed_log_p(const RowValues& values) {
    std::vector<double> statistics(values.log_p.size());
    for (std::size_t row = 0; row < statistics.size(); ++row) {
        const double effect = values.effects[row];
        const double magnitude = -values.log_p[row] / std::numbers::ln10;
        statistics[row] = effect > 0              ? magnitude
                          : effect < 0            ? -magnitude
                          : std::isnan(magnitude) ? magnitude
                                                  : effect;
    }
    return statistics;
}

}  // namespace

RankedIds choose_statistic(NamedList rows, const ListSource& source) {
    check_not_cut(rows);
    RowValues& values = rows.values;
    const bool has_effects = !values.effect_column.empty();
    // The statistic of a likelihood ratio or F test has no sign, and would put up and down at the same end.
    const bool lacks_sign = !has_negative(values.statistics) && has_negative(values.effects);
    const bool misleads = source.rank_by.empty() && (lacks_sign || opposes_effects(values));
    RankedIds ranked{.list = {.name = rows.list.name, .file = rows.list.file}, .weight = source.weight};
    std::vector<double> statistics;
    if (!values.statistic_column.empty() && !misleads) {
        statistics = std::move(values.statistics);
        ranked.statistic = (is_digits(values.statistic_column) ? "column " : "") + values.statistic_column;
    } else if (has_effects && !values.p_column.empty()) {
        statistics = signed_log_p(values);
        ranked.statistic =
            fmt::format("-log10 {} with the sign of {}", values.p_column, values.effect_column);
    } else if (has_effects) {
        statistics = std::move(values.effects);
        ranked.statistic = values.effect_column;
    } else {
        throw InputError(rows.list.file.string(),
                         "it is not clear which column holds a signed statistic to rank by; set \"rank_by\"")
            .advise(".rank_by");
    }
    for (std::size_t row = 0; row < statistics.size(); ++row) {
        if (std::isnan(statistics[row])) {
            ++ranked.missing;
            continue;
        }
        ranked.list.ids.push_back(std::move(rows.list.ids[row]));
        ranked.list.lines.push_back(rows.list.lines[row]);
        ranked.statistics.push_back(statistics[row]);
    }
    return ranked;
}

}  // namespace termcover
