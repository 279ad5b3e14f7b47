#include "search/polish.hpp"

#include <cassert>
#include <optional>

#include "search/state/pool_state.hpp"

namespace termcover {
namespace {

class Polisher {
public:
    Polisher(const Pool& pool, const Selection& cover, const Scalarisation& sum, std::size_t least_terms,
             const Monitor& monitor)
        : pool_(pool), sum_(sum), least_terms_(least_terms), monitor_(monitor), state_(pool) {
        assert(cover.size() <= sum.max_terms && least_terms <= pool.size());
        state_.assign(cover);
    }

    Solution run() {
        // It ends when every held term has been tried since the last change.
        add_while_it_pays();
        PoolIndex term{0};
        for (std::size_t quiet = 0; quiet < pool_.size(); ++quiet) {
            if (state_.holds(term) && !pool_.is_included(term) && !monitor_.should_stop() && replace(term)) {
                add_while_it_pays();
                quiet = 0;
            }
            term = PoolIndex((term + 1) % pool_.size());
        }
        return state_.solution();
    }

private:
    /// The term whose addition changes the sum least, if that is below `bound`.
    std::optional<PoolIndex> best_addition(double bound) const {
        std::optional<PoolIndex> best;
        for (PoolIndex term{0}; term < pool_.size(); ++term) {
            if (!state_.holds(term)) {
                if (const double change = sum_(state_.addition(term)); change < bound) {
                    bound = change;
                    best = term;
                }
            }
        }
        return best;
    }

    double greatest_cost() const { return state_.size() < least_terms_ ? HUGE_VAL : -pool_.resolution(); }

    void add_while_it_pays() {
        while (state_.size() < sum_.max_terms && !monitor_.should_stop()) {
            const std::optional<PoolIndex> best = best_addition(greatest_cost());
            if (!best) {
                return;
            }
            state_.flip(*best);
        }
    }

    /// Gives a term's place to a better term, or to none. Returns whether it did.
    bool replace(PoolIndex term) {
        state_.flip(term);
        const double own = sum_(state_.addition(term));
        if (const auto better = best_addition(std::min(own - pool_.resolution(), greatest_cost()))) {
            state_.flip(*better);
            return true;
        }
        const bool stays = own < greatest_cost();
        if (stays) {
            state_.flip(term);
        }
        return !stays;
    }

    const Pool& pool_;
    Scalarisation sum_;
    std::size_t least_terms_;
    const Monitor& monitor_;
    PoolState state_;
};

}  // namespace

Solution polish(const Pool& pool, const Selection& cover, const Scalarisation& sum, const Monitor& monitor) {
    return Polisher(pool, cover, sum, 0, monitor).run();
}

Solution polish_to_size(const Pool& pool, const Selection& cover, const Scalarisation& sum,
                        const Monitor& monitor) {
    return Polisher(pool, cover, sum, sum.max_terms, monitor).run();
}

}  // namespace termcover
