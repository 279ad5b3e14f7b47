#include "termcover/gsea/gsea.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <limits>

#include "core/in_parallel.hpp"
#include "core/stage_progress.hpp"
#include "gsea/null_grid.hpp"
#include "termcover/stats/fdr.hpp"

namespace termcover {
namespace {

/// Finds where a term's entities stand in one ranked list.
class RankFinder {
public:
    static constexpr Rank unranked = std::numeric_limits<Rank>::max();

    RankFinder(const Study& study, const RankedList& list)
        : rank_of_(study.entities.size(), unranked), set_(list.entities.size()) {
        for (Rank rank = 0; rank < list.entities.size(); ++rank) {
            rank_of_[list.entities[rank]] = rank;
        }
    }

    Rank rank_of(EntityIndex entity) const { return rank_of_[entity]; }

    /// Ascending, and valid until the next call.
    std::span<const Rank> ranks_of(std::span<const EntityIndex> entities) {
        set_.clear();
        for (const EntityIndex entity : entities) {
            if (rank_of_[entity] != unranked) {
                set_.flip(rank_of_[entity]);
            }
        }
        return set_.sorted();
    }

private:
    std::vector<Rank> rank_of_;
    RankSet set_;
};

/// The members from the nearer end of the list up to where the running sum first reaches the score.
std::vector<EntityIndex> leading_edge(std::span<const EntityIndex> members, const RankFinder& finder,
                                      const RunningSum& sum, double es) {
    Rank peak = RankFinder::unranked;
    sum.walk([&](Rank rank, double before, double after) {
        if (std::abs((es > 0 ? after : before) - es) < score_tolerance) {
            peak = std::min(peak, rank);
        }
    });
    std::vector<EntityIndex> edge;
    for (const EntityIndex member : members) {
        const Rank rank = finder.rank_of(member);
        if (es != 0 && rank != RankFinder::unranked && (es > 0 ? rank <= peak : rank >= peak)) {
            edge.push_back(member);
        }
    }
    return edge;
}

std::vector<TermScore> test_terms(const Study& study, const RankedList& list, const GseaOptions& options,
                                  const std::function<void()>& checkpoint) {
    const std::vector<Weight> weights = weights_of(list);
    RankFinder finder(study, list);
    std::vector<TermScore> results;
    std::vector<SetScore> scores;
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        const auto members = study.term_entities[term];
        if (members.size() < options.min_size) {
            continue;
        }
        const std::span<const Rank> ranks = finder.ranks_of(members);
        if (ranks.size() < options.min_size || ranks.size() > options.max_size) {
            continue;
        }
        const RunningSum sum(weights, ranks);
        const double es = sum.score();
        scores.push_back({ranks.size(), es});
        results.push_back({.term = term, .hits = leading_edge(members, finder, sum, es), .es = es});
    }

    // Every list has the same seed, so that its results are the same alone and beside others.
    const std::vector<Significance> judged =
        judge_scores(weights, scores, SplitMix(options.seed), checkpoint);
    std::vector<double> log_p(results.size());
    std::ranges::transform(judged, log_p.begin(), [](const Significance& one) { return one.p.log_p; });
    const std::vector<double> log_fdr = log_benjamini_hochberg(log_p);
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i].log_p = log_p[i];
        results[i].log_fdr = log_fdr[i];
        results[i].nes = judged[i].nes;
        results[i].log_p_error = judged[i].p.error;
    }
    return results;
}

}  // namespace

void run_gsea(Study& study, const GseaOptions& options, const Monitor& monitor) {
    if (study.rankings.empty()) {
        return;
    }
    const auto checkpoint = [&] { monitor.throw_if_stopped(); };
    StageProgress progress(monitor, "ranked tests", study.rankings.size());
    in_parallel(study.rankings.size(), [&](std::size_t ranking) {
        std::vector<TermScore> up;
        std::vector<TermScore> down;
        for (TermScore& result : test_terms(study, study.rankings[ranking], options, checkpoint)) {
            (result.es < 0 ? down : up).push_back(std::move(result));
        }
        for (Experiment& experiment : study.experiments) {
            if (experiment.ranking == ranking) {
                experiment.scores.swap(experiment.trend == Trend::down ? down : up);
            }
        }
        progress.advance();
    });
}

std::vector<RunningStep> running_score(const Study& study, TermIndex term, ExperimentIndex experiment) {
    const RankedList& list = study.rankings[study.experiments[experiment].ranking.value()];
    const std::vector<Weight> weights = weights_of(list);
    RankFinder finder(study, list);
    std::vector<RunningStep> steps;
    RunningSum(weights, finder.ranks_of(study.term_entities[term]))
        .walk([&](Rank rank, double before, double after) {
            steps.push_back({rank, before, after});
        });
    return steps;
}

}  // namespace termcover
