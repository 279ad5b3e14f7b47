#pragma once

#include <cstdint>
#include <vector>

#include "proof/tile_bound.hpp"
#include "termcover/core/monitor.hpp"

namespace termcover {

/// Terms of a QuadraticProblem, and what they gain together.
struct Choice {
    std::vector<std::uint32_t> terms;
    double gain = 0;
};

/// The covers that hold some terms and may add some others.
struct Branch {
    Choice taken;
    std::vector<OpenTerm> open;
    std::size_t room;           ///< The most terms that may still be taken.
    std::vector<float> prices;  ///< Those of the branch that it came from, or none.
};

/// Depth-first branch and bound that can be paused, and whose waiting branches can be handed to another.
class BranchAndBound {
public:
    explicit BranchAndBound(const QuadraticProblem& problem) : problem_(problem), bound_(problem) {}

    /// Works on `branches` for about `slice`, or until none is left. It returns false if a part that cannot
    /// be paused took more than `budget`, or if the monitor asked it to stop.
    bool run(double slice, double budget, const Monitor& monitor);
    double work() const { return bound_.work() + work_; }

    std::vector<Branch> branches;  ///< The last is next.
    Choice best;                   ///< Only choices that gain more than this one are sought.

private:
    struct Limit {
        double work;
        const Monitor& monitor;
    };

    bool settle_small_components(Branch& branch, const Limit& limit);
    bool expand(std::vector<Branch>& waiting, Choice& incumbent, const Limit& limit);
    Branch with_term(const Branch& branch, const OpenTerm& term);

    const QuadraticProblem& problem_;
    TileBound bound_;
    double work_ = 0;
};

}  // namespace termcover
