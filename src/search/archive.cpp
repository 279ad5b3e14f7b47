#include "search/archive.hpp"

#include <algorithm>
#include <utility>

namespace termcover {
namespace {

bool no_worse(const Objectives& a, const Objectives& b) {
    return a[0] <= b[0] && a[1] <= b[1] && a[2] <= b[2] && a[3] <= b[3];
}

double first_objective(const Archive::Entry& entry) {
    return entry.objectives[0];
}

}  // namespace

Objectives objectives_of(const Quality& quality, std::size_t count) {
    return count == 2 ? Objectives{quality.folded_r, quality.folded_e}
                      : Objectives{quality.q_r, quality.q_e, quality.q_u, quality.q_c};
}

Archive::Archive(const QualityOptions& quality, std::size_t objective_count, const Archive* known)
    : quality_(&quality), objective_count_(objective_count), known_(known) {}

Objectives Archive::objectives(const Components& components) const {
    return objectives_of(combine(components, *quality_), objective_count_);
}

bool Archive::covers(const Objectives& point) const {
    if (known_ != nullptr && known_->covers(point)) {
        return true;
    }
    const auto end = std::ranges::upper_bound(entries_, point[0], {}, first_objective);
    // With two objectives, the nearest entry on the left is the best of them in the second.
    const auto begin = objective_count_ == 2 && end != entries_.begin() ? end - 1 : entries_.begin();
    return std::any_of(std::reverse_iterator(end), std::reverse_iterator(begin),
                       [&](const Entry& entry) { return no_worse(entry.objectives, point); });
}

void Archive::insert(Entry entry) {
    const auto place = std::ranges::lower_bound(entries_, entry.objectives[0], {}, first_objective);
    const auto beaten = [&](const Entry& other) { return no_worse(entry.objectives, other.objectives); };
    const auto offset = place - entries_.begin();
    const auto end = objective_count_ == 2 ? std::find_if_not(place, entries_.end(), beaten) : entries_.end();
    entries_.erase(std::remove_if(place, end, beaten), end);
    entries_.insert(entries_.begin() + offset, std::move(entry));
}

bool Archive::wants(const Components& components) const {
    return !covers(objectives(components));
}

void Archive::offer(const CoverState& state) {
    if (const Objectives point = objectives(state.components()); !covers(point)) {
        insert({{state.selection(), state.components()}, point});
    }
}

void Archive::offer(Solution solution) {
    if (const Objectives point = objectives(solution.components); !covers(point)) {
        insert({std::move(solution), point});
    }
}

void Archive::merge(Archive&& other) {
    for (Entry& entry : other.entries_) {
        offer(std::move(entry));
    }
}

std::vector<Selection> Archive::take_unexplored() {
    std::vector<Selection> covers;
    for (Entry& entry : entries_) {
        if (!std::exchange(entry.explored, true)) {
            covers.push_back(entry.terms);
        }
    }
    return covers;
}

void Archive::keep_only(const std::vector<bool>& kept) {
    std::erase_if(entries_, [&](const Entry& entry) { return !kept[&entry - entries_.data()]; });
}

std::size_t Archive::best_position(const TradeOff& trade_off) const {
    return std::ranges::min_element(entries_, {},
                                    [&](const Entry& entry) { return trade_off(entry.components); }) -
           entries_.begin();
}

}  // namespace termcover
