#include "search/front/thinning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <pagmo/utils/multi_objective.hpp>

#include "search/front/weights.hpp"

namespace termcover {
namespace {

/// The optimum, then at most `count` covers that are the best for evenly spread weights.
std::vector<std::size_t> indispensable(const Archive& archive, const Pool& pool, std::size_t count) {
    Weights weights = pool.model().options().weights();
    std::vector<std::size_t> kept{archive.best_position(weights)};
    if (archive.objective_count() > 2) {
        return kept;
    }
    const std::vector<std::size_t> hull = supported_covers(archive, weights);
    const tuning::Spread range = useful_weights(pool, archive);
    const auto value = [&](std::size_t vertex) { return weights(archive.entries()[hull[vertex]].sums); };
    std::size_t vertex = 0;
    for (std::size_t step = count; step > 0; --step) {
        weights.w_r = range.at(static_cast<double>(step) / static_cast<double>(count));
        while (vertex + 1 < hull.size() && value(vertex + 1) < value(vertex)) {
            ++vertex;
        }
        kept.push_back(hull[vertex]);
    }
    return kept;
}

std::vector<double> crowding_distances(const Archive& archive) {
    std::vector<pagmo::vector_double> points;
    for (const Archive::Entry& entry : archive.entries()) {
        points.emplace_back(entry.objectives.begin(), entry.objectives.begin() + archive.objective_count());
    }
    // pagmo divides by each objective's range, so a constant one becomes a copy of one that varies.
    const auto varies = [&](std::size_t axis) {
        return std::ranges::any_of(points, [&](const auto& point) { return point[axis] != points[0][axis]; });
    };
    for (std::size_t axis = 0; axis < archive.objective_count(); ++axis) {
        if (!varies(axis)) {
            for (pagmo::vector_double& point : points) {
                point[axis] = static_cast<double>(&point - points.data());
            }
        }
    }
    return pagmo::crowding_distance(points);
}

}  // namespace

void thin(Archive& archive, const Pool& pool, std::size_t size) {
    while (archive.size() > size) {
        std::vector<double> room = crowding_distances(archive);
        std::ranges::replace(room, HUGE_VAL, 1e9);
        for (const std::size_t position : indispensable(archive, pool, size / 2)) {
            room[position] = HUGE_VAL;
        }
        std::vector<std::size_t> most_crowded_first(archive.size());
        std::iota(most_crowded_first.begin(), most_crowded_first.end(), 0);
        std::ranges::stable_sort(most_crowded_first, {},
                                 [&](std::size_t position) { return room[position]; });

        // Removing a cover gives its neighbours room, so they are judged again in the next round.
        std::vector<bool> kept(archive.size(), true);
        for (const std::size_t i : std::span(most_crowded_first).first(archive.size() - size)) {
            kept[i] = (i > 0 && !kept[i - 1]) || (i + 1 < kept.size() && !kept[i + 1]);
        }
        archive.keep_only(kept);
    }
}

void thin_to_front(Archive& archive, const Task& task) {
    double cost = 0;
    for (const Archive::Entry& entry : archive.entries()) {
        cost += task.usual.cost_of(entry.sums.terms) / static_cast<double>(archive.size());
    }
    const std::size_t wanted = task.options.front_size;
    const auto affordable = static_cast<std::size_t>(wanted * tuning::affordable_cost / cost);
    thin(archive, *task.pool, std::min(wanted, std::max(affordable, tuning::least_front_size)));
}

void keep_small(Archive& archive, const Task& task) {
    // A small front must not starve the search of covers to start from.
    const std::size_t size = 2 * std::max(task.options.front_size, SearchOptions{}.front_size);
    if (archive.size() > 2 * size) {
        thin(archive, *task.pool, size);
    }
}

}  // namespace termcover
