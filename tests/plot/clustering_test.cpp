#include "plot/clustering.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>

namespace termcover {
namespace {

using ::testing::DoubleNear;
using ::testing::ElementsAre;
using ::testing::Pointwise;

TEST(Clustering, EqualsAverageLinkageOnCosineDistances) {
    const std::vector<Profile> profiles{
        {{0, 3}, {1, 1}}, {{2, 2}, {3, 5}}, {{0, 4}, {1, 2}, {2, 1}}, {{1, 1}, {3, 1}}, {{2, 1}, {3, 4}}};
    const Dendrogram tree = cluster(profiles, std::vector<double>{0, 1, 2, 3, 4});
    std::vector<double> heights(tree.merges.size());
    std::ranges::transform(tree.merges, heights.begin(), &Dendrogram::Merge::height);
    std::ranges::sort(heights);
    // scipy.cluster.hierarchy.linkage(profiles, "average", "cosine")[:, 2]
    EXPECT_THAT(heights, Pointwise(DoubleNear(1e-6), {0.00916983, 0.03390822, 0.32873675, 0.88896947}));
    EXPECT_THAT(tree.order, ElementsAre(0, 2, 1, 4, 3));
}

TEST(Clustering, KeepsEveryItemWhenProfilesAreEmptyOrEqual) {
    for (const std::size_t count : {0, 1, 2, 30}) {
        std::vector<Profile> profiles(count);
        std::fill_n(profiles.begin(), count / 2, Profile{{7, 1}});
        std::vector<double> rank(count);
        std::iota(rank.begin(), rank.end(), 0);
        EXPECT_THAT(cluster(profiles, rank).order, ::testing::UnorderedElementsAreArray(rank));
    }
}

}  // namespace
}  // namespace termcover
