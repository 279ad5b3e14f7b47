#pragma once

#include <cstdint>
#include <vector>

#include "search/state/pool.hpp"

namespace termcover {

/// The entities of some terms, merged into tiles: the entities of a tile belong to exactly the same terms.
struct Tiles {
    Tiles(const Pool& pool, const Selection& terms);
    /// For terms whose coverage does not count: they get no tiles.
    explicit Tiles(std::size_t term_count);

    SetList<std::uint32_t> of_term;  ///< The tiles that each term shares with another.
    std::vector<std::uint32_t> sizes;
    std::vector<Coverage> coverage;
    std::vector<Coverage> unshared;  ///< For each term, its entities that no other holds.
};

}  // namespace termcover
