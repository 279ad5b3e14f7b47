#include "explain/term_hits.hpp"

#include <algorithm>
#include <cassert>
namespace termcover {

TermHits::TermHits(const Study& study, ExperimentIndex experiment)
    : study_(study), experiment_(experiment), is_hit_(study.entities.size()) {
    for (const EntityIndex hit : study.experiments[experiment].hits) {
        is_hit_[hit] = 1;
    }
}

std::span<const EntityIndex> TermHits::of(TermIndex term) {
    if (const TermScore* score = study_.score(term, experiment_)) {
        return score->hits;
    }
    const std::span<const EntityIndex> members = study_.term_entities[term];
    if (found_.size() < members.size()) {
        found_.resize(members.size());
    }
    // Whether a member is a hit is unpredictable, so the loop has no branch on it.
    const std::uint8_t* const is_hit = is_hit_.data();
    EntityIndex* next = found_.data();
    for (const EntityIndex member : members) {
        *next = member;
        next += is_hit[member];
    }
    return {found_.data(), next};
}

std::span<const EntityIndex> TermHits::compared(TermIndex term) {
    return has_hits(study_) ? of(term) : study_.term_entities[term];
}

std::size_t count_shared(std::span<const EntityIndex> a, std::span<const EntityIndex> b) {
    assert(std::is_sorted(a.begin(), a.end()) && std::is_sorted(b.begin(), b.end()));
    std::size_t shared = 0;
    for (std::size_t i = 0, k = 0; i < a.size() && k < b.size();) {
        const std::size_t left = a[i];
        const std::size_t right = b[k];
        shared += left == right ? 1 : 0;
        i += left <= right ? 1 : 0;
        k += right <= left ? 1 : 0;
    }
    return shared;
}

}  // namespace termcover
