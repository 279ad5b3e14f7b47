#pragma once

#include <optional>
#include <pagmo/population.hpp>
#include <string>

#include "search/front/archive.hpp"
#include "search/islands/problem.hpp"
#include "search/random.hpp"
#include "termcover/core/monitor.hpp"

namespace termcover {

/// A memetic algorithm for pagmo. It evolves any population of a CoverProblem towards the least of one
/// weighted sum.
///
/// It follows a line of search: a greedy cover that is annealed for a few generations. That offspring takes
/// nothing from the population, so it stays different. In each generation the best individual is crossed with
/// it and with the others, by grafting. The result replaces the best individual, and the offspring the worst.
/// Like pagmo's algorithms with `memory`, it keeps its line from one call to the next.
class Memetic {
public:
    struct Options {
        std::size_t generations = 1;
        unsigned seed = 1;
        std::optional<Scalarisation> sum;  ///< None means the problem's q_sum.
        Monitor monitor;
        /// Covers that are known already. The log leaves out what they beat, which keeps it short.
        const Archive* known = nullptr;
        double most_work = HUGE_VAL;  ///< For the annealing of one generation.
    };

    /// What the last call of `evolve` saw. Differences are shares of the best individual's gain.
    struct Log {
        std::optional<Archive> finds;  ///< The good covers among all that it passed through.
        double improvement = 0;        ///< Of the best individual.
        double shortfall = 1;          ///< Of the offspring against the best individual.
        double k_r = 0;                ///< Of the best individual.
        double work = 0;               ///< In units of about one addition.
    };

    Memetic() : Memetic(Options{}) {}
    explicit Memetic(Options options) : options_(std::move(options)), random_{options_.seed} {}

    pagmo::population evolve(pagmo::population population) const;
    void set_seed(unsigned seed) { random_ = Random{seed}; }
    std::string get_name() const { return "memetic cover search"; }
    const Log& get_log() const { return log_; }

    /// The sum for the next calls. The line of search goes on, unless the limit or the weights of coverage
    /// change, since a cover is of little use under others.
    void set_sum(const Scalarisation& sum);

private:
    struct Line {
        Selection offspring;
        std::size_t generations_left = 0;
    };

    void start_line(const Pool& pool, const Selection& best, const Scalarisation& sum) const;
    void run_generation(pagmo::population& population, const CoverProblem& problem, Archive& finds) const;

    Options options_;
    mutable Random random_;
    mutable std::optional<Line> line_;
    mutable Log log_;
};

}  // namespace termcover
