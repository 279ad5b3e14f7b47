#include "search/memetic/min_cut.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace termcover {
namespace {

double cost_of(unsigned chosen, const std::vector<double>& costs, const std::vector<Bond>& bonds) {
    double sum = 0;
    for (std::size_t item = 0; item < costs.size(); ++item) {
        sum += (chosen >> item & 1U) * costs[item];
    }
    for (const Bond& bond : bonds) {
        sum += ((chosen >> bond.a ^ chosen >> bond.b) & 1U) * bond.cost;
    }
    return sum;
}

TEST(MinCut, FindsTheCheapestChoiceInGroupsThatStandAlone) {
    std::mt19937 random(1);
    for (int draw = 0; draw < 100; ++draw) {
        std::vector<double> costs(9);
        std::ranges::generate(costs, [&] { return static_cast<double>(random() % 21) - 10; });
        std::vector<Bond> bonds;
        for (int bond = 0; bond < 8; ++bond) {
            const std::uint32_t a = 1 + random() % 8;
            bonds.push_back(
                {a, static_cast<std::uint32_t>(random() % a), static_cast<double>(1 + random() % 6)});
        }
        double least = 0;
        for (unsigned chosen = 0; chosen < 1U << costs.size(); ++chosen) {
            least = std::min(least, cost_of(chosen, costs, bonds));
        }
        double sum_of_groups = 0;
        for (const std::vector<std::uint32_t>& group : cheapest_groups(costs, bonds)) {
            unsigned chosen = 0;
            for (const std::uint32_t item : group) {
                chosen |= 1U << item;
            }
            sum_of_groups += cost_of(chosen, costs, bonds);
        }
        EXPECT_EQ(sum_of_groups, least);
    }
}

}  // namespace
}  // namespace termcover
