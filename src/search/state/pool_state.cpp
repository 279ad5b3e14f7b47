#include "search/state/pool_state.hpp"

#include <cassert>
namespace termcover {

PoolState::PoolState(const Pool& pool)
    : pool_(pool),
      neighbourhood_(pool),
      sums_(pool.empty_cover()),
      held_(pool.size()),
      overlaps_(pool.size()),
      uncovered_(pool.size()),
      holder_count_(pool.has_coverage() ? pool.model().entity_count() : 0) {
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        uncovered_[term] = pool[term].coverage;
    }
}

Solution PoolState::solution() const {
    Solution result{.sums = sums_};
    for (PoolIndex term{0}; term < pool_.size(); ++term) {
        if (holds(term)) {
            result.terms.push_back(term);
        }
    }
    return result;
}

void PoolState::assign(const Selection& cover) {
    std::vector<std::uint8_t> wanted(held_.size());
    for (const PoolIndex term : cover) {
        wanted[term] = 1;
    }
    for (PoolIndex term{0}; term < wanted.size(); ++term) {
        if (wanted[term] != held_[term]) {
            flip(term);
        }
    }
}

void PoolState::flip(PoolIndex term) {
    const int sign = holds(term) ? -1 : 1;
    if (sign > 0) {
        sums_ = plus(sums_, 1, addition(term));
    }
    neighbourhood_.for_each(
        term, [&](PoolIndex other, double, double redundancy) { overlaps_[other] += sign * redundancy; });
    if (pool_.has_coverage()) {
        for (const EntityIndex entity : pool_.members(term)) {
            assert(sign > 0 || holder_count_[entity] > 0);
            holder_count_[entity] += sign;
            if (holder_count_[entity] == (sign > 0 ? 1 : 0)) {
                for (const std::uint32_t holder : pool_.holders(entity)) {
                    uncovered_[holder].add(pool_.coverage(entity), -sign);
                }
            }
        }
    }
    held_[term] ^= 1;
    if (sign < 0) {
        sums_ = plus(sums_, -1, addition(term));
    }
}

}  // namespace termcover
