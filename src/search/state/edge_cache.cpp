#include "search/state/edge_cache.hpp"

#include <functional>

namespace termcover {

EdgeCache::EdgeCache(const QualityModel& model, std::span<const TermIndex> terms, Grid grid)
    : terms_(terms.begin(), terms.end()),
      grid_(grid),
      index_(model, terms),
      rows_([this] { return RedundancyRows(index_); }),
      is_known_(terms.size()),
      edges_(terms.size()) {}

std::span<const Edge> EdgeCache::operator[](std::size_t position) const {
    std::call_once(is_known_[position], [&] {
        const auto cells = rows_.local()(terms_[position]);
        edges_[position].reserve(cells.size());
        for (const RedundancyRows::Cell& cell : cells) {
            edges_[position].push_back({cell.position, grid_.redundancy(cell.redundancy)});
        }
    });
    return edges_[position];
}

}  // namespace termcover
