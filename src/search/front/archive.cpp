#include "search/front/archive.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace termcover {
namespace {

double first_objective(const Archive::Entry& entry) {
    return entry.objectives[0];
}

}  // namespace

Objectives objectives_of(const Quality& quality, std::size_t count) {
    return count == 2 ? Objectives{quality.folded_r, quality.folded_e}
                      : Objectives{quality.q_r, quality.q_e, quality.q_u, quality.q_c};
}

Archive::Archive(const QualityOptions& quality, std::size_t objective_count)
    : quality_(&quality), objective_count_(objective_count) {}

Archive Archive::branch() const {
    Archive empty(*quality_, objective_count_);
    empty.known_ = this;
    return empty;
}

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
    assert(!covers(entry.objectives));
    const auto place = std::ranges::lower_bound(entries_, entry.objectives[0], {}, first_objective);
    const auto beaten = [&](const Entry& other) { return no_worse(entry.objectives, other.objectives); };
    const auto offset = place - entries_.begin();
    const auto end = objective_count_ == 2 ? std::find_if_not(place, entries_.end(), beaten) : entries_.end();
    entries_.erase(std::remove_if(place, end, beaten), end);
    entries_.insert(entries_.begin() + offset, std::move(entry));
}

bool Archive::is_best_of_size(const Sums& sums) const {
    const auto size = static_cast<std::size_t>(sums.terms);
    const Weights weights = quality_->weights();
    const std::optional<Solution>* rival = size < by_size_.size() ? &by_size_[size] : nullptr;
    return (rival == nullptr || !*rival || weights(sums) < weights((*rival)->sums)) &&
           (known_ == nullptr || known_->is_best_of_size(sums));
}

bool Archive::wants(const Sums& sums) const {
    return (known_ == nullptr || size() < known_->branch_limit_) && !covers(objectives(sums));
}

void Archive::offer(const CoverState& state) {
    if (is_best_of_size(state.sums()) || wants(state.sums())) {
        offer(state.solution());
    }
}

void Archive::offer(Solution solution) {
    offer_for_size(solution);
    if (const Objectives point = objectives(solution.sums); !covers(point)) {
        insert({std::move(solution), point});
    }
}

void Archive::offer_for_size(const Solution& solution) {
    assert(solution.sums.terms == solution.terms.size());
    if (is_best_of_size(solution.sums)) {
        by_size_.resize(std::max(by_size_.size(), solution.terms.size() + 1));
        by_size_[solution.terms.size()] = solution;
    }
}

const Solution* Archive::best_up_to(std::size_t size) const {
    for (std::size_t end = std::min(size + 1, by_size_.size()); end > 0; --end) {
        if (const std::optional<Solution>& cover = by_size_[end - 1]) {
            return &*cover;
        }
    }
    return nullptr;
}

void Archive::merge(const Archive& other) {
    assert(other.objective_count_ == objective_count_);
    for (const Entry& entry : other.entries_) {
        offer(entry);
    }
    merge_sizes(other);
}

void Archive::merge_sizes(const Archive& other) {
    for (const std::optional<Solution>& cover : other.by_size_) {
        if (cover) {
            offer_for_size(*cover);
        }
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
    assert(kept.size() == entries_.size());
    std::erase_if(entries_, [&](const Entry& entry) { return !kept[&entry - entries_.data()]; });
}

std::size_t Archive::best_position(const Weights& weights) const {
    assert(!entries_.empty());
    return std::ranges::min_element(entries_, {}, [&](const Entry& entry) { return weights(entry.sums); }) -
           entries_.begin();
}

}  // namespace termcover
