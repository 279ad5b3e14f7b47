#include "search/walker.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/vectorised.hpp"

namespace termcover {
namespace {

TERMCOVER_VECTORISED void mark_tipped(const double* overlaps, const double* tipping_points,
                                      const std::uint8_t* held, std::uint8_t* __restrict tipped,
                                      std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        tipped[i] = static_cast<std::uint8_t>(overlaps[i] < tipping_points[i]) ^ held[i];
    }
}

}  // namespace

Walker::Walker(const Task& task, const WorkingSet& set, const TradeOff& trade_off, Random& random)
    : task_(task),
      trade_off_(trade_off),
      random_(random),
      state_(set),
      tipping_points_(set.size()),
      holds_(set.size(), Hold::free),
      tipped_(set.size()) {
    for (Slot slot = 0; slot < set.size(); ++slot) {
        inverse_sizes_.push_back(1.0F / static_cast<float>(task.pool.members(set.term(slot)).size()));
    }
}

void Walker::restart_from(const Selection& terms, const Bans& bans) {
    state_.assign(terms);
    for (Slot slot = 0; slot < holds_.size(); ++slot) {
        const bool banned = std::binary_search(bans.begin(), bans.end(), state_.set().term(slot));
        holds_[slot] = banned ? Hold::fixed : Hold::free;
    }
    for (const Slot slot : state_.set().slots_of(task_.included)) {
        holds_[slot] = Hold::fixed;
    }
    do {
        keep();
        for (Slot slot = 0; slot < holds_.size(); ++slot) {
            set_tipping_point(slot, trade_off_(state_.contribution(slot)));
        }
        descend(false);
    } while (!journal_.empty());
}

void Walker::force(Slot slot) {
    if (holds_[slot] == Hold::free) {
        flip(slot);
        holds_[slot] = Hold::forced;
        forced_.push_back(slot);
    }
}

void Walker::repair() {
    const bool by_density = random_.chance(0.5);
    descend(by_density);
    bool unsettled = state_.slots().size() > task_.max_terms();
    for (const Slot slot : forced_) {
        holds_[slot] = Hold::free;
        unsettled = unsettled || promise(slot) > 0;
    }
    forced_.clear();
    if (unsettled) {
        descend(by_density);
    }
}

void Walker::undo() {
    // A term that was flipped twice is back already.
    std::ranges::sort(journal_);
    for (std::size_t i = 0; i < journal_.size(); ++i) {
        if (i + 1 < journal_.size() && journal_[i] == journal_[i + 1]) {
            ++i;
        } else {
            set_tipping_point(journal_[i], trade_off_(state_.flip(journal_[i])));
        }
    }
    journal_.clear();
}

void Walker::flip(Slot slot) {
    set_tipping_point(slot, trade_off_(state_.flip(slot)));
    journal_.push_back(slot);
}

void Walker::set_tipping_point(Slot slot, double contribution) {
    // Overlap also takes hits away from a term, about one for each unit of R at most.
    tipping_points_[slot] = state_.overlaps()[slot] - contribution / (2 * trade_off_.w_r + trade_off_.w_u);
}

bool Walker::try_flip(Slot slot) {
    const double contribution = trade_off_(state_.contribution(slot));
    // A term that gains nothing goes, so ties give the smaller cover and the descent cannot cycle.
    if (state_.holds(slot) == (contribution < -task_.pool.resolution())) {
        set_tipping_point(slot, contribution);
        return false;
    }
    flip(slot);
    return true;
}

double Walker::promise(Slot slot) const {
    const double room = tipping_points_[slot] - state_.overlaps()[slot];
    return state_.holds(slot) ? -room : room;
}

void Walker::find_tipped() {
    mark_tipped(state_.overlaps().data(), tipping_points_.data(), state_.held().data(), tipped_.data(),
                tipped_.size());
    to_drop_.clear();
    to_add_.clear();
    for (Slot slot = 0; slot < tipped_.size(); ++slot) {
        const void* found = std::memchr(&tipped_[slot], 1, tipped_.size() - slot);
        if (found == nullptr) {
            break;
        }
        slot = static_cast<const std::uint8_t*>(found) - tipped_.data();
        if (holds_[slot] == Hold::free) {
            (state_.holds(slot) ? to_drop_ : to_add_).push_back(slot);
        }
    }
}

bool Walker::flip_greedily(std::vector<Slot>& slots, bool by_density) {
    bool flipped = false;
    while (!slots.empty() && (state_.holds(slots.front()) || state_.slots().size() < task_.max_terms())) {
        std::size_t kept = 0;
        std::size_t best = 0;
        double best_key = -1;
        for (const Slot slot : slots) {
            if (const double gain = promise(slot); gain >= 0) {
                const double key = gain * (0.5 + random_.uniform()) * (by_density ? inverse_sizes_[slot] : 1);
                best = key > best_key ? kept : best;
                best_key = std::max(key, best_key);
                slots[kept++] = slot;
            }
        }
        slots.resize(kept);
        if (kept > 0) {
            flipped = try_flip(slots[best]) || flipped;
            slots[best] = slots.back();
            slots.pop_back();
        }
    }
    return flipped;
}

void Walker::drop_weakest() {
    const Slot weakest = std::ranges::max(state_.slots(), {}, [&](Slot slot) {
        return std::pair(-static_cast<int>(holds_[slot]), promise(slot));
    });
    flip(weakest);
}

void Walker::descend(bool by_density) {
    while (true) {
        find_tipped();
        if (flip_greedily(to_drop_, false)) {
            continue;
        }
        if (state_.slots().size() > task_.max_terms()) {
            drop_weakest();
        } else if (!flip_greedily(to_add_, by_density)) {
            return;
        }
    }
}

}  // namespace termcover
