#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "termcover/ranking/results.hpp"

namespace termcover {

inline std::string_view id_at(const SetList<char>& ids, std::size_t row) {
    return {ids[row].data(), ids[row].size()};
}

/// Empty where the rows have no ids.
inline std::string_view positive_id(const DatasetResult& dataset, std::size_t positive) {
    return dataset.positive_ids.size() > 0 ? id_at(dataset.positive_ids, positive) : "";
}

/// Empty where the rows have no queries.
inline std::string_view positive_query(const DatasetResult& dataset, std::size_t positive) {
    return dataset.positive_queries.empty() ? std::string_view() : dataset.positive_queries[positive];
}

/// Calls `use` with the ascending positions of each id that has several, in the order of the first ones.
void for_each_repeated_id(const SetList<char>& ids,
                          const std::function<void(std::span<const std::uint32_t>)>& use);

}  // namespace termcover
