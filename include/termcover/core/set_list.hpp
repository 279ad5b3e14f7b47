#pragma once

#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace termcover {

/// Many small sets, stored end to end in one array.
template <class Element>
class SetList {
public:
    void push_back(std::span<const Element> set) {
        elements_.insert(elements_.end(), set.begin(), set.end());
        starts_.push_back(elements_.size());
    }

    void reserve(std::size_t total_size) { elements_.reserve(total_size); }

    std::span<const Element> operator[](std::size_t set) const {
        return {elements_.data() + starts_[set], starts_[set + 1] - starts_[set]};
    }

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t total_size() const { return elements_.size(); }

    /// For each element below `element_count`, the ascending positions of the sets that hold it.
    template <class Position>
    SetList<Position> inverted(std::size_t element_count) const {
        SetList<Position> result;
        result.starts_.assign(element_count + 1, 0);
        for (const Element element : elements_) {
            ++result.starts_[element + 1];
        }
        std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
        result.elements_.resize(elements_.size());
        std::vector<std::size_t> next = result.starts_;
        for (std::size_t set = 0; set < size(); ++set) {
            for (const Element element : (*this)[set]) {
                result.elements_[next[element]++] = Position(set);
            }
        }
        return result;
    }

private:
    template <class>
    friend class SetList;

    std::vector<Element> elements_;
    std::vector<std::size_t> starts_{0};
};

}  // namespace termcover
