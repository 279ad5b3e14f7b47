#include "search/islands.hpp"

#include <array>
#include <pagmo/algorithm.hpp>
#include <pagmo/problem.hpp>

#include "search/lineage.hpp"
#include "search/memetic.hpp"
#include "search/parallel.hpp"
#include "search/patience.hpp"
#include "search/problem.hpp"
#include "search/thinning.hpp"
#include "search/trade_offs.hpp"

namespace termcover {
namespace {

constexpr std::size_t island_count = 32;
constexpr std::size_t optimum_island_count = 8;
/// A search for the optimum alone uses every island only above this many terms.
constexpr std::size_t small_pool = 2000;
constexpr std::size_t lineage_epochs = 4;
constexpr std::size_t most_epochs = 80;
constexpr std::size_t four_objective_epochs = 6;
/// Stands for "no redundancy at any price".
constexpr double prohibitive = 1e6;

/// The islands of one search. Those that trace the front come first, by ascending weight of redundancy, which
/// is also the slowest first. The rest seek the optimum.
class Archipelago {
public:
    Archipelago(const Task& task, Goal goal, Archive& archive)
        : task_(task),
          goal_(goal),
          archive_(archive),
          front_islands_(goal == Goal::optimum ? 0
                         : goal == Goal::front ? island_count - optimum_island_count
                                               : island_count),
          lineages_(
              goal == Goal::optimum && task.pool.size() <= small_pool ? optimum_island_count : island_count,
              Lineage{.cover = archive.entries().front()}) {}

    std::vector<EpochReport> run_epoch() {
        if (goal_ == Goal::front && epoch_ > 0) {
            weights_ = useful_weights(task_.pool, archive_);
        }
        std::vector<EpochReport> reports(lineages_.size());
        std::vector<Lineage> next = lineages_;
        search_in_parallel(archive_, lineages_.size(), [&](std::size_t island, Archive& finds) {
            if (!task_.monitor.should_stop()) {
                reports[island] = evolve(island, next[island], finds);
            }
        });
        lineages_ = std::move(next);
        ++epoch_;
        return reports;
    }

private:
    TradeOff draw_trade_off(std::size_t island, Random& random) const {
        TradeOff trade_off = configured_trade_off(task_.pool.model());
        if (goal_ == Goal::four_objectives) {
            return random_trade_off(task_.pool, random);
        }
        if (island + 1 == front_islands_) {
            trade_off.w_r = prohibitive * weights_.high;
        } else if (island < front_islands_) {
            // A new weight within the island's band each time, so that no weight is left out for long.
            trade_off.w_r = weights_.at((island + random.uniform()) / (front_islands_ - 1));
        }
        return trade_off;
    }

    /// Lines of search are short, and their ends are staggered.
    bool starts_anew(std::size_t island) const {
        return epoch_ == 0 || goal_ == Goal::four_objectives ||
               (epoch_ > 1 && (epoch_ + island) % lineage_epochs == 0);
    }

    /// An adjacent island's own cover, and the best known covers for a lower and a higher weight.
    std::array<const Solution*, 3> draw_migrants(std::size_t island, const TradeOff& trade_off,
                                                 Random& random) const {
        const std::size_t adjacent =
            random.chance(0.5) && island > 0 ? island - 1 : (island + 1) % lineages_.size();
        const auto best_at = [&](double factor) {
            return &archive_.best({trade_off.w_r * factor, trade_off.w_u, trade_off.w_c});
        };
        return {&lineages_[adjacent].cover, best_at(WeightRange{0.4, 1}.at(random.uniform())),
                best_at(WeightRange{1, 2.5}.at(random.uniform()))};
    }

    EpochReport evolve(std::size_t island, Lineage& lineage, Archive& finds) const {
        Random random{task_.options.seed, epoch_, island};
        const TradeOff trade_off = draw_trade_off(island, random);
        const Solution& best_known = archive_.best(trade_off);

        // The population keeps all four components, so that any trade-off can be read from it.
        const CoverProblem problem(task_, CoverProblem::Weights::whole, 4, finds);
        pagmo::population population(problem, 0, random.bits());
        const auto admit = [&](const Solution& cover) {
            population.push_back(problem.encode(cover.terms), problem.fitness_of(cover.components));
        };
        if (starts_anew(island)) {
            lineage = found_lineage(task_, epoch_ == 0 ? Selection{} : best_known.terms, trade_off, random);
            population.push_back(problem.encode(lineage.cover.terms));
        } else {
            admit(lineage.cover);
        }
        admit(best_known);
        for (const Solution* migrant : draw_migrants(island, trade_off, random)) {
            admit(*migrant);
        }

        population =
            pagmo::algorithm(Memetic{&task_, &lineage.bans, trade_off, &random, &finds}).evolve(population);
        lineage.cover = {CoverProblem::decode(population.get_x()[0]),
                         CoverProblem::components_of(population.get_f()[0])};
        const Components found = CoverProblem::components_of(population.get_f()[1]);
        const double best = trade_off(found);
        const double gain = std::abs(trade_off(task_.pool.empty_cover()) - best) + task_.pool.resolution();
        // Past k_max the archive may refuse a cover, which would then look new every time.
        const bool counts =
            island >= front_islands_ || found.q_r <= task_.pool.model().options().k_max * gain;
        return {.improvement = counts ? (trade_off(best_known.components) - best) / gain : 0,
                .shortfall = (trade_off(lineage.cover.components) - best) / gain,
                .seeks_optimum = island >= front_islands_};
    }

    const Task& task_;
    Goal goal_;
    Archive& archive_;
    std::size_t front_islands_;
    std::vector<Lineage> lineages_;
    WeightRange weights_{0.25, 8};
    std::size_t epoch_ = 0;
};

}  // namespace

void evolve_islands(const Task& task, Goal goal, Archive& archive) {
    Archipelago archipelago(task, goal, archive);
    Patience patience(task.options.effort,
                      goal == Goal::four_objectives ? four_objective_epochs : most_epochs);
    while (patience.progress() < 1 && !task.monitor.should_stop()) {
        patience.record(archipelago.run_epoch());
        keep_small(archive, task);
        task.monitor.progress(goal == Goal::four_objectives ? "spreading the front" : "searching",
                              patience.progress());
    }
}

}  // namespace termcover
