#include "gsea/chain.hpp"

#include <algorithm>
#include <cassert>

namespace termcover {
namespace {

/// What the height at a cut depends on.
struct Sums {
    Weight total = 0;
    Weight before = 0;        ///< The weight of the members before the cut.
    std::int64_t misses = 0;  ///< The ranks before the cut that are no members.

    Sums operator+(const Sums& other) const {
        return {total + other.total, before + other.before, misses + other.misses};
    }
    Sums operator-(const Sums& other) const {
        return {total - other.total, before - other.before, misses - other.misses};
    }
    Sums operator&(std::int64_t mask) const { return {total & mask, before & mask, misses & mask}; }
};

/// All bits set if `condition` holds. Half the swaps are accepted, so a branch would be mispredicted often.
std::int64_t mask_of(bool condition) {
    return -static_cast<std::int64_t>(condition);
}

}  // namespace

void Chain::step(Particle& particle, double level) {
    assert(particle.height > level);
    // A step has a fixed cost, so small sets afford several sweeps. They need them, as their scores are
    // higher.
    const std::size_t sweeps = 1 + 64 / particle.members.size();
    for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
        set_.clear();
        move_members(particle, level);
    }
    move_cut(particle, level);
}

void Chain::move_members(Particle& particle, double level) {
    const Rank length = weights_.size();
    const Rank cut = particle.cut;
    const double fall = 1 / static_cast<double>(length - particle.members.size());
    const auto part_of = [cut, weights = weights_](Rank rank) {
        const std::int64_t is_before = mask_of(rank < cut);
        return Sums{weights[rank], weights[rank] & is_before, is_before};
    };
    Sums sums{.misses = cut};
    for (const Rank member : particle.members) {
        sums = sums + part_of(member);
        set_.flip(member);
    }

    // Each member tries one swap. Far in the tail, most swaps across the cut are refused, so a quarter of
    // them stay on their side. The label of a member says nothing of its rank, so both kinds are symmetric.
    SplitMix random = random_;
    std::uint32_t turn = random.below(4);
    for (Rank& member : particle.members) {
        Rank first = 0;
        Rank end = length;
        if (++turn % 4 == 0) {
            first = cut & mask_of(member >= cut);
            end = cut + ((length - cut) & mask_of(member >= cut));
        }
        const Rank other = first + random.below(end - first);
        const Sums change = part_of(other) - part_of(member);
        const Sums next = sums + change;
        const double needed =
            (level + static_cast<double>(next.misses) * fall) * static_cast<double>(next.total);
        const std::int64_t accepted =
            mask_of(static_cast<double>(next.before) > needed) & mask_of(!set_.contains(other));
        sums = sums + (change & accepted);
        const Rank chosen = member ^ ((member ^ other) & accepted);
        set_.flip(member);
        set_.flip(chosen);
        member = chosen;
    }
    random_ = random;
}

void Chain::move_cut(Particle& particle, double level) {
    const std::span<const Rank> members = set_.sorted();
    const RunningSum sum(weights_, members);
    const auto falls_per_unit = static_cast<double>(weights_.size() - members.size());

    // The sum only falls between members, so the high cuts of each stretch are its first ones.
    high_cuts_before_.resize(members.size() + 2);
    std::size_t stretch = 0;
    Rank start = 0;
    double height = 0;
    const auto close_stretch = [&](Rank end) {
        const auto high = static_cast<std::int64_t>((height - level) * falls_per_unit + 1);
        high_cuts_before_[stretch + 1] =
            high_cuts_before_[stretch] + std::clamp<std::int64_t>(high, 0, end - start);
        ++stretch;
        start = end;
    };
    sum.walk([&](Rank rank, double, double after) {
        close_stretch(rank + 1);
        height = after;
    });
    close_stretch(weights_.size() + 1);

    particle.score = sum.score();
    particle.high_cuts = high_cuts_before_.back();
    const Rank chosen = random_.below(particle.high_cuts);
    stretch = std::ranges::upper_bound(high_cuts_before_, chosen) - high_cuts_before_.begin() - 1;
    particle.cut = (stretch == 0 ? 0 : members[stretch - 1] + 1) + chosen - high_cuts_before_[stretch];
    particle.height = sum.at(particle.cut);
}

}  // namespace termcover
