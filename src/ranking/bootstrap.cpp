#include "ranking/bootstrap.hpp"

#include <absl/container/flat_hash_map.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <numeric>
#include <random>

#include "ranking/metrics.hpp"
#include "ranking/sorting.hpp"

namespace termcover {
namespace {

/// Items with the same label and slots are of one kind: no metric can tell them apart. Kinds are numbered by
/// what they are, and clusters by the kinds they hold, so a seed draws the same sample however the rows are
/// ordered or named.
struct Population {
    std::vector<std::uint32_t> example;      ///< By kind: one of its items.
    std::vector<std::uint32_t> size;         ///< By kind: its number of items.
    std::vector<std::uint32_t> large_kinds;  ///< The kinds so large that one binomial draw beats many picks.
    SetList<std::uint32_t> units;  ///< The kinds in each cluster, or in each item outside the large_kinds.
    std::size_t draws = 0;
};

/// The kind of each item. Each scorer in turn splits the kinds by its slots.
std::vector<std::uint32_t> classify(const Dataset& items, std::span<const Slots> slots) {
    std::vector<std::uint32_t> kinds(items.labels.begin(), items.labels.end());
    for (const Slots& scorer : slots) {
        std::vector<std::uint64_t> keys(kinds.size());
        for (std::size_t item = 0; item < kinds.size(); ++item) {
            keys[item] = std::uint64_t{kinds[item]} << 32U | scorer.of_item[item];
        }
        const std::vector<std::uint32_t> order = ascending_order(keys);
        for (std::size_t at = 0, kind = 0; at < order.size(); ++at) {
            kind += at > 0 && keys[order[at]] != keys[order[at - 1]] ? 1 : 0;
            kinds[order[at]] = kind;
        }
    }
    return kinds;
}

SetList<std::uint32_t> kinds_by_cluster(const Dataset& items, std::span<const std::uint32_t> kinds) {
    absl::flat_hash_map<std::uint32_t, std::vector<std::uint32_t>> by_number;
    for (std::size_t item = 0; item < kinds.size(); ++item) {
        by_number[items.clusters[item]].push_back(kinds[item]);
    }
    std::vector<std::vector<std::uint32_t>> clusters;
    for (auto& [number, members] : by_number) {
        std::sort(members.begin(), members.end());
        clusters.push_back(std::move(members));
    }
    std::sort(clusters.begin(), clusters.end());
    SetList<std::uint32_t> units;
    for (const auto& members : clusters) {
        units.push_back(members);
    }
    return units;
}

Population make_population(const Dataset& items, std::span<const Slots> slots) {
    const std::vector<std::uint32_t> kinds = classify(items, slots);
    Population population;
    population.example.resize(kinds.empty() ? 0 : *std::max_element(kinds.begin(), kinds.end()) + 1);
    population.size.resize(population.example.size());
    for (std::uint32_t item = 0; item < kinds.size(); ++item) {
        population.example[kinds[item]] = item;
        ++population.size[kinds[item]];
    }
    if (!items.clusters.empty()) {
        population.units = kinds_by_cluster(items, kinds);
        population.draws = population.units.size();
        return population;
    }
    constexpr std::size_t least_large_size = 24;
    population.draws = kinds.size();
    for (std::uint32_t kind = 0; kind < population.size.size(); ++kind) {
        if (population.size[kind] >= least_large_size) {
            population.large_kinds.push_back(kind);
            continue;
        }
        for (std::size_t copy = 0; copy < population.size[kind]; ++copy) {
            population.units.push_back({&kind, 1});
        }
    }
    return population;
}

/// How many items of each kind one resample holds. Boost's distributions, unlike the standard library's, draw
/// the same numbers with every compiler.
std::vector<std::uint32_t> draw(const Population& population, std::mt19937_64& random) {
    std::vector<std::uint32_t> drawn(population.size.size());
    auto draws_left = static_cast<std::int64_t>(population.draws);
    auto items_left = static_cast<double>(population.draws);
    for (const std::uint32_t kind : population.large_kinds) {
        drawn[kind] = boost::random::binomial_distribution<std::int64_t>(
            draws_left, population.size[kind] / items_left)(random);
        draws_left -= drawn[kind];
        items_left -= population.size[kind];
    }
    // Counting the picks first leaves one random memory access for each, where following them would take
    // three.
    std::vector<std::uint32_t> picks(population.units.size());
    for (; draws_left > 0; --draws_left) {
        ++picks[boost::random::uniform_int_distribution<std::size_t>(0, picks.size() - 1)(random)];
    }
    for (std::size_t unit = 0; unit < picks.size(); ++unit) {
        for (const std::uint32_t kind : population.units[unit]) {
            drawn[kind] += picks[unit];
        }
    }
    return drawn;
}

/// `tally_of` gives each kind's slot, doubled, plus its label.
Staircase staircase_of(std::span<const std::uint32_t> drawn, std::span<const std::uint32_t> tally_of,
                       std::size_t steps) {
    std::vector<std::uint32_t> tallies(4 * (steps + 1));
    for (std::size_t kind = 0; kind < drawn.size(); ++kind) {
        tallies[tally_of[kind]] += drawn[kind];
    }
    Staircase staircase;
    staircase.steps.reserve(steps);
    std::uint32_t items = 0;
    std::uint32_t positives = 0;
    for (std::size_t slot = 0; slot <= 2 * steps; ++slot) {
        const Step step{items, positives, tallies[2 * slot] + tallies[2 * slot + 1], tallies[2 * slot + 1]};
        if (step.positives > 0) {
            staircase.steps.push_back(step);
        }
        items += step.items;
        positives += step.positives;
    }
    staircase.items = items;
    staircase.positives = positives;
    return staircase;
}

}  // namespace

Slots assign_slots(std::span<const double> scores, const SortedScores& sorted, Unscored unscored) {
    std::vector<double> levels = sorted.positives;
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    Slots slots{std::vector<std::uint32_t>(scores.size()), levels.size()};
    tbb::parallel_for(std::size_t{0}, scores.size(), [&](std::size_t item) {
        const std::size_t reached = count_at_least(levels, scores[item]);
        const bool on_step = reached > 0 && levels[reached - 1] == scores[item];
        const bool dropped = unscored == Unscored::drop && scores[item] == no_score;
        slots.of_item[item] = dropped ? 2 * levels.size() + 1 : 2 * reached - (on_step ? 1 : 0);
    });
    return slots;
}

Resamples resample(const Dataset& items, std::span<const Slots> slots, const RankingOptions& options,
                   std::size_t stream, const Monitor& monitor) {
    Resamples resamples(slots.size(),
                        {metric_names(options).size(), std::vector(options.bootstrap, no_value)});
    const Population population = make_population(items, slots);
    const std::size_t positives = std::count(items.labels.begin(), items.labels.end(), 1);
    if (population.draws < 2 || !why_undefined(positives, items.labels.size()).empty()) {
        return resamples;
    }
    std::vector<std::vector<std::uint32_t>> tally_of(slots.size());
    for (std::size_t scorer = 0; scorer < slots.size(); ++scorer) {
        for (const std::uint32_t item : population.example) {
            tally_of[scorer].push_back(2 * slots[scorer].of_item[item] + items.labels[item]);
        }
    }
    // The kinds of negatives come first.
    const auto negative_kinds = std::count_if(population.example.begin(), population.example.end(),
                                              [&](auto item) { return items.labels[item] == 0; });
    tbb::parallel_for(std::size_t{0}, options.bootstrap, [&](std::size_t round) {
        monitor.throw_if_stopped();
        std::seed_seq seeds{options.seed, options.seed >> 32U, stream, round};
        std::mt19937_64 random(seeds);
        std::vector<std::uint32_t> drawn;
        // A draw with no positives or no negatives has no metrics. At least half of all draws have both.
        do {
            drawn = draw(population, random);
        } while (std::reduce(drawn.begin(), drawn.begin() + negative_kinds) == 0 ||
                 std::reduce(drawn.begin() + negative_kinds, drawn.end()) == 0);
        for (std::size_t scorer = 0; scorer < slots.size(); ++scorer) {
            const auto metrics =
                compute_metrics(staircase_of(drawn, tally_of[scorer], slots[scorer].steps), options);
            for (std::size_t metric = 0; metric < metrics.size(); ++metric) {
                resamples[scorer][metric][round] = metrics[metric].value;
            }
        }
    });
    return resamples;
}

}  // namespace termcover
