// Sorting hashes brings the rows of an id together in a fraction of the time and memory of a hash table.
// A key holds a hash in its upper half, and a row in its lower half.

#include "ranking/ids.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <vector>

#include "ranking/sorting.hpp"

namespace termcover {
namespace {

std::uint32_t row_of(std::uint64_t key) {
    return static_cast<std::uint32_t>(key);
}

/// The keys at the front of a sorted list that share their upper half.
std::span<std::uint64_t> first_group(std::span<std::uint64_t> keys) {
    return {keys.begin(),
            std::find_if(keys.begin(), keys.end(), [&](auto key) { return key >> 32U != keys[0] >> 32U; })};
}

/// Puts the id's first row in place of each hash. Different ids can share a hash.
void replace_hashes(const SetList<char>& ids, std::span<std::uint64_t> keys) {
    while (!keys.empty()) {
        const std::span<std::uint64_t> alike = first_group(keys);
        const auto has_first_id = [&](auto key) {
            return id_at(ids, row_of(key)) == id_at(ids, row_of(keys[0]));
        };
        const std::span same(alike.begin(), std::partition(alike.begin() + 1, alike.end(), has_first_id));
        const std::uint64_t first_row = row_of(*std::min_element(same.begin(), same.end()));
        for (std::uint64_t& key : same) {
            key = first_row << 32U | row_of(key);
        }
        keys = keys.subspan(same.size());
    }
}

}  // namespace

void for_each_repeated_id(const SetList<char>& ids,
                          const std::function<void(std::span<const std::uint32_t>)>& use) {
    std::vector<std::uint64_t> keys(ids.size());
    tbb::parallel_for(std::size_t{0}, ids.size(), [&](std::size_t row) {
        keys[row] = std::hash<std::string_view>()(id_at(ids, row)) << 32U | row;
    });
    sort_ascending(keys);

    constexpr std::size_t part_size = 1 << 14;
    std::vector<std::span<std::uint64_t>> parts;
    for (std::span rest(keys); !rest.empty(); rest = rest.subspan(parts.back().size())) {
        const std::size_t cut = std::min(part_size, rest.size() - 1);
        parts.push_back(rest.first(cut + first_group(rest.subspan(cut)).size()));
    }
    tbb::parallel_for_each(parts, [&](auto part) { replace_hashes(ids, part); });
    sort_ascending(keys);

    std::vector<std::uint32_t> rows;
    for (std::span rest(keys); !rest.empty();) {
        const std::span<std::uint64_t> same = first_group(rest);
        if (same.size() > 1) {
            rows.resize(same.size());
            std::transform(same.begin(), same.end(), rows.begin(), row_of);
            use(rows);
        }
        rest = rest.subspan(same.size());
    }
}

}  // namespace termcover
