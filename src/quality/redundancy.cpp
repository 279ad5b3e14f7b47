#include "quality/redundancy.hpp"

#include <algorithm>

namespace termcover {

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
    : index_(&index), tally_(index.listed_.size()), cell_of_(index.terms_.size()) {}

std::span<const RedundancyRows::Cell> RedundancyRows::operator()(TermIndex term, std::uint32_t end) {
    for (const Cell& cell : cells_) {
        cell_of_[cell.position] = 0;
    }
    cells_.clear();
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
            if (cell_of_[position] == 0) {
                cells_.push_back({position, 0});
                cell_of_[position] = cells_.size();
            }
            cells_[cell_of_[position] - 1].redundancy += claims.redundancy(claim, other, shared);
        });
    }
    return cells_;
}

}  // namespace termcover
