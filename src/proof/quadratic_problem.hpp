#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "termcover/enrichment/candidates.hpp"
#include "termcover/quality/model.hpp"

namespace termcover {

/// The choice of a cover when w_u = w_c = 0: take the terms that maximise the sum of their gains, less a
/// penalty for each pair. The included terms are taken already, and only terms that can still pay are listed.
class QuadraticProblem {
public:
    /// A term's part in a tile, which is a group of hits that the same terms claim.
    struct Stake {
        std::uint32_t tile;
        /// The least that the term pays for this tile if a stronger term that it can stand beside holds the
        /// tile too. It is infinite if there is no such term.
        float cap;
    };

    /// `bonus` is added to the gain of each term.
    QuadraticProblem(const QualityModel& model, const Candidates& candidates, double bonus);

    std::size_t size() const { return terms_.size(); }
    TermIndex term(std::size_t position) const { return terms_[position]; }
    std::span<const double> gains() const { return gains_; }
    /// 2 · w_r · R between one term and each of the others.
    std::span<const double> penalties(std::size_t position) const {
        return std::span(penalties_).subspan(position * size(), size());
    }

    std::span<const Stake> stakes(std::size_t position) const { return stakes_[position]; }
    /// The number of hits in each tile.
    std::span<const float> tile_sizes() const { return tile_sizes_; }

private:
    void find_stakes(const Claims& claims, double w_r);

    std::vector<TermIndex> terms_;
    std::vector<double> gains_;
    std::vector<double> penalties_;
    SetList<Stake> stakes_;
    std::vector<float> tile_sizes_;
};

}  // namespace termcover
