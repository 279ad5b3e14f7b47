#include "search/state/cover_state.hpp"

#include <cassert>
namespace termcover {

CoverState::CoverState(const WorkingSet& set)
    : set_(&set),
      sums_(set.pool().empty_cover()),
      held_(set.size()),
      position_(set.size()),
      overlaps_(set.size()),
      tile_holders_(set.tiles().sizes.size()) {}

Solution CoverState::solution() const {
    Selection terms(slots_.size());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        terms[i] = set_->term(slots_[i]);
    }
    return {std::move(terms), sums_};
}

Sums CoverState::contribution(Slot slot) const {
    const Tiles& tiles = set_->tiles();
    const std::uint32_t itself = held_[slot];
    Coverage alone = tiles.unshared[slot];
    for (const std::uint32_t tile : tiles.of_term[slot]) {
        alone.add(tiles.coverage[tile], static_cast<int>(tile_holders_[tile] == itself));
    }
    return term_sums(set_->score(slot), overlaps_[slot], alone);
}

Sums CoverState::flip(Slot slot) {
    const Tiles& tiles = set_->tiles();
    const std::uint32_t itself = held_[slot];
    const int sign = holds(slot) ? -1 : 1;
    Coverage alone = tiles.unshared[slot];
    for (const std::uint32_t tile : tiles.of_term[slot]) {
        alone.add(tiles.coverage[tile], static_cast<int>(tile_holders_[tile] == itself));
        tile_holders_[tile] += sign;
    }
    const Sums change = term_sums(set_->score(slot), overlaps_[slot], alone);
    sums_ = plus(sums_, sign, change);
    set_->add_row(slot, sign, overlaps_);

    if (holds(slot)) {
        assert(slots_[position_[slot]] == slot);
        position_[slots_.back()] = position_[slot];
        slots_[position_[slot]] = slots_.back();
        slots_.pop_back();
    } else {
        position_[slot] = slots_.size();
        slots_.push_back(slot);
    }
    held_[slot] ^= 1;
    assert(sums_.terms == slots_.size());
    return change;
}

void CoverState::assign(const Selection& terms) {
    std::vector<std::uint8_t> wanted(held_.size());
    for (const Slot slot : set_->slots_of(terms)) {
        wanted[slot] = 1;
    }
    for (Slot slot = 0; slot < wanted.size(); ++slot) {
        if (wanted[slot] != held_[slot]) {
            flip(slot);
        }
    }
}

}  // namespace termcover
