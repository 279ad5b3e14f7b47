#include "proof/quadratic_problem.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/in_parallel.hpp"
#include "quality/redundancy.hpp"

namespace termcover {
namespace {

constexpr std::size_t batch_size = 32;

/// Elements that the same claims hold, merged. One that a single claim holds is in no tile.
struct Tiling {
    explicit Tiling(const SetList<std::uint32_t>& holders_of_element) {
        const auto by_content = [](std::span<const std::uint32_t> a, std::span<const std::uint32_t> b) {
            return std::ranges::lexicographical_compare(a, b);
        };
        std::map<std::span<const std::uint32_t>, std::size_t, decltype(by_content)> tile_with;
        for (std::size_t element = 0; element < holders_of_element.size(); ++element) {
            if (const auto own = holders_of_element[element]; own.size() > 1) {
                const auto [entry, is_new] = tile_with.try_emplace(own, sizes.size());
                if (is_new) {
                    holders.push_back(own);
                    sizes.push_back(0);
                }
                ++sizes[entry->second];
            }
        }
    }

    SetList<std::uint32_t> holders;
    std::vector<float> sizes;
};

}  // namespace

QuadraticProblem::QuadraticProblem(const QualityModel& model, const Candidates& candidates, double bonus) {
    const double w_r = model.options().weights().w_r;
    const RedundancyIndex taken(model, candidates.included);
    RedundancyRows overlaps(taken);
    for (const TermIndex term : candidates.terms) {
        double gain = bonus - model.term_score(term);
        for (const RedundancyRows::Cell& cell : overlaps(term)) {
            gain -= 2 * w_r * cell.redundancy;
        }
        if (gain > 0 && std::ranges::count(candidates.included, term) == 0) {
            terms_.push_back(term);
            gains_.push_back(gain);
        }
    }

    const RedundancyIndex index(model, terms_);
    penalties_.resize(size() * size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, size(), batch_size), [&](const auto& positions) {
        RedundancyRows rows(index);
        for (std::size_t position = positions.begin(); position < positions.end(); ++position) {
            for (const RedundancyRows::Cell& cell : rows(terms_[position])) {
                penalties_[position * size() + cell.position] = 2 * w_r * cell.redundancy;
            }
        }
    });
    find_stakes(model.claims(), w_r);
}

void QuadraticProblem::find_stakes(const Claims& claims, double w_r) {
    std::vector<std::uint32_t> listed;
    std::vector<std::uint32_t> owner;
    SetList<std::uint32_t> elements;
    for (std::uint32_t position = 0; position < size(); ++position) {
        for (std::uint32_t claim = claims.first(terms_[position]); claim < claims.first(terms_[position] + 1);
             ++claim) {
            listed.push_back(claim);
            owner.push_back(position);
            elements.push_back(claims.elements(claim));
        }
    }
    const SetList<std::uint32_t> holders = elements.inverted<std::uint32_t>(claims.element_count());
    const Tiling tiling(holders);
    const SetList<std::uint32_t> tiles_of = tiling.holders.inverted<std::uint32_t>(listed.size());
    tile_sizes_ = tiling.sizes;

    const auto stakes_of = [&](std::size_t first, std::size_t last) {
        OverlapTally tally(listed.size());
        std::vector<float> penalty_for_each_hit(listed.size());
        std::vector<std::vector<Stake>> stakes(last - first);
        for (std::size_t own = std::ranges::lower_bound(owner, first) - owner.begin();
             own < owner.size() && owner[own] < last; ++own) {
            const std::uint32_t position = owner[own];
            for (const std::uint32_t tile : tiles_of[own]) {
                tally.add(tiling.holders[tile], static_cast<std::uint32_t>(tile_sizes_[tile]));
            }
            tally.drain([&](std::uint32_t other, std::uint32_t shared) {
                const bool can_coexist =
                    penalties(position)[owner[other]] < std::min(gains_[position], gains_[owner[other]]);
                penalty_for_each_hit[other] =
                    can_coexist && claims.is_weaker(listed[own], listed[other])
                        ? 2 * w_r * claims.redundancy(listed[own], listed[other], shared) / shared
                        : HUGE_VAL;
            });
            for (const std::uint32_t tile : tiles_of[own]) {
                float least = HUGE_VALF;
                for (const std::uint32_t other : tiling.holders[tile]) {
                    least = std::min(least, penalty_for_each_hit[other]);
                }
                stakes[position - first].push_back({tile, least * tile_sizes_[tile]});
            }
        }
        return stakes;
    };
    in_batches(size(), batch_size, stakes_of, [&](const std::vector<std::vector<Stake>>& batch) {
        for (const std::vector<Stake>& stakes : batch) {
            stakes_.push_back(stakes);
        }
    });
}

}  // namespace termcover
