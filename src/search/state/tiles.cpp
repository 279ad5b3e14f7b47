#include "search/state/tiles.hpp"

#include <cassert>
namespace termcover {
namespace {

constexpr std::uint32_t none = -1;

/// A set of entities that no term so far has told apart.
struct Part {
    std::uint32_t holders = 0;
    std::uint32_t split_by = none;
    std::uint32_t split_into = 0;
    std::uint32_t tile = none;
    std::uint32_t first_entity = 0;
};

}  // namespace

Tiles::Tiles(std::size_t term_count) : unshared(term_count) {
    while (of_term.size() < term_count) {
        of_term.push_back({});
    }
}

Tiles::Tiles(const Pool& pool, const Selection& terms) : unshared(terms.size()) {
    // Partition refinement: each term splits its own entities off every part that it touches.
    std::vector<Part> parts(1);
    std::vector<std::uint32_t> part_of(pool.model().entity_count());
    for (std::uint32_t term = 0; term < terms.size(); ++term) {
        for (const EntityIndex entity : pool.members(terms[term])) {
            const std::uint32_t old = part_of[entity];
            if (parts[old].split_by != term) {
                parts[old].split_by = term;
                parts[old].split_into = parts.size();
                parts.push_back({.holders = parts[old].holders + 1});
            }
            part_of[entity] = parts[old].split_into;
        }
    }

    std::vector<std::uint32_t> shared;
    for (std::uint32_t term = 0; term < terms.size(); ++term) {
        shared.clear();
        for (const EntityIndex entity : pool.members(terms[term])) {
            Part& part = parts[part_of[entity]];
            assert(part.holders > 0);
            if (part.holders == 1) {
                unshared[term].add(pool.coverage(entity));
                continue;
            }
            if (part.tile == none) {
                part = {.holders = part.holders,
                        .split_by = term,
                        .tile = static_cast<std::uint32_t>(sizes.size()),
                        .first_entity = static_cast<std::uint32_t>(entity)};
                sizes.push_back(0);
                coverage.emplace_back();
            }
            if (part.split_by == term) {  // The first term that holds the tile counts its entities.
                ++sizes[part.tile];
                coverage[part.tile].add(pool.coverage(entity));
            }
            if (part.first_entity == entity) {
                shared.push_back(part.tile);
            }
        }
        of_term.push_back(shared);
    }
}

}  // namespace termcover
