#pragma once

#include <pagmo/types.hpp>
#include <utility>

#include "search/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// The search as a pagmo problem, with one variable for each term of the pool.
///
/// A variable's positive part is the term's weight. The negative range stands for "out", so that a small
/// mutation leaves a cover sparse. Included terms always weigh 1, and only the heaviest `max_terms` count.
class CoverProblem {
public:
    enum class Weights { whole, continuous };

    CoverProblem() = default;  ///< pagmo asks for it.
    /// Each cover that is evaluated is offered to `finds`, rounded at each of its weights.
    CoverProblem(const Task& task, Weights weights, std::size_t objective_count, Archive& finds)
        : task_(&task), weights_(weights), objective_count_(objective_count), finds_(&finds) {}

    pagmo::vector_double fitness(const pagmo::vector_double& variables) const;
    std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const;
    std::size_t get_nobj() const { return objective_count_; }
    std::size_t get_nix() const { return weights_ == Weights::whole ? task_->pool.size() : 0; }

    pagmo::vector_double fitness_of(const Components& components) const;
    /// The reverse, for a fitness with four objectives.
    static Components components_of(const pagmo::vector_double& fitness) {
        return {fitness[1], fitness[0], fitness[2], fitness[3]};
    }

    pagmo::vector_double encode(const Selection& cover) const;
    /// The terms with a weight above 0.
    static Selection decode(const pagmo::vector_double& variables);

private:
    const Task* task_ = nullptr;
    Weights weights_ = Weights::whole;
    std::size_t objective_count_ = 2;
    Archive* finds_ = nullptr;
};

}  // namespace termcover
