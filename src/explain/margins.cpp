#include "explain/margins.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <tuple>

#include "quality/redundancy.hpp"

namespace termcover {
namespace {

/// How far a cover covers one entity.
struct EntityCover {
    double weight = 0;
    double lead = 0;  ///< What `weight` falls by without the owner.
    std::uint32_t owner = 0;
};

std::vector<EntityCover> cover_entities(const QualityModel& model, std::span<const WeightedTerm> cover) {
    std::vector<EntityCover> entities(model.entity_count());
    for (std::uint32_t position = 0; position < cover.size(); ++position) {
        const double weight = cover[position].weight;
        for (const EntityIndex member : model.members(cover[position].term)) {
            EntityCover& entity = entities[member];
            if (weight > entity.weight) {
                entity = {weight, weight - entity.weight, position};
            } else {
                entity.lead = std::min(entity.lead, entity.weight - weight);
            }
        }
    }
    return entities;
}

/// Keeps the better of the two, by a total order, so that the split between threads does not matter.
void keep_better(std::optional<Replacement>& best, const Replacement& other) {
    if (!best || std::tie(other.loss, other.term) < std::tie(best->loss, best->term)) {
        best = other;
    }
}

/// One thread's working space.
class Prober {
public:
    Prober(const QualityModel& model, std::span<const WeightedTerm> cover,
           std::span<const EntityCover> entities, const RedundancyIndex& index)
        : model_(model),
          cover_(cover),
          entities_(entities),
          rows_(index),
          relief_(cover.size()),
          best_additions_(cover.size()) {}

    SelectedTerm remove(std::uint32_t position) {
        const WeightedTerm& entry = cover_[position];
        SelectedTerm result{entry, {.q_e = entry.weight * model_.term_score(entry.term)}};
        for (const EntityIndex member : model_.members(entry.term)) {
            if (const EntityCover& entity = entities_[member]; entity.owner == position) {
                result.contribution.q_u -= model_.is_hit(member) ? entity.lead : 0;
                result.contribution.q_c += entity.lead * model_.non_hits(member);
            }
        }
        for (const auto [other, redundancy] : rows_(entry.term)) {
            result.contribution.q_r += 2 * std::min(entry.weight, cover_[other].weight) * redundancy;
        }
        result.removal_loss = -combine(result.contribution, model_.options()).q_sum;
        return result;
    }

    /// Also offers the term as the replacement of every selected one.
    Addition add(TermIndex term) {
        const Weights weights = model_.options().weights();
        Addition result{term, model_.term_score(term)};
        std::fill(relief_.begin(), relief_.end(), 0);
        for (const EntityIndex member : model_.members(term)) {
            const double cost =
                weights.w_c * model_.non_hits(member) - (model_.is_hit(member) ? weights.w_u : 0);
            const EntityCover& entity = entities_[member];
            result.change += (1 - entity.weight) * cost;
            if (entity.lead > 0) {
                relief_[entity.owner] -= entity.lead * cost;
            }
        }
        for (const auto [position, redundancy] : rows_(term)) {
            const double cost = 2 * weights.w_r * cover_[position].weight * redundancy;
            result.change += cost;
            relief_[position] += cost;
        }
        for (std::size_t position = 0; position < cover_.size(); ++position) {
            keep_better(best_additions_[position], {term, result.change - relief_[position]});
        }
        return result;
    }

    /// For each selected term, the best addition to the cover without it.
    const std::vector<std::optional<Replacement>>& best_additions() const { return best_additions_; }

private:
    const QualityModel& model_;
    std::span<const WeightedTerm> cover_;
    std::span<const EntityCover> entities_;
    RedundancyRows rows_;
    std::vector<double> relief_;  ///< How much cheaper the addition is without each selected term.
    std::vector<std::optional<Replacement>> best_additions_;
};

}  // namespace

Margins margins_of(const QualityModel& model, std::span<const WeightedTerm> cover,
                   std::span<const TermIndex> candidates) {
    std::vector<bool> is_selected(model.relevance().size());
    for (const WeightedTerm& entry : cover) {
        is_selected[entry.term] = true;
    }
    Margins margins{std::vector<SelectedTerm>(cover.size())};
    for (const TermIndex term : candidates) {
        if (!is_selected[term]) {
            margins.additions.push_back({term});
        }
    }

    const std::vector<EntityCover> entities = cover_entities(model, cover);
    std::vector<TermIndex> selected_terms(cover.size());
    std::ranges::transform(cover, selected_terms.begin(), &WeightedTerm::term);
    const RedundancyIndex index(model, selected_terms);
    tbb::enumerable_thread_specific<Prober> probers([&] { return Prober(model, cover, entities, index); });
    tbb::parallel_for(std::size_t{0}, cover.size(), [&](std::size_t position) {
        margins.selected[position] = probers.local().remove(position);
    });
    tbb::parallel_for(std::size_t{0}, margins.additions.size(), [&](std::size_t i) {
        margins.additions[i] = probers.local().add(margins.additions[i].term);
    });

    for (std::size_t position = 0; position < cover.size(); ++position) {
        SelectedTerm& selected = margins.selected[position];
        for (const Prober& prober : probers) {
            if (const std::optional<Replacement>& best = prober.best_additions()[position]) {
                keep_better(selected.replacement, *best);
            }
        }
        if (selected.replacement) {
            selected.replacement->loss += selected.removal_loss;
        }
    }
    return margins;
}

}  // namespace termcover
