#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "quality/cover_state.hpp"
#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

/// A cover that moves between local optima of one weighted sum, within the task's constraints.
///
/// A move forces some terms in or out, is repaired, and is then kept or undone. To find the terms worth
/// flipping in one vectorised pass, each has a "tipping point": the overlap with the cover at which it stops
/// paying. That is an estimate where coverage counts, so it is checked, and renewed, before a flip.
class Walker {
public:
    /// `set` must hold the included terms. Call `restart_from` before the first move.
    Walker(const Task& task, const WorkingSet& set, const TradeOff& trade_off, Random& random);

    const CoverState& state() const { return state_; }
    const TradeOff& trade_off() const { return trade_off_; }
    double value() const { return trade_off_(state_.components()); }

    /// Becomes this cover, then descends to a local optimum. The bans hold until the next restart.
    void restart_from(const Selection& terms, const Bans& bans = {});

    /// Flips a term and holds it there during the next repair. An included or banned term stays put.
    void force(Slot slot);
    /// Drops the terms that no longer pay and refills, first with the forced terms held and then with all
    /// free.
    void repair();
    void keep() { journal_.clear(); }
    /// Goes back to the cover that was last kept.
    void undo();

private:
    enum class Hold : std::uint8_t { free, forced, fixed };

    void flip(Slot slot);
    void set_tipping_point(Slot slot, double contribution);
    /// Flips the term if that really lowers the sum.
    bool try_flip(Slot slot);
    /// About what a flip would gain; negative for a loss.
    double promise(Slot slot) const;
    void find_tipped();
    bool flip_greedily(std::vector<Slot>& slots, bool by_density);
    void drop_weakest();
    void descend(bool by_density);

    const Task& task_;
    TradeOff trade_off_;
    Random& random_;
    CoverState state_;
    std::vector<double> tipping_points_;
    std::vector<float> inverse_sizes_;
    std::vector<Hold> holds_;
    std::vector<Slot> forced_;
    std::vector<Slot> journal_;
    std::vector<std::uint8_t> tipped_;
    std::vector<Slot> to_drop_;
    std::vector<Slot> to_add_;
};

}  // namespace termcover
