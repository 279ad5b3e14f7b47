#include "search/islands.hpp"

#include <algorithm>
#include <array>
#include <cmath>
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

constexpr std::size_t most_islands = 32;
constexpr std::size_t lineage_epochs = 4;
/// Stands for "no redundancy at any price".
constexpr double prohibitive = 1e6;

constexpr Patience::Limits optimum_limits{.notable = 1e-4, .confirmations = 18, .most_reports = 2000};
constexpr Patience::Limits front_limits{.notable = 3e-3, .confirmations = 42, .most_reports = 768};
constexpr Patience::Limits four_objective_limits{.notable = 3e-3, .confirmations = 60, .most_reports = 192};

/// The islands of one search. Those that trace the front come first, by ascending weight of redundancy, which
/// is also the slowest first. The rest seek the optimum.
class Archipelago {
public:
    Archipelago(const Task& task, Archive& archive, std::size_t islands)
        : task_(task),
          archive_(archive),
          lineages_(islands, Lineage{.cover = archive.entries().front()}),
          proven_(task.pool.size()) {}

    std::vector<EpochReport> run_epoch(std::size_t front_islands) {
        front_islands_ = front_islands;
        if (epoch_ > 0 && archive_.objective_count() == 2) {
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
        for (const Lineage& lineage : lineages_) {
            for (const PoolIndex term : lineage.cover.terms) {
                proven_[term] = true;
            }
        }
        ++epoch_;
        return reports;
    }

private:
    TradeOff draw_trade_off(std::size_t island, Random& random) const {
        TradeOff trade_off = configured_trade_off(task_.pool.model());
        if (archive_.objective_count() == 4) {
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

        population = pagmo::algorithm(Memetic{&task_, &lineage.bans, &proven_, trade_off, &random, &finds})
                         .evolve(population);
        lineage.cover = {CoverProblem::decode(population.get_x()[0]),
                         CoverProblem::components_of(population.get_f()[0])};
        const Components found = CoverProblem::components_of(population.get_f()[1]);
        const double best = trade_off(found);
        const double gain = std::abs(trade_off(task_.pool.empty_cover()) - best) + task_.pool.resolution();
        // Past k_max the archive may refuse a cover, which would then look new every time.
        const bool counts =
            island >= front_islands_ || found.q_r <= task_.pool.model().options().k_max * gain;
        return {.improvement = counts ? (trade_off(best_known.components) - best) / gain : 0,
                .shortfall = lineage.independent ? (trade_off(lineage.cover.components) - best) / gain : 1};
    }

    const Task& task_;
    Archive& archive_;
    std::size_t front_islands_ = 0;
    std::vector<Lineage> lineages_;
    std::vector<bool> proven_;
    WeightRange weights_{0.25, 8};
    std::size_t epoch_ = 0;
};

/// How much of the full work a problem needs, judged by its first cover.
struct Scale {
    Scale(const Task& task, const Archive& archive) {
        const double places = 1 + archive.best(configured_trade_off(task.pool.model())).terms.size();
        size = std::clamp(std::sqrt(task.pool.size() * places) / 150, 0.25, 1.0);
        patience = size * std::clamp(300 / places, 0.3, 1.0);
    }

    double size;      ///< Few terms for few places leave little to overlook.
    double patience;  ///< In a very large cover, too, no one region matters much.
};

}  // namespace

void evolve_islands(const Task& task, Goal goal, Archive& archive) {
    const bool spreading = goal == Goal::four_objectives;
    const auto [size, patience] = Scale(task, archive);
    const double effort = task.options.effort * (spreading ? 1 : patience);
    Patience front(spreading ? four_objective_limits : front_limits, goal == Goal::optimum ? 0 : effort);
    Patience optimum(optimum_limits, spreading ? 0 : effort);

    const std::size_t islands =
        (size < 0.5 ? most_islands / 2 : most_islands) / (goal == Goal::optimum && size < 1 ? 2 : 1);
    Archipelago archipelago(task, archive, islands);
    while (!(front.is_over() && optimum.is_over()) && !task.monitor.should_stop()) {
        // A quarter of the islands seek the optimum. When one of the two aims is met, its islands join the
        // other.
        const std::size_t front_islands = front.is_over() ? 0 : optimum.is_over() ? islands : islands * 3 / 4;
        const std::vector<EpochReport> reports = archipelago.run_epoch(front_islands);
        front.record(std::span(reports).first(front_islands));
        optimum.record(std::span(reports).subspan(front_islands));
        keep_small(archive, task);
        task.monitor.progress(spreading ? "spreading the front" : "searching",
                              std::min(front.progress(), optimum.progress()));
    }
}

}  // namespace termcover
