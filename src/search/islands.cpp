#include "search/islands.hpp"

#include <array>
#include <cmath>
#include <pagmo/algorithm.hpp>
#include <pagmo/problem.hpp>

#include "search/aims.hpp"
#include "search/lineage.hpp"
#include "search/memetic.hpp"
#include "search/parallel.hpp"
#include "search/problem.hpp"
#include "search/thinning.hpp"

namespace termcover {
namespace {

constexpr std::size_t lineage_epochs = 4;

/// The islands of one search, each with its own line of search.
class Archipelago {
public:
    Archipelago(const Task& task, const Aims& aims, Archive& archive)
        : task_(task),
          aims_(aims),
          archive_(archive),
          lineages_(aims.island_count(), Lineage{.cover = archive.entries().front()}),
          proven_(task.pool.size()) {}

    std::vector<EpochReport> run_epoch() {
        std::vector<EpochReport> reports(lineages_.size());
        std::vector<Lineage> next = lineages_;
        search_in_parallel(archive_, lineages_.size(), [&](std::size_t island, Archive& finds) {
            if (!task_.monitor.should_stop()) {
                reports[island] = evolve(island, next[island], finds);
            }
        });
        lineages_ = std::move(next);
        for (const Lineage& lineage : lineages_) {
            for (const PoolIndex term : lineage.cover.terms) {
                proven_[term] = true;
            }
        }
        ++epoch_;
        return reports;
    }

private:
    /// Lines of search are short, and their ends are staggered.
    bool starts_anew(std::size_t island) const {
        return epoch_ == 0 || archive_.objective_count() == 4 ||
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
        const TradeOff trade_off = aims_.draw_trade_off(island, random);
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

        population = pagmo::algorithm(Memetic{&task_, &lineage.bans, &proven_, trade_off, &random, &finds})
                         .evolve(population);
        lineage.cover = {CoverProblem::decode(population.get_x()[0]),
                         CoverProblem::components_of(population.get_f()[0])};
        const Components found = CoverProblem::components_of(population.get_f()[1]);
        const double best = trade_off(found);
        const double gain = std::abs(trade_off(task_.pool.empty_cover()) - best) + task_.pool.resolution();
        // Past k_max the archive may refuse a cover, which would then look new every time.
        const bool counts =
            aims_.seeks_optimum(island) || found.q_r <= task_.pool.model().options().k_max * gain;
        return {.improvement = counts ? (trade_off(best_known.components) - best) / gain : 0,
                .shortfall = lineage.independent ? (trade_off(lineage.cover.components) - best) / gain : 1};
    }

    const Task& task_;
    const Aims& aims_;
    Archive& archive_;
    std::vector<Lineage> lineages_;
    std::vector<bool> proven_;
    std::size_t epoch_ = 0;
};

}  // namespace

void evolve_islands(const Task& task, Goal goal, Archive& archive) {
    Aims aims(task, goal, archive);
    Archipelago archipelago(task, aims, archive);
    while (aims.progress() < 1 && !task.monitor.should_stop()) {
        aims.record(archipelago.run_epoch(), archive);
        keep_small(archive, task);
        task.monitor.progress(goal == Goal::four_objectives ? "spreading the front" : "searching",
                              aims.progress());
    }
}

}  // namespace termcover
