#include "core/id_pool.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <boost/endian/conversion.hpp>

namespace termcover {
namespace {

bool is_short(std::string_view id) {
    return id.size() < sizeof(std::uint64_t);
}

/// The bytes of a short id, with its length in the top byte. The loads overlap rather than loop.
inline std::uint64_t packed(std::string_view id) {
    const std::size_t size = id.size();
    const auto byte = [&](std::size_t i) {
        return std::uint64_t{static_cast<unsigned char>(id[i])} << (8 * i);
    };
    const auto four_bytes = [&](std::size_t i) {
        return std::uint64_t{boost::endian::load_little_u32(reinterpret_cast<const unsigned char*>(&id[i]))}
               << (8 * i);
    };
    const std::uint64_t bytes = size >= 4  ? four_bytes(0) | four_bytes(size - 4)
                                : size > 0 ? byte(0) | byte(size / 2) | byte(size - 1)
                                           : 0;
    return bytes | std::uint64_t{size} << 56;
}

template <class Map, class Key>
const std::uint32_t* look_up(const Map& map, Key key) {
    const auto found = map.find(key);
    return found == map.end() ? nullptr : &found->second;
}

}  // namespace

std::size_t TextHash::operator()(std::string_view text) const {
    return XXH3_64bits(text.data(), text.size());
}

std::uint32_t IdPool::add(std::string_view id) {
    const auto store = [&] {
        ids_.emplace_back(id);
        return static_cast<std::uint32_t>(ids_.size() - 1);
    };
    if (is_short(id)) {
        const std::uint64_t key = packed(id);
        return short_numbers_.lazy_emplace(key, [&](const auto& construct) { construct(key, store()); })
            ->second;
    }
    const auto add_long = [&](const auto& construct) {
        const std::uint32_t number = store();
        construct(ids_.back(), number);
    };
    return numbers_.lazy_emplace(id, add_long)->second;
}

const std::uint32_t* IdPool::number_of(std::string_view id) const {
    return is_short(id) ? look_up(short_numbers_, packed(id)) : look_up(numbers_, id);
}

std::vector<std::uint32_t> IdPool::sorted() const {
    // Most ids differ in their first bytes, and those compare as one word.
    struct Key {
        std::uint64_t start;
        std::string_view id;
        std::uint32_t number;
    };
    std::vector<Key> keys;
    keys.reserve(ids_.size());
    for (const std::string& id : ids_) {
        std::array<unsigned char, sizeof(std::uint64_t)> start{};
        std::copy_n(id.begin(), std::min(id.size(), start.size()), start.begin());
        keys.push_back(
            {boost::endian::load_big_u64(start.data()), id, static_cast<std::uint32_t>(keys.size())});
    }
    std::ranges::sort(keys, [](const Key& a, const Key& b) {
        return a.start != b.start ? a.start < b.start : a.id < b.id;
    });
    std::vector<std::uint32_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), &Key::number);
    return order;
}

}  // namespace termcover
