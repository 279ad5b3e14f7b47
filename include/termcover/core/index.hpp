#pragma once

#include <cstddef>
#include <cstdint>

namespace termcover {

/// A position in one kind of list. It subscripts like an integer, but never passes for another kind.
template <class Kind>
class Index {
public:
    constexpr Index() = default;
    constexpr explicit Index(std::size_t position) : position_(static_cast<std::uint32_t>(position)) {}

    constexpr operator std::size_t() const { return position_; }
    constexpr Index& operator++() {
        ++position_;
        return *this;
    }

private:
    std::uint32_t position_ = 0;
};

using GeneIndex = Index<struct GeneKind>;
using EntityIndex = Index<struct EntityKind>;
using TermIndex = Index<struct TermKind>;
using ExperimentIndex = Index<struct ExperimentKind>;

}  // namespace termcover
