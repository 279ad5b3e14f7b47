#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "search/state/cover_state.hpp"

namespace termcover {

/// (folded_r, folded_e, 0, 0) or (q_r, q_e, q_u, q_c).
using Objectives = std::array<double, 4>;

Objectives objectives_of(const Quality& quality, std::size_t count);

inline bool no_worse(const Objectives& a, const Objectives& b) {
    return a[0] <= b[0] && a[1] <= b[1] && a[2] <= b[2] && a[3] <= b[3];
}

/// The covers that no other offered cover dominates or equals, by ascending first objective; and
/// beside them the cover with the least q_sum for each number of terms.
class Archive {
public:
    struct Entry : Solution {
        Objectives objectives;
        bool explored = false;
    };

    Archive(const QualityOptions& quality, std::size_t objective_count);

    /// An empty archive that takes only what this one would, which spares an island from collecting what
    /// all have found. This one must outlive it, and stay unchanged while threads use it.
    Archive branch() const;
    /// With four objectives, nearly every cover that a search passes through is non-dominated. A branch that
    /// holds this many takes no more such states.
    void limit_branches(std::size_t size) { branch_limit_ = size; }
    void merge(const Archive& other);
    void merge_sizes(const Archive& other);

    bool wants(const Sums& sums) const;
    void offer(const CoverState& state);
    void offer(Solution solution);

    /// Takes a cover for its size only. The front has no use for terms that do not pay.
    void offer_for_size(const Solution& solution);
    /// The best cover of this many terms, or else of the nearest size below, or else null.
    const Solution* best_up_to(std::size_t size) const;

    std::size_t objective_count() const { return objective_count_; }
    std::size_t size() const { return entries_.size(); }
    const std::vector<Entry>& entries() const { return entries_; }
    /// The covers that no earlier call returned.
    std::vector<Selection> take_unexplored();
    void keep_only(const std::vector<bool>& kept);

    /// The position of the least weighted sum. The archive must not be empty.
    std::size_t best_position(const Weights& weights) const;
    const Entry& best(const Weights& weights) const { return entries_[best_position(weights)]; }

private:
    Objectives objectives(const Components& components) const;
    bool covers(const Objectives& point) const;
    void insert(Entry entry);
    bool is_best_of_size(const Sums& sums) const;

    const QualityOptions* quality_;
    std::size_t objective_count_;
    const Archive* known_ = nullptr;
    std::size_t branch_limit_ = SIZE_MAX;
    std::vector<Entry> entries_;
    std::vector<std::optional<Solution>> by_size_;
};

}  // namespace termcover
