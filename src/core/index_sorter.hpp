#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace termcover {

/// Sorts sets of indices below a bound, and drops their repeats. Large sets go through a bitmap.
class IndexSorter {
public:
    explicit IndexSorter(std::size_t bound) : words_(bound / 64 + 1) {}

    template <class Index>
    void sort_unique(std::vector<Index>& set) {
        if (std::adjacent_find(set.begin(), set.end(), std::greater_equal<std::size_t>()) == set.end()) {
            return;
        }
        if (set.size() * 16 < words_.size()) {
            std::sort(set.begin(), set.end());
            set.erase(std::unique(set.begin(), set.end()), set.end());
            return;
        }
        for (const std::size_t index : set) {
            words_[index / 64] |= std::uint64_t{1} << (index % 64);
        }
        auto next = set.begin();
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (std::uint64_t bits = std::exchange(words_[word], 0); bits != 0; bits &= bits - 1) {
                *next++ = Index(word * 64 + std::countr_zero(bits));
            }
        }
        set.erase(next, set.end());
    }

private:
    std::vector<std::uint64_t> words_;
};

}  // namespace termcover
