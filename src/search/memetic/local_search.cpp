#include "search/memetic/local_search.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace termcover {
namespace {

/// The work of a flip that does not grow with the working set.
constexpr std::size_t flip_overhead = 120;

}  // namespace

LocalSearch::LocalSearch(const WorkingSet& set, const Scalarisation& sum, Random& random, Archive& finds,
                         const Monitor& monitor)
    : sum_(sum),
      finds_(finds),
      monitor_(monitor),
      random_(random),
      state_(set),
      tipping_(state_, sum),
      holds_(set.size()) {
    for (Slot slot = 0; slot < set.size(); ++slot) {
        inverse_sizes_.push_back(1.0F / static_cast<float>(set.pool().members(set.term(slot)).size()));
    }
    for (const Slot slot : set.slots_of(set.pool().included())) {
        holds_[slot] = Hold::fixed;
    }
}

double LocalSearch::place_price() const {
    if (!is_full()) {
        return 0;
    }
    double weakest = HUGE_VAL;
    for (const Slot slot : state_.slots()) {
        weakest = std::min(weakest, std::abs(sum_(state_.contribution(slot))));
    }
    return weakest;
}

void LocalSearch::restart_from(const Selection& terms) {
    assert(forced_.empty());
    state_.assign(terms);
    do {
        journal_.clear();
        for (Slot slot = 0; slot < holds_.size(); ++slot) {
            tipping_.anchor(slot, sum_(state_.contribution(slot)));
        }
        tipping_.watch_all();
        descend(false);
    } while (!journal_.empty());
    finds_.offer(state_);
    settled_value_ = value();
}

void LocalSearch::force(Slot slot) {
    if (is_free(slot)) {
        flip(slot);
        holds_[slot] = Hold::forced;
        forced_.push_back(slot);
    }
}

void LocalSearch::repair() {
    // Refilling by gain for each entity lets several small terms take the place of a large one.
    const bool by_density = random_.chance(tuning::by_density_chance);
    descend(by_density);
    bool unsettled = false;
    for (const Slot slot : forced_) {
        holds_[slot] = Hold::free;
        unsettled = unsettled || tipping_.excess(slot) > 0;
    }
    forced_.clear();
    if (unsettled) {
        descend(by_density);
    }
    finds_.offer(state_);
}

void LocalSearch::settle(double allowed_loss) {
    assert(forced_.empty() && state_.slots().size() <= sum_.max_terms);
    if (value() - settled_value_ > allowed_loss) {
        undo();
    }
    journal_.clear();
    settled_value_ = value();
}

void LocalSearch::undo() {
    // A term that was flipped twice is back already.
    std::ranges::sort(journal_);
    for (std::size_t i = 0; i < journal_.size(); ++i) {
        if (i + 1 < journal_.size() && journal_[i] == journal_[i + 1]) {
            ++i;
        } else {
            tipping_.anchor(journal_[i], sum_(state_.flip(journal_[i])));
        }
    }
    // The old cover was a local optimum, so nothing has tipped, unless it was only short of room.
    if (is_full()) {
        tipping_.watch_all();
    }
}

void LocalSearch::flip(Slot slot) {
    assert(holds_[slot] != Hold::fixed);
    tipping_.anchor(slot, sum_(state_.flip(slot)));
    tipping_.watch_around(slot);
    journal_.push_back(slot);
    work_ += flip_overhead + holds_.size() + state_.set().tiles().of_term[slot].size();
}

bool LocalSearch::try_flip(Slot slot) {
    const double contribution = sum_(state_.contribution(slot));
    // A term that gains nothing goes, so ties give the smaller cover and the descent cannot cycle.
    if (state_.holds(slot) == (contribution < -state_.set().pool().resolution())) {
        tipping_.anchor(slot, contribution);
        return false;
    }
    flip(slot);
    return true;
}

bool LocalSearch::flip_greedily(std::vector<Slot>& slots, bool by_density) {
    bool flipped = false;
    while (!slots.empty() && (state_.holds(slots.front()) || !is_full())) {
        std::size_t kept = 0;
        std::size_t best = 0;
        double best_key = -1;
        for (const Slot slot : slots) {
            if (const double excess = tipping_.excess(slot); excess >= 0) {
                const double key =
                    excess * (0.5 + random_.uniform()) * (by_density ? inverse_sizes_[slot] : 1);
                best = key > best_key ? kept : best;
                best_key = std::max(key, best_key);
                slots[kept++] = slot;
            }
        }
        work_ += slots.size();
        slots.resize(kept);
        if (kept > 0) {
            flipped = try_flip(slots[best]) || flipped;
            slots[best] = slots.back();
            slots.pop_back();
        }
    }
    return flipped;
}

void LocalSearch::drop_weakest() {
    // Free terms go before forced ones.
    flip(std::ranges::max(state_.slots(), {}, [&](Slot slot) {
        return std::pair(-static_cast<int>(holds_[slot]), tipping_.excess(slot));
    }));
}

void LocalSearch::descend(bool by_density) {
    while (true) {
        to_drop_.clear();
        to_add_.clear();
        for (const Slot slot : tipping_.tipped()) {
            if (is_free(slot)) {
                (state_.holds(slot) ? to_drop_ : to_add_).push_back(slot);
            }
        }
        if (flip_greedily(to_drop_, false)) {
            continue;
        }
        if (state_.slots().size() > sum_.max_terms) {
            drop_weakest();
        } else if (!flip_greedily(to_add_, by_density)) {
            return;
        }
    }
}

}  // namespace termcover
