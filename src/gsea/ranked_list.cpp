#include "gsea/ranked_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "gsea/random.hpp"

namespace termcover {
namespace {

/// Unlike a library's hash, it is the same in every process and release.
std::uint64_t shuffled_position(std::string_view name) {
    SplitMix random(name.size());
    for (const unsigned char letter : name) {
        random = random.stream(letter);
    }
    return random.next();
}

/// Whether statistics of both signs leave a gap around 0, as they do when the weak ones were filtered out.
bool lacks_small_values(const std::vector<double>& descending) {
    if (descending.front() < 0 || descending.back() > 0) {
        return false;
    }
    std::vector<double> magnitudes(descending.size());
    std::ranges::transform(descending, magnitudes.begin(), [](double value) { return std::abs(value); });
    const auto median = magnitudes.begin() + magnitudes.size() / 2;
    std::ranges::nth_element(magnitudes, median);
    // In a whole list of 100, the least magnitude is about a fiftieth of the median.
    return *std::min_element(magnitudes.begin(), median) > *median / 5;
}

}  // namespace

RankedList rank_entities(std::vector<RankedRow> rows, const std::vector<std::string>& names) {
    std::ranges::sort(rows, {}, [](const RankedRow& row) {
        return std::pair<std::size_t, double>(row.entity, row.statistic);
    });
    std::vector<std::tuple<double, std::uint64_t, EntityIndex>> order;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto end = std::find_if(first, rows.end(),
                                      [&](const RankedRow& row) { return row.entity != first->entity; });
        const double low = first[(end - first - 1) / 2].statistic;
        const double high = first[(end - first) / 2].statistic;
        const double median = low == -high ? 0 : low / 2 + high / 2;
        order.emplace_back(median, shuffled_position(names[first->entity]), first->entity);
        first = end;
    }
    std::ranges::sort(order, std::greater{});
    RankedList list;
    for (const auto& [statistic, position, entity] : order) {
        list.entities.push_back(entity);
        list.statistics.push_back(statistic);
    }
    return list;
}

std::string why_untestable(const RankedList& list) {
    constexpr std::size_t shortest = 100;
    const std::vector<double>& statistics = list.statistics;
    if (statistics.size() < shortest) {
        return fmt::format("ranks only {} ids, and a ranked test needs at least {}", statistics.size(),
                           shortest);
    }
    // Rounded statistics tie in many small runs, which do no harm. So what counts is the share of tied pairs.
    double tied_pairs = 0;
    std::pair<std::size_t, double> longest_run;
    for (auto first = statistics.begin(); first != statistics.end();) {
        const auto end = std::find_if(first, statistics.end(), [&](double value) { return value != *first; });
        tied_pairs += std::pow(end - first, 2);
        longest_run = std::max(longest_run, {end - first, *first});
        first = end;
    }
    if (tied_pairs > std::pow(statistics.size(), 2) / 4) {
        return fmt::format("is mostly ties: {} of its {} ids have the statistic {:g}", longest_run.first,
                           statistics.size(), longest_run.second);
    }
    if (lacks_small_values(statistics)) {
        return "has no statistic near 0, so it seems to hold only the significant ids";
    }
    return "";
}

}  // namespace termcover
