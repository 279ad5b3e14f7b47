#include "quality/redundancy.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace termcover {
namespace {

/// Adding any magnitude to this, even 0, clears its sign and changes nothing else.
constexpr double untouched = -0.0;

}  // namespace

RedundancyIndex::RedundancyIndex(const QualityModel& model, std::span<const TermIndex> terms)
    : claims_(&model.claims()), terms_(terms.begin(), terms.end()) {
    SetList<std::uint32_t> elements;
    for (std::uint32_t position = 0; position < terms.size(); ++position) {
        const TermIndex term = terms[position];
        for (std::uint32_t claim = claims_->first(term); claim < claims_->first(term + 1); ++claim) {
            listed_.push_back({claim, position});
            elements.push_back(claims_->elements(claim));
        }
    }
    holders_ = elements.inverted<std::uint32_t>(claims_->element_count());
}

RedundancyRows::RedundancyRows(const RedundancyIndex& index)
    : index_(&index),
      tally_(index.listed_.size()),
      sums_(index.terms_.size(), untouched),
      cells_(index.terms_.size() + 1) {}

std::span<const RedundancyRows::Cell> RedundancyRows::operator()(TermIndex term, std::uint32_t end) {
    std::size_t count = 0;
    const Claims& claims = *index_->claims_;
    const auto first_left_out = static_cast<std::uint32_t>(
        std::ranges::lower_bound(index_->listed_, end, {}, &RedundancyIndex::Listed::position) -
        index_->listed_.begin());
    for (std::uint32_t claim = claims.first(term); claim < claims.first(term + 1); ++claim) {
        for (const std::uint32_t element : claims.elements(claim)) {
            const std::span<const std::uint32_t> holders = index_->holders_[element];
            tally_.add(end == UINT32_MAX
                           ? holders
                           : std::span(holders.begin(), std::ranges::lower_bound(holders, first_left_out)),
                       1);
        }
        tally_.drain([&](std::uint32_t listed, std::uint32_t shared) {
            const auto [other, position] = index_->listed_[listed];
            if (other == claim) {
                return;
            }
            cells_[count].position = position;  // No branch: a first touch is unpredictable.
            count += static_cast<std::size_t>(std::signbit(sums_[position]));
            sums_[position] += std::abs(claims.redundancy(claim, other, shared));
        });
    }
    const std::span<Cell> row = std::span(cells_).first(count);
    for (Cell& cell : row) {
        cell.redundancy = std::exchange(sums_[cell.position], untouched);
    }
    return row;
}

}  // namespace termcover
