#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/id_pool.hpp"

namespace termcover {

/// Finds ids among some distinct targets. An exact match wins. Otherwise letter case and a version are
/// ignored, if that leads to one target.
class IdMatcher {
public:
    struct Match {
        std::optional<std::uint32_t> target;
        bool exact = false;
        bool ambiguous = false;
    };

    explicit IdMatcher(std::span<const std::string> targets);

    std::optional<std::uint32_t> exact(std::string_view id) const { return targets_.find(id); }
    Match match(std::string_view id) const;

    const std::string& operator[](std::size_t target) const { return targets_[target]; }
    std::size_t size() const { return targets_.size(); }

private:
    IdPool targets_;
    IdPool loose_keys_;
    std::vector<std::optional<std::uint32_t>> loose_targets_;  ///< Nothing where several share the key.
};

}  // namespace termcover
