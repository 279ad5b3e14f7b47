#include "plot/clustering.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace termcover {
namespace {

/// The distances as a square matrix, row after row. Profiles are sparse, so the work goes by shared features.
std::vector<float> cosine_distances(std::span<const Profile> profiles) {
    const std::size_t count = profiles.size();
    std::vector<Profile> by_feature;
    for (std::uint32_t item = 0; item < count; ++item) {
        double squares = 0;
        for (const Feature& feature : profiles[item]) {
            squares += feature.value * feature.value;
        }
        for (const Feature& feature : profiles[item]) {
            by_feature.resize(std::max<std::size_t>(by_feature.size(), feature.position + 1));
            by_feature[feature.position].push_back(
                {item, static_cast<float>(feature.value / std::sqrt(squares))});
        }
    }
    std::vector<float> distances(count * count, 1);
    for (const Profile& holders : by_feature) {
        for (const Feature& a : holders) {
            for (const Feature& b : holders) {
                distances[a.position * count + b.position] -= a.value * b.value;
            }
        }
    }
    return distances;
}

struct Cluster {
    std::size_t node = 0;
    double size = 1;
    double mean_rank = 0;
};

/// The nearest-neighbour chain, which takes quadratic time. Leaves are numbered as the items are.
std::vector<Dendrogram::Merge> link_averages(std::vector<float> distances, std::span<const double> rank) {
    const std::size_t count = rank.size();
    std::vector<Cluster> clusters;
    for (std::size_t item = 0; item < count; ++item) {
        clusters.push_back({item, 1, rank[item]});
    }
    std::vector<std::size_t> alive(count);
    std::iota(alive.begin(), alive.end(), 0);
    std::vector<std::size_t> chain;
    std::vector<Dendrogram::Merge> merges;
    while (alive.size() > 1) {
        if (chain.empty()) {
            chain.push_back(alive.front());
        }
        const std::size_t a = chain.back();
        float* const from_a = &distances[a * count];
        // On a tie the previous link wins. Otherwise the chain could circle among equally near clusters.
        const std::size_t previous = chain.size() > 1 ? chain[chain.size() - 2] : a;
        std::size_t b = previous;
        for (const std::size_t other : alive) {
            if (other != a && (b == a || from_a[other] < from_a[b])) {
                b = other;
            }
        }
        if (std::ranges::find(chain, b) == chain.end()) {
            chain.push_back(b);
            continue;
        }
        std::erase_if(chain, [&](std::size_t link) { return link == a || link == b; });
        std::erase(alive, b);
        const auto ordered = std::minmax(clusters[a], clusters[b], [](const Cluster& x, const Cluster& y) {
            return std::pair(x.mean_rank, x.node) < std::pair(y.mean_rank, y.node);
        });
        merges.push_back({ordered.first.node, ordered.second.node, std::max(from_a[b], 0.0F)});
        const double share = clusters[b].size / (clusters[a].size + clusters[b].size);
        for (const std::size_t other : alive) {
            from_a[other] += static_cast<float>(share * (distances[b * count + other] - from_a[other]));
            distances[other * count + a] = from_a[other];
        }
        clusters[a] = {count + merges.size() - 1, clusters[a].size + clusters[b].size,
                       std::lerp(clusters[a].mean_rank, clusters[b].mean_rank, share)};
    }
    return merges;
}

}  // namespace

Dendrogram cluster(std::span<const Profile> profiles, std::span<const double> rank) {
    const std::size_t count = profiles.size();
    if (count == 0) {
        return {};
    }
    assert(rank.size() == count);
    Dendrogram tree{.merges = link_averages(cosine_distances(profiles), rank)};
    assert(tree.merges.size() == count - 1);
    std::vector<std::size_t> renumbered(count + tree.merges.size());
    std::iota(renumbered.begin(), renumbered.end(), 0);
    for (std::vector<std::size_t> waiting{renumbered.size() - 1}; !waiting.empty();) {
        const std::size_t node = waiting.back();
        waiting.pop_back();
        if (node < count) {
            renumbered[node] = tree.order.size();
            tree.order.push_back(node);
        } else {
            waiting.insert(waiting.end(),
                           {tree.merges[node - count].second, tree.merges[node - count].first});
        }
    }
    for (Dendrogram::Merge& merge : tree.merges) {
        merge = {renumbered[merge.first], renumbered[merge.second], merge.height};
    }
    return tree;
}

}  // namespace termcover
