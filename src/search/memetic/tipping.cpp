#include "search/memetic/tipping.hpp"

#include <bit>
#include <boost/endian/conversion.hpp>

#include "core/vectorised.hpp"

namespace termcover {
namespace {

constexpr std::size_t marks_in_word = sizeof(std::uint64_t);

TERMCOVER_VECTORISED void mark_tipped(const double* overlaps, const double* points, const std::uint8_t* held,
                                      std::uint8_t* __restrict tipped, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        tipped[i] = static_cast<std::uint8_t>(overlaps[i] < points[i]) ^ held[i];
    }
}

}  // namespace

TippingPoints::TippingPoints(const CoverState& state, const Scalarisation& sum)
    : state_(state),
      // Overlap also takes hits away from a term: about one, at most, for each unit of R.
      slope_(2 * sum.w_r + sum.w_u),
      points_(state.set().size()),
      is_watched_(state.set().size() + marks_in_word) {}

void TippingPoints::watch_around(Slot slot) {
    watches_all_ = watches_all_ || state_.set().neighbours(slot).empty();
    flipped_.push_back(slot);
}

void TippingPoints::watch(Slot slot) {
    if (has_tipped(slot) && is_watched_[slot] == 0) {
        is_watched_[slot] = 1;
        watched_.push_back(slot);
    }
}

void TippingPoints::scan_all() {
    std::uint8_t* const marks = is_watched_.data();
    mark_tipped(state_.overlaps().data(), points_.data(), state_.held().data(), marks, points_.size());
    watched_.clear();
    // Few terms have tipped, so the marks are read a word at a time.
    for (std::size_t first = 0; first < points_.size(); first += marks_in_word) {
        for (std::uint64_t word = boost::endian::load_little_u64(marks + first); word != 0;
             word &= word - 1) {
            watched_.push_back(first + std::countr_zero(word) / 8);
        }
    }
}

std::span<const Slot> TippingPoints::tipped() {
    if (watches_all_) {
        scan_all();
    } else {
        std::erase_if(watched_, [&](Slot slot) {
            is_watched_[slot] = static_cast<std::uint8_t>(has_tipped(slot));
            return is_watched_[slot] == 0;
        });
        for (const Slot slot : flipped_) {
            for (const Slot neighbour : state_.set().neighbours(slot)) {
                watch(neighbour);
            }
        }
    }
    watches_all_ = false;
    flipped_.clear();
    return watched_;
}

}  // namespace termcover
