#include "search/memetic/memetic.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/distinct.hpp"
#include "search/memetic/anneal.hpp"
#include "search/memetic/graft.hpp"
#include "search/memetic/greedy.hpp"
#include "search/memetic/shortlist.hpp"

namespace termcover {
namespace {

std::size_t shortlist_length(std::size_t cover_size) {
    return std::min(tuning::least_shortlist + tuning::rivals_per_term * cover_size,
                    tuning::long_shortlist + cover_size / 2);
}

/// The individuals' covers and positions, the best first. One that is too long comes after all others.
std::vector<std::pair<Selection, std::size_t>> rank(const pagmo::population& population,
                                                    const CoverProblem& problem, const Scalarisation& sum) {
    std::vector<std::pair<Selection, std::size_t>> ranked;
    for (const pagmo::vector_double& variables : population.get_x()) {
        ranked.emplace_back(problem.decode(variables), ranked.size());
    }
    std::ranges::stable_sort(ranked, {}, [&](const auto& individual) {
        const auto& [cover, position] = individual;
        return std::pair(cover.size() > sum.max_terms,
                         problem.weigh(population.get_f()[position], sum) - sum.bonus * cover.size());
    });
    return ranked;
}

}  // namespace

void Memetic::set_sum(const Scalarisation& sum) {
    const std::optional<Scalarisation>& old = options_.sum;
    if (line_ && old && (old->max_terms != sum.max_terms || old->w_u != sum.w_u || old->w_c != sum.w_c)) {
        line_->generations_left = 0;
    }
    options_.sum = sum;
}

pagmo::population Memetic::evolve(pagmo::population population) const {
    const auto* problem = population.get_problem().extract<CoverProblem>();
    if (problem == nullptr) {
        throw std::invalid_argument("the memetic algorithm needs a CoverProblem, but it got " +
                                    population.get_problem().get_name());
    }
    Archive finds = options_.known != nullptr
                        ? options_.known->branch()
                        : Archive(problem->pool().model().options(), problem->get_nobj());
    log_ = {};
    for (std::size_t left = options_.generations;
         left > 0 && population.size() > 0 && !options_.monitor.should_stop(); --left) {
        run_generation(population, *problem, finds);
    }
    log_.finds = std::move(finds);
    return population;
}

void Memetic::start_line(const Pool& pool, const Selection& best, const Scalarisation& sum) const {
    // The first line has a random length, so that the islands do not all start afresh at once.
    const std::size_t generations =
        tuning::generations_per_line + static_cast<std::size_t>(best.size() / tuning::terms_per_region);
    line_ = {greedy_cover(pool, sum, random_).terms, line_ ? generations : 2 + random_.below(generations)};
}

void Memetic::run_generation(pagmo::population& population, const CoverProblem& problem,
                             Archive& finds) const {
    const Pool& pool = problem.pool();
    const Scalarisation sum = options_.sum.value_or(problem.q_sum());
    const auto ranked = rank(population, problem, sum);
    const Selection& best = ranked.front().first;
    if (!line_ || line_->generations_left == 0) {
        start_line(pool, best, sum);
    }
    Line& line = line_.value();
    --line.generations_left;

    Selection terms = shortlist(pool, line.offspring, sum, random_, shortlist_length(line.offspring.size()));
    terms.insert(terms.end(), line.offspring.begin(), line.offspring.end());
    for (const auto& [cover, position] : ranked) {
        terms.insert(terms.end(), cover.begin(), cover.end());
    }
    if (options_.monitor.should_stop()) {
        return;
    }
    const WorkingSet set(pool, distinct(std::move(terms)));
    LocalSearch search(set, sum, random_, finds, options_.monitor);
    const auto store = [&](std::size_t position, const Solution& cover) {
        population.set_xf(position, problem.encode(cover.terms), problem.fitness_of(cover.sums));
    };

    search.restart_from(line.offspring);
    anneal(search, random_, options_.most_work);
    graft(search, line.offspring);  // Annealing may have ended worse in some regions than it began.
    const Solution offspring = search.state().solution();
    line.offspring = offspring.terms;
    store(ranked.back().second, offspring);
    finds.offer(offspring);

    search.restart_from(best);
    const double before = search.value();
    graft(search, offspring.terms);
    for (const auto& [cover, position] : std::span(ranked).subspan(1)) {
        graft(search, cover);
    }
    store(ranked.front().second, search.state().solution());
    finds.offer(search.state().solution());

    const double gain = std::abs(sum(pool.empty_cover()) - search.value()) + pool.resolution();
    log_.improvement += (before - search.value()) / gain;
    log_.shortfall = (sum(offspring.sums) - search.value()) / gain;
    log_.k_r = search.state().sums().q_r / gain;
    log_.work += set.work() + search.work();
}

}  // namespace termcover
