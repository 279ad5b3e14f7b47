#include "search/problem.hpp"

#include <algorithm>

namespace termcover {

pagmo::vector_double CoverProblem::fitness(const pagmo::vector_double& variables) const {
    pagmo::vector_double priority = variables;
    for (const PoolIndex term : task_->included) {
        priority[term] = 2;
    }
    Selection heaviest_first = decode(priority);
    std::ranges::stable_sort(heaviest_first,
                             [&](PoolIndex a, PoolIndex b) { return priority[a] > priority[b]; });
    heaviest_first.resize(std::min(heaviest_first.size(), task_->max_terms()));

    // Each component is linear in the weights once their order is fixed.
    const WorkingSet set(task_->pool, distinct(heaviest_first));
    const std::vector<Slot> slots = set.slots_of(heaviest_first);
    const auto weight = [&](std::size_t i) {
        return i < slots.size() ? std::min(priority[heaviest_first[i]], 1.0) : 0;
    };
    CoverState state(set);
    Components weighted = state.components();
    for (std::size_t i = 0; i < slots.size(); ++i) {
        weighted = plus(weighted, weight(i), state.flip(slots[i]));
        if (weight(i + 1) < weight(i)) {
            finds_->offer(state);
        }
    }
    return fitness_of(weighted);
}

std::pair<pagmo::vector_double, pagmo::vector_double> CoverProblem::get_bounds() const {
    const std::size_t count = task_->pool.size();
    // A uniform draw then holds about 20 terms at most, however many there are.
    const double lowest = weights_ == Weights::whole ? 0 : -std::max(3.0, static_cast<double>(count) / 20);
    return {pagmo::vector_double(count, lowest), pagmo::vector_double(count, 1)};
}

pagmo::vector_double CoverProblem::fitness_of(const Components& components) const {
    const Objectives objectives =
        objectives_of(combine(components, task_->pool.model().options()), objective_count_);
    return {objectives.begin(), objectives.begin() + get_nobj()};
}

pagmo::vector_double CoverProblem::encode(const Selection& cover) const {
    pagmo::vector_double variables(task_->pool.size());
    for (const PoolIndex term : cover) {
        variables[term] = 1;
    }
    return variables;
}

Selection CoverProblem::decode(const pagmo::vector_double& variables) {
    Selection cover;
    for (PoolIndex term{0}; term < variables.size(); ++term) {
        if (variables[term] > 0) {
            cover.push_back(term);
        }
    }
    return cover;
}

}  // namespace termcover
