#pragma once

#include <cstddef>
#include <vector>

#include "search/islands/stopping_rule.hpp"
#include "search/memetic/memetic.hpp"
#include "search/task.hpp"

namespace termcover {

enum class Scope {
    optimum,
    front,           ///< Two objectives, and the optimum.
    four_objectives  ///< Spreads an archive that holds the optimum already.
};

/// Whether a sum, with covers of this length, is so far from the method's own that the stopping rules may
/// never be met.
bool is_unusual(const Scalarisation& sum, std::size_t length, Method method);

/// What a search is after: the optimum, and the front in bands of redundancy weight. Each goal has its own
/// stopping rule, and islands work on those that are still open, so the effort goes where covers are hard to
/// find.
class Goals {
public:
    /// `target` is the sum whose optimum is sought, and `length` that of a first cover for it.
    Goals(const Task& task, Scope scope, const Scalarisation& target, std::size_t length);

    std::size_t island_count() const { return goal_of_island_.size(); }
    /// From 0 to 1, when the search is over.
    double progress() const;
    double work() const { return work_; }

    /// The sum for this island's next generation.
    Scalarisation draw_sum(std::size_t island, Random& random) const;
    bool is_isolated(std::size_t island) const { return goals_[goal_of_island_[island]].rule.is_isolated(); }

    void record(std::size_t island, const Memetic::Log& log);
    /// Deals the islands out again among the open goals.
    void end_epoch(const Archive& archive);

private:
    enum class Kind { band, optimum, any_weights };

    struct Goal {
        Kind kind;
        StoppingRule rule;
        std::size_t share = 1;  ///< Of the islands, against the other open goals.
    };

    void deal_islands();

    const Pool& pool_;
    Scalarisation target_;
    std::vector<Goal> goals_;  ///< The bands first, by ascending weight, which is also the slowest first.
    std::vector<std::size_t> goal_of_island_;
    tuning::Spread weights_ = tuning::first_weights;
    double work_ = 0;
    double most_work_ = HUGE_VAL;
};

}  // namespace termcover
