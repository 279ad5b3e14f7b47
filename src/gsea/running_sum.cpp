#include "gsea/running_sum.hpp"

#include <cassert>
#include <cmath>

namespace termcover {

std::vector<Weight> weights_of(const RankedList& list) {
    // This leaves 12 digits for a weight, and room for the sum of 8 million.
    constexpr double heaviest = 0x1p40;
    double largest = 0;
    for (const double statistic : list.statistics) {
        largest = std::isfinite(statistic) ? std::max(largest, std::abs(statistic)) : largest;
    }
    std::vector<Weight> weights;
    weights.reserve(list.statistics.size());
    for (const double statistic : list.statistics) {
        const double share = statistic == 0 ? 0 : std::min(1.0, std::abs(statistic) / largest);
        weights.push_back(static_cast<Weight>(std::ceil(heaviest * std::pow(share, list.weight))));
    }
    return weights;
}

std::span<const Rank> RankSet::sorted() {
    // The words of a random set defeat branch prediction. So the empty ones are dropped without a branch,
    // and the others give up their ranks three at a time, whether they have that many or not.
    std::uint32_t* used_end = used_.data();
    for (std::size_t word = 0; word < words_.size(); ++word) {
        *used_end = word;
        used_end += words_[word] != 0 ? 1 : 0;
    }
    Rank* end = sorted_.data();
    for (const std::uint32_t word : std::span(used_.data(), used_end)) {
        std::uint64_t bits = words_[word];
        const auto take_lowest = [&] {
            *end = word * 64 + std::countr_zero(bits | std::uint64_t{1} << 63);
            end += bits != 0 ? 1 : 0;
            bits &= bits - 1;
        };
        do {
            take_lowest();
            take_lowest();
            take_lowest();
        } while (bits != 0);
    }
    return {sorted_.data(), end};
}

RunningSum::RunningSum(std::span<const Weight> weights, std::span<const Rank> members)
    : weights_(weights), members_(members) {
    assert(std::ranges::is_sorted(members));
    Weight total = 0;
    for (const Rank rank : members) {
        total += weights[rank];
    }
    if (total > 0 && members.size() < weights.size()) {
        rise_ = 1 / static_cast<double>(total);
        fall_ = 1 / static_cast<double>(weights.size() - members.size());
    }
}

double RunningSum::score() const {
    double lowest = 0;
    double highest = 0;
    walk([&](Rank, double before, double after) {
        lowest = std::min(lowest, before);
        highest = std::max(highest, after);
    });
    if (std::abs(highest + lowest) < score_tolerance) {
        return 0;
    }
    return highest > -lowest ? highest : lowest;
}

double RunningSum::at(Rank cut) const {
    Weight passed = 0;
    std::size_t count = 0;
    for (; count < members_.size() && members_[count] < cut; ++count) {
        passed += weights_[members_[count]];
    }
    return static_cast<double>(passed) * rise_ - static_cast<double>(cut - count) * fall_;
}

}  // namespace termcover
