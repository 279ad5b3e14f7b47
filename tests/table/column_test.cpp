#include <gtest/gtest.h>

#include <optional>
#include <random>

#include "termcover/table/table.hpp"

namespace termcover {
namespace {

TEST(Column, HoldsTextsAsAListWouldWhetherOrNotTheyRepeat) {
    const std::vector<std::optional<std::string>> choices{"a", "a", "a", "", "bc", std::nullopt};
    std::mt19937 random(1);
    for (int round = 0; round < 2000; ++round) {
        std::vector<std::optional<std::string>> expected;
        Column whole("x", ColumnType::text);
        for (int block = 0; block < 2; ++block) {
            Column part("x", ColumnType::text);
            for (std::size_t left = random() % 4; left > 0; --left) {
                const auto& text = expected.emplace_back(choices[random() % choices.size()]);
                text ? part.add_text(*text) : part.add_missing();
            }
            whole.append(part);
        }
        ASSERT_EQ(whole.size(), expected.size());
        for (std::size_t row = 0; row < expected.size(); ++row) {
            ASSERT_EQ(whole.is_missing(row), !expected[row]);
            ASSERT_EQ(whole.text(row), expected[row].value_or(""));
        }
    }
}

}  // namespace
}  // namespace termcover
