#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/id_pool.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

struct TermMatch {
    std::optional<TermIndex> term;
    bool exact = false;
    bool ambiguous = false;
};

/// Finds the term that another tool means. Tools call it by its id, by the whole first field of its GMT line
/// or by its name, and some decorate that. An exact id always wins.
class TermFinder {
public:
    /// The collection must outlive the finder.
    explicit TermFinder(const TermCollection& collection);

    TermMatch find(std::string_view label) const;
    const TermCollection& collection() const { return collection_; }

private:
    TermMatch find_plain(std::string_view label) const;

    const TermCollection& collection_;
    /// In both, a key that several terms share has no term.
    absl::flat_hash_map<std::string, std::optional<TermIndex>> by_loose_id_;
    absl::flat_hash_map<std::string, std::optional<TermIndex>> by_loose_name_;
};

}  // namespace termcover
