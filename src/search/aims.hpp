#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "search/archive.hpp"
#include "search/islands.hpp"
#include "search/patience.hpp"
#include "search/random.hpp"
#include "search/trade_offs.hpp"

namespace termcover {

/// What a search is after: the optimum, and the front in bands of redundancy weight. Each aim has its own
/// stopping rule and islands work on those that are still open, so the effort goes where covers are hard to
/// find.
class Aims {
public:
    /// The archive holds a first cover, from which the size of the job is judged.
    Aims(const Task& task, Goal goal, const Archive& archive);

    std::size_t island_count() const { return aim_of_island_.size(); }
    /// From 0 to 1, when the search is over.
    double progress() const;

    /// A direction for this island's next epoch.
    TradeOff draw_trade_off(std::size_t island, Random& random) const;
    bool seeks_optimum(std::size_t island) const {
        return aims_[aim_of_island_[island]].kind == Kind::optimum;
    }

    /// Takes each island's report of an epoch, and deals the islands out again.
    void record(std::span<const EpochReport> reports, const Archive& archive);

private:
    enum class Kind { band, optimum, any_direction };

    struct Aim {
        Kind kind;
        Patience patience;
        std::size_t share = 1;  ///< Of the islands, against the other open aims.
    };

    void deal_islands();

    const Pool& pool_;
    std::vector<Aim> aims_;  ///< The bands first, by ascending weight, which is also the slowest first.
    std::vector<std::size_t> aim_of_island_;
    WeightRange weights_{0.25, 8};
};

}  // namespace termcover
