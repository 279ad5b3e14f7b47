#include "input/id_pool.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <numeric>

namespace termcover {

std::size_t TextHash::operator()(std::string_view text) const {
    return XXH3_64bits(text.data(), text.size());
}

std::uint32_t IdPool::add(std::string_view id) {
    return numbers_
        .lazy_emplace(id,
                      [&](const auto& construct) {
                          const auto number = static_cast<std::uint32_t>(ids_.size());
                          construct(ids_.emplace_back(id), number);
                      })
        ->second;
}

std::optional<std::uint32_t> IdPool::find(std::string_view id) const {
    const auto found = numbers_.find(id);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::uint32_t> IdPool::sorted() const {
    const std::vector<std::string_view> ids(ids_.begin(), ids_.end());
    std::vector<std::uint32_t> order(ids.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::uint32_t a, std::uint32_t b) { return ids[a] < ids[b]; });
    return order;
}

}  // namespace termcover
