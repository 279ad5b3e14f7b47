#include "explain/experiment_cover.hpp"

#include <algorithm>
#include <cassert>

namespace termcover {
namespace {

/// The position with the highest score that was offered. A tie goes to the stronger term.
struct Leader {
    std::optional<std::uint32_t> position;
    double score = 0;

    void offer(std::uint32_t other, double other_score) {
        if (!position || other_score > score || (other_score == score && other < *position)) {
            *this = {other, other_score};
        }
    }
};

}  // namespace

ExperimentCover::ExperimentCover(const Analysis& analysis, ExperimentIndex experiment,
                                 std::span<const WeightedTerm> cover)
    : cover_(cover), term_hits_(analysis.study, experiment), tally_(cover.size()) {
    for (std::uint32_t position = 0; position < cover.size(); ++position) {
        if (analysis.enrichment.test(cover[position].term, experiment).significant) {
            positions_.push_back(position);
            hits_.push_back(term_hits_.compared(cover[position].term));
        } else {
            hits_.push_back({});
        }
    }
    holders_ = hits_.inverted<std::uint32_t>(analysis.study.entities.size());
}

bool ExperimentCover::holds(TermIndex term) {
    const std::span<const EntityIndex> hits = term_hits_.compared(term);
    return holds_half(hits) || stand_in(hits);
}

void ExperimentCover::describe(TermIndex term, TermFate& fate) {
    const std::span<const EntityIndex> hits = term_hits_.compared(term);
    std::span<const std::uint32_t> sharers = positions_;
    std::vector<std::uint32_t> named;
    if (const std::optional<std::uint32_t> position = stand_in(hits)) {
        fate.closest = cover_[*position].term;
        sharers = named = {*position};
    } else if (holds_half(hits)) {
        sharers = named = fewest_holders(hits);
        assert(named.size() > 1);
        for (const std::uint32_t holder : named) {
            fate.holders.push_back(cover_[holder].term);
        }
    }
    fate.hit_count = hits.size();
    std::ranges::copy_if(hits, std::back_inserter(fate.shared_hits), [&](EntityIndex hit) {
        return std::ranges::find_first_of(holders_[hit], sharers) != holders_[hit].end();
    });
}

/// Of the terms that share enough, the one whose hits are most alike by the Jaccard index.
std::optional<std::uint32_t> ExperimentCover::stand_in(std::span<const EntityIndex> hits) {
    for (const EntityIndex hit : hits) {
        tally_.add(holders_[hit], 1);
    }
    Leader leader;
    tally_.drain([&](std::uint32_t position, std::uint32_t shared) {
        if (const std::size_t own = hits_[position].size(); shares_enough(shared, hits.size(), own)) {
            leader.offer(position, static_cast<double>(shared) / (hits.size() + own - shared));
        }
    });
    return leader.position;
}

/// Takes the term that holds most of the remaining hits, until half of all are held.
std::vector<std::uint32_t> ExperimentCover::fewest_holders(std::span<const EntityIndex> hits) {
    std::vector<std::uint32_t> taken;
    for (std::vector<EntityIndex> rest(hits.begin(), hits.end()); 2 * rest.size() > hits.size();) {
        for (const EntityIndex hit : rest) {
            tally_.add(holders_[hit], 1);
        }
        Leader leader;
        tally_.drain([&](std::uint32_t position, std::uint32_t shared) { leader.offer(position, shared); });
        taken.push_back(leader.position.value());
        std::erase_if(
            rest, [&](EntityIndex hit) { return std::ranges::binary_search(holders_[hit], taken.back()); });
    }
    return taken;
}

bool ExperimentCover::holds_half(std::span<const EntityIndex> hits) const {
    const std::size_t held = std::ranges::count_if(hits, [&](EntityIndex hit) { return explains(hit); });
    return held > 0 && 2 * held >= hits.size();
}

}  // namespace termcover
