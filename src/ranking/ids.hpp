#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "termcover/core/set_list.hpp"

namespace termcover {

inline std::string_view id_at(const SetList<char>& ids, std::size_t row) {
    return {ids[row].data(), ids[row].size()};
}

/// Calls `use` with the ascending positions of each id that has several, in the order of the first ones.
void for_each_repeated_id(const SetList<char>& ids,
                          const std::function<void(std::span<const std::uint32_t>)>& use);

}  // namespace termcover
