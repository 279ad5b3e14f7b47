#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

struct TextHash {
    std::size_t operator()(std::string_view text) const;
};

/// Its keys are views: the text must outlive it.
template <class Mapped>
using TextMap = absl::flat_hash_map<std::string_view, Mapped, TextHash, std::equal_to<>>;

/// Numbers distinct texts in the order in which they come.
class IdPool {
public:
    IdPool() = default;
    IdPool(IdPool&&) = default;
    IdPool& operator=(IdPool&&) = default;

    std::uint32_t add(std::string_view id);
    /// Inline, since g++ returns an optional through memory, which stalls a loop of lookups.
    std::optional<std::uint32_t> find(std::string_view id) const {
        const std::uint32_t* number = number_of(id);
        return number == nullptr ? std::nullopt : std::optional(*number);
    }

    const std::string& operator[](std::size_t number) const { return ids_[number]; }
    std::size_t size() const { return ids_.size(); }

    /// The numbers, in byte order of their texts.
    std::vector<std::uint32_t> sorted() const;

private:
    const std::uint32_t* number_of(std::string_view id) const;

    std::deque<std::string> ids_;
    TextMap<std::uint32_t> numbers_;
    /// Most gene symbols fit in a word, and are found by it with no visit to their text.
    absl::flat_hash_map<std::uint64_t, std::uint32_t> short_numbers_;
};

}  // namespace termcover
