#include "ranking/combine.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace termcover {
namespace {

/// sign(z)·|z|^p. The usual powers take a tenth of the time of std::pow.
double signed_power(double z, double power) {
    if (power == 1) {
        return z;
    }
    if (power == 2) {
        return z * std::abs(z);
    }
    return std::copysign(power == 0.5 ? std::sqrt(std::abs(z)) : std::pow(std::abs(z), power), z);
}

double finite(double value) {
    return std::clamp(value, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

}  // namespace

std::vector<Scorer> list_scorers(std::span<const ScoreColumn> columns, const RankingOptions& options) {
    std::vector<Scorer> scorers;
    for (const ScoreColumn& column : columns) {
        scorers.push_back({column.name});
    }
    if (options.combine && columns.size() > 1) {
        for (const double power : options.powers) {
            scorers.push_back({fmt::format("combined:l{}", power), Scorer::Kind::lp, power});
        }
        scorers.push_back({"combined:max", Scorer::Kind::max});
        scorers.push_back({"combined:min", Scorer::Kind::min});
    }
    return scorers;
}

Standardiser make_standardiser(const SortedScores& sorted, bool standardised_already) {
    const std::array lists{finite_part(sorted.positives), finite_part(sorted.negatives)};
    const std::size_t count = lists[0].size() + lists[1].size();
    if (count == 0) {
        return {};
    }
    // Summing in sorted order gives the same bits for every order of the rows.
    const auto mean_of = [&](const auto& term) {
        long double sum = 0;
        for (const auto list : lists) {
            for (const long double score : list) {
                sum += term(score);
            }
        }
        return sum / count;
    };
    const auto one = lists[lists[0].empty() ? 1 : 0];
    const auto other = lists[lists[1].empty() ? 0 : 1];
    const double lowest = std::min(one.back(), other.back());
    const double highest = std::max(one.front(), other.front());
    if (standardised_already || lowest == highest) {
        return {standardised_already ? 0 : lowest, 1, lowest, highest};
    }
    const long double mean = mean_of([](long double score) { return score; });
    const long double variance = mean_of([&](long double score) { return (score - mean) * (score - mean); });
    return {mean, std::sqrt(variance), lowest, highest};
}

std::vector<double> combine_scores(const Scorer& function, std::span<const std::vector<double>> columns,
                                   std::span<const Standardiser> standardisers, Unscored unscored) {
    const std::size_t needed = unscored == Unscored::drop ? columns.size() : 1;
    std::vector<double> combined(columns.front().size());
    tbb::parallel_for(std::size_t{0}, combined.size(), [&](std::size_t item) {
        std::size_t present = 0;
        long double sum = 0;
        double highest = no_score;
        double lowest = -no_score;
        for (std::size_t column = 0; column < columns.size(); ++column) {
            const double score = columns[column][item];
            const double z = standardisers[column](score);
            present += score == no_score ? 0 : 1;
            sum += function.kind == Scorer::Kind::lp ? finite(signed_power(z, function.power)) : 0;
            highest = std::max(highest, z);
            lowest = std::min(lowest, z);
        }
        if (present < needed) {
            combined[item] = no_score;
        } else if (function.kind == Scorer::Kind::lp) {
            combined[item] = finite(static_cast<double>(sum));
        } else {
            combined[item] = function.kind == Scorer::Kind::max ? highest : lowest;
        }
    });
    return combined;
}

}  // namespace termcover
