#include "search/state/pool.hpp"

#include <algorithm>
#include <cassert>

#include "core/distinct.hpp"

namespace termcover {
namespace {

/// At least the most that one term can gain or cost.
double largest_gain(const QualityModel& model, std::span<const TermIndex> terms) {
    double largest = 1;
    for (const TermIndex term : terms) {
        largest = std::max(largest, std::abs(model.term_score(term)) +
                                        model.options().weights().w_u * model.members(term).size());
    }
    return largest;
}

}  // namespace

Pool::Pool(const QualityModel& model, const Candidates& candidates, bool keep_coverage)
    : model_(&model),
      has_coverage_(keep_coverage || model.options().weights().w_u > 0 || model.options().weights().w_c > 0),
      grid_(largest_gain(model, candidates.terms), model.options().weights().w_r),
      coverage_(model.entity_count()) {
    std::vector<TermIndex> terms = candidates.terms;
    std::stable_partition(terms.begin(), terms.end(), [&](TermIndex term) {
        return std::binary_search(candidates.included.begin(), candidates.included.end(), term);
    });
    assert(std::is_sorted(candidates.included.begin(), candidates.included.end()));
    while (included_.size() < candidates.included.size()) {
        included_.emplace_back(included_.size());
    }
    for (EntityIndex entity{0}; has_coverage_ && entity < model.entity_count(); ++entity) {
        coverage_[entity] = {model.is_hit(entity) ? 1U : 0U, model.non_hits(entity)};
    }

    std::vector<std::uint32_t> sizes(terms.size());
    std::ranges::transform(terms, sizes.begin(), [&](TermIndex term) { return model.members(term).size(); });
    sizes = distinct(std::move(sizes));
    const bool by_evidence = model.method() == Method::evidence;
    SetList<EntityIndex> members;
    for (const TermIndex term : terms) {
        const std::span<const EntityIndex> own = model.members(term);
        entries_.push_back(
            {term, static_cast<std::uint32_t>(std::ranges::lower_bound(sizes, own.size()) - sizes.begin()),
             grid_.round_up(model.term_score(term)),
             by_evidence ? model.relevance()[term] * model.gain(term) : own.size()});
        if (has_coverage_ || !by_evidence) {
            members.push_back(own);
            for (const EntityIndex entity : own) {
                entries_.back().coverage.add(coverage_[entity]);
            }
        }
    }
    holders_ = members.inverted<std::uint32_t>(model.entity_count());
    if (by_evidence) {
        edges_.emplace(model, terms, grid_);
    } else {
        redundancy_.emplace(model, std::move(sizes), grid_);
    }
}

Selection Pool::positions_of(std::span<const TermIndex> terms) const {
    const std::vector<TermIndex> wanted = distinct(std::vector(terms.begin(), terms.end()));
    Selection positions;
    for (PoolIndex position{0}; position < size(); ++position) {
        if (std::binary_search(wanted.begin(), wanted.end(), entries_[position].term)) {
            positions.push_back(position);
        }
    }
    assert(positions.size() == wanted.size());
    return positions;
}

}  // namespace termcover
