#include "search/islands/problem.hpp"

#include <algorithm>
#include <cassert>

#include "core/distinct.hpp"
#include "search/front/archive.hpp"
#include "search/state/cover_state.hpp"
#include "search/tuning.hpp"

namespace termcover {

CoverProblem::CoverProblem(std::shared_ptr<const Pool> pool, const SearchOptions& options,
                           Variables variables)
    : pool_(std::move(pool)),
      q_sum_{pool_->model().options().weights(), options.max_terms.value_or(SIZE_MAX)},
      objective_count_(options.objectives),
      variables_(variables) {}

pagmo::vector_double CoverProblem::fitness(const pagmo::vector_double& variables) const {
    Sums weighted;
    for (const auto& [cover, share] : roundings(variables)) {
        weighted = plus(weighted, share, cover.sums);
    }
    return fitness_of(weighted);
}

std::pair<pagmo::vector_double, pagmo::vector_double> CoverProblem::get_bounds() const {
    const std::size_t count = pool_->size();
    // A uniform draw then holds few terms, however many there are.
    const double lowest = -std::max(3.0, static_cast<double>(count) / tuning::stock_first_terms);
    return {pagmo::vector_double(count, variables_ == Variables::whole ? 0 : lowest),
            pagmo::vector_double(count, 1)};
}

pagmo::vector_double CoverProblem::encode(const Selection& cover) const {
    pagmo::vector_double variables(pool_->size());
    for (const PoolIndex term : cover) {
        variables[term] = 1;
    }
    return variables;
}

Selection CoverProblem::decode(const pagmo::vector_double& variables) const {
    assert(variables.size() == pool_->size());
    Selection cover;
    for (PoolIndex term{0}; term < variables.size(); ++term) {
        if (weight_of(term, variables) > 0) {
            cover.push_back(term);
        }
    }
    std::ranges::stable_sort(cover, std::greater<>(),
                             [&](PoolIndex term) { return weight_of(term, variables); });
    cover.resize(std::min(cover.size(), q_sum_.max_terms));
    return cover;
}

std::vector<std::pair<Solution, double>> CoverProblem::roundings(
    const pagmo::vector_double& variables) const {
    const Selection cover = decode(variables);
    const WorkingSet set(*pool_, distinct(cover));
    const std::vector<Slot> slots = set.slots_of(cover);
    CoverState state(set);
    std::vector<std::pair<Solution, double>> covers;
    double above = 1;
    for (std::size_t i = 0; i <= cover.size(); ++i) {
        const double weight = i < cover.size() ? std::min(weight_of(cover[i], variables), 1.0) : 0;
        if (weight < above) {
            covers.emplace_back(state.solution(), above - weight);
            above = weight;
        }
        if (i < cover.size()) {
            state.flip(slots[i]);
        }
    }
    return covers;
}

pagmo::vector_double CoverProblem::fitness_of(const Components& components) const {
    const Objectives objectives =
        objectives_of(combine(components, pool_->model().options()), objective_count_);
    return {objectives.begin(), objectives.begin() + get_nobj()};
}

double CoverProblem::weigh(const pagmo::vector_double& fitness, const Weights& weights) const {
    const bool has_coverage = objective_count_ == 4;
    return weights({fitness[1], fitness[0], has_coverage ? fitness[2] : 0, has_coverage ? fitness[3] : 0});
}

}  // namespace termcover
