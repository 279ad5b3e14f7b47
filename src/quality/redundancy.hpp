#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "quality/claims.hpp"
#include "quality/overlap_tally.hpp"

namespace termcover {

/// A list of tested terms, indexed by the elements of their claims. Threads may share it.
class RedundancyIndex {
public:
    /// `model` must outlive the index.
    RedundancyIndex(const QualityModel& model, std::span<const TermIndex> terms);

private:
    friend class RedundancyRows;

    struct Listed {
        std::uint32_t claim;
        std::uint32_t position;  ///< Of its term in the list.
    };

    const Claims* claims_;
    std::vector<TermIndex> terms_;
    std::vector<Listed> listed_;
    SetList<std::uint32_t> holders_;  ///< By element: positions in `listed_`.
};

/// Works out R between any tested term and the terms of an index, in time that follows their overlaps.
/// Each thread needs its own.
class RedundancyRows {
public:
    struct Cell {
        std::uint32_t position;  ///< In the index's list.
        double redundancy;
    };

    explicit RedundancyRows(const RedundancyIndex& index);

    /// The listed terms that share a claimed element with `term`, but for itself, in no order. Only those
    /// before position `end` count. The result lasts until the next call.
    std::span<const Cell> operator()(TermIndex term, std::uint32_t end = UINT32_MAX);

private:
    const RedundancyIndex* index_;
    OverlapTally tally_;
    std::vector<double> sums_;  ///< By position.
    std::vector<Cell> cells_;
};

}  // namespace termcover
