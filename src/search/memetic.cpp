#include "search/memetic.hpp"

#include "search/anneal.hpp"
#include "search/graft.hpp"
#include "search/problem.hpp"
#include "search/shortlist.hpp"

namespace termcover {
namespace {

constexpr std::size_t moves_per_term = 4;

/// Enough to offer several alternatives to each term. The ceiling bounds a thread's memory.
std::size_t shortlist_length(std::size_t cover_size) {
    return std::min(60 + 3 * cover_size, 1500 + cover_size / 2);
}

}  // namespace

pagmo::population Memetic::evolve(pagmo::population population) const {
    const CoverProblem& problem = *population.get_problem().extract<CoverProblem>();
    const auto store = [&](std::size_t position, const CoverState& state) {
        population.set_xf(position, problem.encode(state.selection()),
                          problem.fitness_of(state.components()));
    };
    std::vector<Selection> covers;
    for (const pagmo::vector_double& variables : population.get_x()) {
        covers.push_back(CoverProblem::decode(variables));
    }
    const Selection& own = covers[0];
    const Selection& best_known = covers[1];

    Selection terms =
        shortlist(*task, own, trade_off, {shortlist_length(own.size()), *bans, *proven}, *random);
    for (const Selection& cover : covers) {
        terms.insert(terms.end(), cover.begin(), cover.end());
    }
    const WorkingSet set(task->pool, distinct(std::move(terms)));
    const std::size_t moves = moves_per_term * set.size();

    Walker walker(*task, set, trade_off, *random);
    walker.restart_from(own, *bans);
    anneal(walker, moves, *random, *finds, task->monitor);
    graft(walker, own, *finds);
    store(0, walker.state());

    // Grafting is not symmetric, so each parent gets a turn as the stock.
    walker.restart_from(walker.state().selection());
    graft(walker, best_known, *finds);
    const Selection child = walker.state().selection();
    walker.restart_from(best_known);
    finds->offer(walker.state());
    graft(walker, child, *finds);
    for (const Selection& migrant : std::span(covers).subspan(2)) {
        graft(walker, migrant, *finds);
    }
    store(1, walker.state());
    return population;
}

}  // namespace termcover
