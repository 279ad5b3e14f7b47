#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "termcover/study/study.hpp"

namespace termcover {

/// A position in a ranked list, from 0 at the top.
using Rank = std::uint32_t;

/// Weights are whole numbers, so a sum stays exact however often members join and leave it.
using Weight = std::int64_t;

/// Scores that differ by less than this are one score, reached with different rounding.
constexpr double score_tolerance = 1e-12;

/// The weight of each rank. An infinite statistic weighs as much as the largest finite one.
std::vector<Weight> weights_of(const RankedList& list);

/// A set of ranks as a bitmap, which sorts them in linear time.
class RankSet {
public:
    explicit RankSet(std::size_t length)
        : words_(length / 64 + 1), used_(length / 64 + 2), sorted_(length + 2) {}

    bool contains(Rank rank) const { return ((words_[rank / 64] >> (rank % 64)) & 1) != 0; }
    void flip(Rank rank) { words_[rank / 64] ^= std::uint64_t{1} << (rank % 64); }
    void clear() { std::ranges::fill(words_, 0); }

    /// The ranks in ascending order, valid until the next call.
    std::span<const Rank> sorted();

private:
    std::vector<std::uint64_t> words_;
    std::vector<std::uint32_t> used_;
    std::vector<Rank> sorted_;
};

/// The running sum of a set: it rises by a member's share of the set's weight, and falls by an equal step
/// at every other rank, so that it ends at 0. A set of no weight, or of the whole list, stays at 0.
class RunningSum {
public:
    /// `members` ascend. Both spans must outlive the object.
    RunningSum(std::span<const Weight> weights, std::span<const Rank> members);

    /// Calls `visit(rank, before, after)` for each member, with the sum on either side of it.
    template <class Visit>
    void walk(const Visit& visit) const {
        Weight passed = 0;
        double risen = 0;
        Rank members_passed = 0;
        for (const Rank rank : members_) {
            const double fallen = (rank - members_passed++) * fall_;
            const double before = risen - fallen;
            passed += weights_[rank];
            risen = static_cast<double>(passed) * rise_;
            visit(rank, before, risen - fallen);
        }
    }

    /// The enrichment score: the value farthest from 0, or 0 if it is as far on both sides.
    double score() const;

    /// The sum over the ranks before `cut`.
    double at(Rank cut) const;

private:
    std::span<const Weight> weights_;
    std::span<const Rank> members_;
    double rise_ = 0;
    double fall_ = 0;
};

}  // namespace termcover
