#include "proof/proof.hpp"

#include <tbb/parallel_for.h>
#include <cassert>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "proof/branching.hpp"

namespace termcover {
namespace {

/// Their number never follows the threads, so that those cannot change the outcome.
constexpr std::size_t worker_count = 32;
/// Workers share their branches and their best cover after this much work each, at most.
constexpr double longest_slice = 1e7;
constexpr double slices_in_budget = 256;
/// A cover must be better by this share of its gain to count as better.
constexpr double tolerance = 1e-10;

/// Less than any proof of real data has needed, and more than setting one up takes. A proof descends once for
/// each term of the cover. The bound is much weaker for `published`, whose penalties are far from a sum over
/// shared members.
double least_work(double terms, double cover_length, Method method) {
    return std::pow(terms, 3) * std::max(1.0, cover_length / 50) * (method == Method::evidence ? 0.05 : 10);
}

/// How many times longer a unit of work takes once the problem has outgrown the processor's cache.
double slowdown(double terms) {
    return std::max(1.0, terms / 700);
}

double gain_of(const QualityModel& model, std::span<const TermIndex> terms, double bonus) {
    std::vector<WeightedTerm> cover;
    for (const TermIndex term : terms) {
        cover.push_back({term});
    }
    return bonus * terms.size() - model.evaluate(cover).q_sum;
}

/// Each idle worker takes the oldest branch, which is likely the largest, of the worker that has the most.
void share_branches(std::vector<BranchAndBound>& workers) {
    for (BranchAndBound& idle : workers) {
        std::vector<Branch>& most = std::ranges::max_element(workers, {}, [](const BranchAndBound& worker) {
                                        return worker.branches.size();
                                    })->branches;
        if (idle.branches.empty() && most.size() > 1) {
            idle.branches.push_back(std::move(most.front()));
            most.erase(most.begin());
        }
    }
}

/// Searches all choices of up to `room` terms for one that beats `best`. Returns whether it came to an end.
bool search_all(const QuadraticProblem& problem, std::size_t room, double budget, const Monitor& monitor,
                Choice& best, double& work) {
    std::vector<BranchAndBound> workers(worker_count, BranchAndBound(problem));
    Branch& root = workers.front().branches.emplace_back(Branch{.room = room});
    for (std::uint32_t position = 0; position < problem.size(); ++position) {
        root.open.push_back({position, problem.gains()[position]});
    }
    const double slice = std::min(longest_slice, budget / slices_in_budget);
    const double earlier_work = work;
    while (true) {
        const auto busy =
            std::ranges::count_if(workers, [](const auto& worker) { return !worker.branches.empty(); });
        if (busy == 0 || work >= budget) {
            return busy == 0;
        }
        std::atomic<bool> gave_up = false;
        tbb::parallel_for(std::size_t{0}, workers.size(), [&](std::size_t i) {
            workers[i].best = best;
            if (!workers[i].run(slice, (budget - work) / busy, monitor)) {
                gave_up = true;
            }
        });
        work = earlier_work;
        for (const BranchAndBound& worker : workers) {
            work += worker.work();
            best = worker.best.gain > best.gain ? worker.best : best;
        }
        if (gave_up) {
            return false;
        }
        monitor.progress("proving", std::min(1.0, work / budget));
        share_branches(workers);
    }
}

}  // namespace

Proof prove_optimal(const QualityModel& model, const Candidates& candidates, std::span<const TermIndex> cover,
                    const ProofOptions& options, const Monitor& monitor) {
    const auto paying = std::ranges::count_if(
        candidates.terms, [&](TermIndex term) { return model.term_score(term) < options.bonus; });
    const Weights weights = model.options().weights();
    const double budget = options.budget / slowdown(paying);
    if (weights.w_u > 0 || weights.w_c > 0 || budget <= least_work(paying, cover.size(), model.method()) ||
        monitor.should_stop()) {
        return {};
    }
    const QuadraticProblem problem(model, candidates, options.bonus);
    const double gain =
        gain_of(model, cover, options.bonus) - gain_of(model, candidates.included, options.bonus);
    const Choice given{.gain = gain + tolerance * (1 + std::abs(gain))};
    assert(candidates.included.size() <= cover.size() && cover.size() <= options.max_terms);
    const std::size_t room = options.max_terms - candidates.included.size();

    Proof proof;
    Choice best = given;
    // A limit that does not bind would only keep the problem from falling into components.
    if (cover.size() < options.max_terms) {
        proof.complete = search_all(problem, SIZE_MAX, budget, monitor, best, proof.work);
    }
    if (cover.size() >= options.max_terms || best.terms.size() > room) {
        best = given;
        proof.complete = search_all(problem, room, budget, monitor, best, proof.work);
    }
    if (best.gain > given.gain) {
        proof.better = candidates.included;
        for (const std::uint32_t position : best.terms) {
            proof.better->push_back(problem.term(position));
        }
    }
    return proof;
}

}  // namespace termcover
