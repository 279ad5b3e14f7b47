#pragma once

#include <cstdint>
#include <vector>

#include "search/front/archive.hpp"
#include "search/memetic/tipping.hpp"
#include "search/random.hpp"
#include "termcover/core/monitor.hpp"

namespace termcover {

/// A cover that moves between local optima of one weighted sum.
/// A move forces some terms in or out, is repaired, and is then kept or undone. Every local optimum is
/// offered to an archive.
class LocalSearch {
public:
    /// `set` must hold the included terms. Call `restart_from` before the first move.
    LocalSearch(const WorkingSet& set, const Scalarisation& sum, Random& random, Archive& finds,
                const Monitor& monitor);
    LocalSearch(const LocalSearch&) = delete;
    LocalSearch& operator=(const LocalSearch&) = delete;

    const CoverState& state() const { return state_; }
    const Scalarisation& sum() const { return sum_; }
    double value() const { return sum_(state_.sums()); }
    /// The work so far, in units of about one addition.
    double work() const { return work_; }
    bool should_stop() const { return monitor_.should_stop(); }
    bool is_free(Slot slot) const { return holds_[slot] == Hold::free; }
    /// What a place in the cover is worth: nothing, until the cover is full.
    double place_price() const;

    /// Becomes this cover, then descends to a local optimum.
    void restart_from(const Selection& terms);

    /// Flips a term and holds it there during the next repair. An included term stays put.
    void force(Slot slot);
    /// Drops the terms that no longer pay and refills, first with the forced terms held and then with all
    /// free.
    void repair();
    /// Keeps the move if it raised the sum by no more than `allowed_loss`, and otherwise undoes it.
    void settle(double allowed_loss);

private:
    enum class Hold : std::uint8_t { free, forced, fixed };

    bool is_full() const { return state_.slots().size() >= sum_.max_terms; }
    void flip(Slot slot);
    /// Flips the term if that really lowers the sum.
    bool try_flip(Slot slot);
    bool flip_greedily(std::vector<Slot>& slots, bool by_density);
    void drop_weakest();
    void descend(bool by_density);
    void undo();

    Scalarisation sum_;
    Archive& finds_;
    const Monitor& monitor_;
    Random& random_;
    CoverState state_;
    TippingPoints tipping_;
    std::vector<float> inverse_sizes_;
    std::vector<Hold> holds_;
    std::vector<Slot> forced_;
    std::vector<Slot> journal_;  ///< The flips of this move.
    double settled_value_ = 0;
    double work_ = 0;
    std::vector<Slot> to_drop_;
    std::vector<Slot> to_add_;
};

}  // namespace termcover
