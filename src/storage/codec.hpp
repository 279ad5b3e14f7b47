#pragma once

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
#include "termcover/core/set_list.hpp"

// The snapshot's encoding. Whole numbers are LEB128 varints, so nothing depends on byte order, and an
// ascending set is the gaps between its elements, which mostly take one byte. Encoder and Decoder take the
// same calls, so that one function describes a format for both.

namespace termcover {

template <class T>
concept WholeNumber = std::integral<T> || std::is_enum_v<T>;

class Encoder {
public:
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

    std::string bytes;

private:
    template <WholeNumber Whole>
    void put(Whole value) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7) {
            bytes.push_back(static_cast<char>(rest | 0x80));
        }
        bytes.push_back(static_cast<char>(rest));
    }

    void put(double value) { put(std::bit_cast<std::uint64_t>(value)); }

    void put(const std::string& text) {
        put(text.size());
        bytes += text;
    }

    template <class Held>
    void put(const std::optional<Held>& held) {
        put(held.has_value());
        if (held) {
            put(*held);
        }
    }

    template <class Item>
    void put(const std::vector<Item>& items) {
        list(items, [this](const Item& item) { put(item); });
    }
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

    bool at_end() const { return rest_.empty(); }

private:
    std::uint64_t number() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            require(shift < 64 && !rest_.empty());
            const auto byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);
            value |= static_cast<std::uint64_t>(byte & 0x7f) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }

    std::size_t below(std::size_t limit) {
        const std::uint64_t value = number();
        require(value < limit);
        return value;
    }

    template <WholeNumber Whole>
    void get(Whole& value) {
        value = static_cast<Whole>(number());
    }

    void get(double& value) { value = std::bit_cast<double>(number()); }

    void get(std::string& text) {
        const std::uint64_t size = number();
        require(size <= rest_.size());
        text = rest_.substr(0, size);
        rest_.remove_prefix(size);
    }

    template <class Held>
    void get(std::optional<Held>& held) {
        held.reset();
        if (number() != 0) {
            get(held.emplace());
        }
    }

    template <class Item>
    void get(std::vector<Item>& items) {
        list(items, [this](Item& item) { get(item); });
    }

    std::string_view rest_;
};

}  // namespace termcover
