#pragma once

#include <absl/container/flat_hash_map.h>

#include <bit>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "termcover/core/error.hpp"
#include "termcover/core/index.hpp"
#include "termcover/core/set_list.hpp"

// The snapshot's encoding. Whole numbers are LEB128 varints, so nothing depends on byte order, and an
// ascending set is the gaps between its elements, which mostly take one byte. Encoder and Decoder take the
// same calls, so that one function describes a format for both.

namespace termcover {

template <class T>
concept WholeNumber = std::integral<T> || std::is_enum_v<T>;

class Encoder {
public:
    explicit Encoder(std::string_view start) : bytes_(start), size_(start.size()) {}

    template <class... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    /// `each` describes one item.
    template <class Item, class Each>
    void list(const std::vector<Item>& items, Each each) {
        put(items.size());
        for (const Item& item : items) {
            each(item);
        }
    }

    template <class Kind>
    void index(Index<Kind> position, std::size_t /*limit*/) {
        put(static_cast<std::size_t>(position));
    }

    template <class Held, class Each>
    void optional(const std::optional<Held>& held, Each each) {
        put(held.has_value());
        if (held) {
            each(*held);
        }
    }

    template <class Set>
    void set(const Set& elements, std::size_t /*limit*/) {
        put(elements.size());
        std::size_t next = 0;
        for (const std::size_t element : elements) {
            put(element - next);
            next = element + 1;
        }
    }

    template <class Element>
    void sets(const SetList<Element>& all, std::size_t limit) {
        put(all.size());
        for (std::size_t i = 0; i < all.size(); ++i) {
            set(all[i], limit);
        }
    }

    /// Describes doubles that often repeat: each value is written once, and after that as its number.
    auto pool() {
        return [this, numbers = absl::flat_hash_map<std::uint64_t, std::size_t>()](double value) mutable {
            const auto bits = std::bit_cast<std::uint64_t>(value);
            const auto [known, is_new] = numbers.try_emplace(bits, numbers.size() + 1);
            put(is_new ? 0 : known->second);
            for (int shift = 0; is_new && shift < 64; shift += 8) {
                *room(1) = static_cast<char>(bits >> shift);
                ++size_;
            }
        };
    }

    std::string take() {
        bytes_.resize(size_);
        return std::move(bytes_);
    }

private:
    /// Where up to `count` more bytes can be written.
    char* room(std::size_t count) {
        if (size_ + count > bytes_.size()) {
            bytes_.resize(2 * (size_ + count));
        }
        return bytes_.data() + size_;
    }

    template <WholeNumber Whole>
    void put(Whole value) {
        auto rest = static_cast<std::uint64_t>(value);
        char* next = room(10);
        for (; rest >= 0x80; rest >>= 7) {
            *next++ = static_cast<char>(rest | 0x80);
        }
        *next++ = static_cast<char>(rest);
        size_ = next - bytes_.data();
    }

    void put(double value) { put(std::bit_cast<std::uint64_t>(value)); }

    void put(const std::string& text) {
        put(text.size());
        size_ += text.copy(room(text.size()), text.size());
    }

    template <class Held>
    void put(const std::optional<Held>& held) {
        optional(held, [this](const Held& value) { put(value); });
    }

    template <class Item>
    void put(const std::vector<Item>& items) {
        list(items, [this](const Item& item) { put(item); });
    }

    std::string bytes_;
    std::size_t size_;
};

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : rest_(bytes) {}

    static void require(bool holds) {
        if (!holds) {
            throw InputError("the file is damaged; copy the results again, or repeat the run");
        }
    }

    template <class... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    /// Items are added as they are read, so a false count claims no memory.
    template <class Item, class Each>
    void list(std::vector<Item>& items, Each each) {
        for (std::uint64_t left = number(); left > 0; --left) {
            each(items.emplace_back());
        }
    }

    template <class Kind>
    void index(Index<Kind>& position, std::size_t limit) {
        position = Index<Kind>(below(limit));
    }

    template <class Held, class Each>
    void optional(std::optional<Held>& held, Each each) {
        held.reset();
        if (number() != 0) {
            each(held.emplace());
        }
    }

    template <class Element>
    void set(std::vector<Element>& elements, std::size_t limit) {
        std::size_t next = 0;
        list(elements, [&](Element& element) {
            element = Element(next + below(limit - next));
            next = element + 1;
        });
    }

    template <class Element>
    void sets(SetList<Element>& all, std::size_t limit) {
        std::vector<Element> elements;
        for (std::uint64_t left = number(); left > 0; --left) {
            elements.clear();
            set(elements, limit);
            all.push_back(elements);
        }
    }

    auto pool() {
        return [this, values = std::vector<double>()](double& value) mutable {
            if (const std::size_t known = below(values.size() + 1); known > 0) {
                value = values[known - 1];
                return;
            }
            std::uint64_t bits = 0;
            for (int shift = 0; shift < 64; shift += 8) {
                bits |= byte() << shift;
            }
            value = values.emplace_back(std::bit_cast<double>(bits));
        };
    }

    bool at_end() const { return rest_.empty(); }

private:
    std::uint64_t byte() {
        require(!rest_.empty());
        const auto value = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return value;
    }

    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            require(shift < 64);
            const std::uint64_t next = byte();
            value |= (next & 0x7f) << shift;
            if (next < 0x80) {
                return value;
            }
        }
    }

    std::size_t below(std::size_t limit) {
        const std::uint64_t value = number();
        require(value < limit);
        return value;
    }

    template <std::integral Whole>
    void get(Whole& value) {
        value = static_cast<Whole>(number());
    }

    /// The caller checks the upper end of the enum's range.
    template <class Enum>
    requires std::is_enum_v<Enum>
    void get(Enum& value) { value = static_cast<Enum>(below(128)); }

    void get(double& value) { value = std::bit_cast<double>(number()); }

    void get(std::string& text) {
        const std::uint64_t size = number();
        require(size <= rest_.size());
        text = rest_.substr(0, size);
        rest_.remove_prefix(size);
    }

    template <class Held>
    void get(std::optional<Held>& held) {
        optional(held, [this](Held& value) { get(value); });
    }

    template <class Item>
    void get(std::vector<Item>& items) {
        list(items, [this](Item& item) { get(item); });
    }

    void get(std::vector<bool>& flags) {
        for (std::uint64_t left = number(); left > 0; --left) {
            flags.push_back(number() != 0);
        }
    }

    std::string_view rest_;
};

}  // namespace termcover
