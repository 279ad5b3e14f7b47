#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/id_pool.hpp"
#include "termcover/hits/lists.hpp"

namespace termcover {

/// What one distinct id of a list stands for.
struct Match {
    std::string_view id;
    std::size_t line = 0;
    std::optional<std::uint32_t> target;
    bool exact = false;
    bool ambiguous = false;
    bool date = false;
};

/// Finds users' ids among some distinct targets. An exact match wins. Otherwise letter case and an Ensembl
/// version are ignored, if that leads to one target and no other id of the list leads there too.
class IdMatcher {
public:
    /// The targets' text must outlive the matcher.
    explicit IdMatcher(std::span<const std::string> targets);

    Match match(std::string_view id) const;
    /// The distinct ids of a list in byte order. They point into the list.
    std::vector<Match> match(const IdList& list) const;

private:
    TextMap<std::uint32_t> exact_;
    IdPool loose_keys_;
    std::vector<std::optional<std::uint32_t>> loose_targets_;  ///< Nothing where several share the key.
};

}  // namespace termcover
