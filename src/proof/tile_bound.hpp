#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "proof/quadratic_problem.hpp"

namespace termcover {

/// A term that a branch may still take, with its gain less the penalties from the terms taken so far.
struct OpenTerm {
    std::uint32_t position;
    double gain;
};

/// An upper bound on what some open terms can gain together, by Lagrangian relaxation.
///
/// Each tile gets a price. A term pays for each of its tiles the price or its cap, whichever is lower, and
/// what is left is its reduced gain. In any cover, the strongest holder of a tile pays at most the price, and
/// each further holder no more than its penalty. So for any prices, their sum plus the positive reduced gains
/// is a bound. It adds up over unrelated groups of terms, where plain branching multiplies.
class TileBound {
public:
    struct Result {
        double bound = 0;
        std::vector<double> reduced;  ///< By open term. A cover that takes it gains at most bound + reduced.
        std::vector<float> shares;  ///< By open term: how much of it the relaxed solution takes, from 0 to 1.
    };

    explicit TileBound(const QuadraticProblem& problem);

    /// Adjusts the prices, which are by tile, until the bound on `room` of the terms is at most `target` or
    /// stops falling. `from_scratch` says that the prices are far from right.
    const Result& tighten(std::span<const OpenTerm> open, std::size_t room, double target, bool from_scratch,
                          std::vector<float>& prices);

    /// The work so far, in visits to stakes.
    double work() const { return work_; }

private:
    void gather(std::span<const OpenTerm> open, std::span<const float> prices);
    double paid_by(std::size_t term);
    void add_demand(std::size_t term, double reduced, double temperature);
    void move_prices();

    const QuadraticProblem& problem_;
    double work_ = 0;
    Result result_;

    // The tiles that several open terms share, numbered afresh, and those terms' stakes in them.
    std::vector<std::uint32_t> holder_count_;
    std::vector<std::uint32_t> number_of_;
    std::vector<std::uint32_t> tiles_;
    std::vector<std::uint32_t> first_stake_;
    std::vector<std::uint32_t> stake_tiles_;
    std::vector<float> stake_caps_;

    std::vector<float> prices_;
    std::vector<float> demand_;
    std::vector<float> steps_;
    std::vector<float> momentum_;
};

}  // namespace termcover
