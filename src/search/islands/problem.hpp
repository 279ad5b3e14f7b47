#pragma once

#include <memory>
#include <pagmo/types.hpp>
#include <string>
#include <utility>
#include <vector>

#include "search/state/pool.hpp"
#include "termcover/search/search.hpp"

namespace termcover {

/// The choice of a cover as a pagmo problem, with one variable for each term of the pool. Its objectives are
/// (folded_r, folded_e), or (q_r, q_e, q_u, q_c).
///
/// A variable's positive part is the term's weight. The negative range stands for "out", so that a small
/// mutation leaves a cover sparse. Included terms always weigh 1, and only the heaviest `max_terms` count.
class CoverProblem {
public:
    enum class Variables { whole, continuous };

    CoverProblem() = default;  ///< pagmo asks for it.
    /// Of the options, it takes `objectives` and `max_terms`.
    CoverProblem(std::shared_ptr<const Pool> pool, const SearchOptions& options,
                 Variables variables = Variables::whole);

    pagmo::vector_double fitness(const pagmo::vector_double& variables) const;
    std::pair<pagmo::vector_double, pagmo::vector_double> get_bounds() const;
    std::size_t get_nobj() const { return objective_count_; }
    std::size_t get_nix() const { return variables_ == Variables::whole ? pool_->size() : 0; }
    std::string get_name() const { return "term cover"; }

    const Pool& pool() const { return *pool_; }
    /// q_sum, within `max_terms`.
    const Scalarisation& q_sum() const { return q_sum_; }

    pagmo::vector_double encode(const Selection& cover) const;
    /// The terms that count, the heaviest first.
    Selection decode(const pagmo::vector_double& variables) const;
    /// The whole covers that a weighted one gives when it is rounded at each of its weights, the shortest
    /// first, each with the share that it has in the weighted cover's components.
    std::vector<std::pair<Solution, double>> roundings(const pagmo::vector_double& variables) const;

    pagmo::vector_double fitness_of(const Components& components) const;
    /// A weighted sum of the objectives. It is that of the components, unless the k_r transform folds them.
    double weigh(const pagmo::vector_double& fitness, const Weights& weights) const;

private:
    double weight_of(PoolIndex term, const pagmo::vector_double& variables) const {
        return pool_->is_included(term) ? 1 : variables[term];
    }

    std::shared_ptr<const Pool> pool_;
    Scalarisation q_sum_;
    std::size_t objective_count_ = 2;
    Variables variables_ = Variables::whole;
};

}  // namespace termcover
