#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace termcover {

/// A binary tree over n leaves. Nodes 0 to n - 1 are the leaves in `order`, and merge i is node n + i.
struct Dendrogram {
    struct Merge {
        std::size_t first = 0;
        std::size_t second = 0;
        double height = 0;
    };

    std::vector<std::size_t> order;  ///< The clustered items, from the first leaf to the last.
    std::vector<Merge> merges;       ///< Children come before their parents.
};

/// One entry of a profile that is not zero.
struct Feature {
    std::uint32_t position = 0;
    float value = 0;
};

using Profile = std::vector<Feature>;

/// Average linkage on the cosine distance. At each fork, the branch of lower mean `rank` comes first.
Dendrogram cluster(std::span<const Profile> profiles, std::span<const double> rank);

}  // namespace termcover
