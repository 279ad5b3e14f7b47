#include "search/pool.hpp"

#include <algorithm>

#include "core/distinct.hpp"

namespace termcover {
namespace {

Coverage coverage_of(const QualityModel& model, EntityIndex entity) {
    return {model.is_hit(entity) ? 1U : 0U, model.non_hits(entity)};
}

double largest_gain(const QualityModel& model, std::span<const TermIndex> terms) {
    double largest = 1;
    for (const TermIndex term : terms) {
        largest = std::max(largest, greatest_gain(model, term, configured_trade_off(model)));
    }
    return largest;
}

std::vector<std::uint32_t> distinct_sizes(const QualityModel& model, std::span<const TermIndex> terms) {
    std::vector<std::uint32_t> sizes(terms.size());
    std::ranges::transform(terms, sizes.begin(), [&](TermIndex term) { return model.members(term).size(); });
    return distinct(std::move(sizes));
}

}  // namespace

Pool::Pool(const QualityModel& model, std::span<const TermIndex> terms)
    : model_(&model),
      grid_(largest_gain(model, terms), model.options().weights().w_r),
      sizes_(distinct_sizes(model, terms)) {
    const bool by_evidence = model.method() == Method::evidence;
    if (by_evidence) {
        edges_.emplace(model, terms, grid_);
    } else {
        redundancy_.emplace(model, sizes_, grid_);
    }
    SetList<EntityIndex> members;
    for (const TermIndex term : terms) {
        const auto size_class = std::ranges::lower_bound(sizes_, model.members(term).size()) - sizes_.begin();
        entries_.push_back(
            {term, static_cast<std::uint32_t>(size_class), grid_.round_up(model.term_score(term)),
             by_evidence ? model.relevance()[term] * model.gain(term) : model.members(term).size()});
        for (const EntityIndex entity : model.members(term)) {
            entries_.back().coverage += coverage_of(model, entity);
        }
        members.push_back(model.members(term));
    }
    holders_ = members.inverted<std::uint32_t>(model.entity_count());
    for (EntityIndex entity{0}; entity < model.entity_count(); ++entity) {
        coverage_.push_back(coverage_of(model, entity));
    }
}

double greatest_gain(const QualityModel& model, TermIndex term, const TradeOff& trade_off) {
    double gain = -model.term_score(term);
    for (const EntityIndex entity : model.members(term)) {
        gain -= std::min(0.0, trade_off(coverage_of(model, entity)));
    }
    return gain;
}

TradeOff configured_trade_off(const QualityModel& model) {
    const auto [w_r, w_u, w_c] = model.options().weights();
    return {w_r, w_u, w_c};
}

}  // namespace termcover
