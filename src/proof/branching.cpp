#include "proof/branching.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace termcover {
namespace {

/// Keeps a term that the relaxation leaves out from never being branched on.
constexpr double least_share = 0.003;

/// The groups of open terms with no penalty between any two groups, the largest last.
std::vector<std::vector<OpenTerm>> components(const QuadraticProblem& problem, std::vector<OpenTerm> rest) {
    std::vector<std::vector<OpenTerm>> groups;
    while (!rest.empty()) {
        std::vector<OpenTerm>& group = groups.emplace_back(1, rest.back());
        rest.pop_back();
        for (std::size_t i = 0; i < group.size() && !rest.empty(); ++i) {
            const std::span<const double> penalties = problem.penalties(group[i].position);
            std::erase_if(rest, [&](const OpenTerm& term) {
                if (penalties[term.position] > 0) {
                    group.push_back(term);
                }
                return penalties[term.position] > 0;
            });
        }
    }
    std::ranges::stable_sort(groups, {}, &std::vector<OpenTerm>::size);
    return groups;
}

}  // namespace

bool BranchAndBound::run(double slice, double budget, const Monitor& monitor) {
    const double start = work();
    while (!branches.empty() && work() < start + slice) {
        if (!expand(branches, best, {start + budget, monitor})) {
            return false;
        }
    }
    return true;
}

/// Solves each component but the largest by itself, and takes its best terms.
bool BranchAndBound::settle_small_components(Branch& branch, const Limit& limit) {
    if (branch.room < branch.open.size()) {
        return true;  // The components compete for places.
    }
    std::vector<std::vector<OpenTerm>> groups = components(problem_, std::move(branch.open));
    assert(!groups.empty());
    branch.open = std::move(groups.back());
    groups.pop_back();
    for (std::vector<OpenTerm>& group : groups) {
        const OpenTerm strongest = std::ranges::max(group, {}, &OpenTerm::gain);
        Choice own{{strongest.position}, strongest.gain};
        std::vector<Branch> waiting;
        if (group.size() > 1) {
            waiting.push_back({{}, std::move(group), branch.room, branch.prices});
        }
        while (!waiting.empty()) {
            if (work() > limit.work || !expand(waiting, own, limit)) {
                return false;
            }
        }
        branch.taken.terms.insert(branch.taken.terms.end(), own.terms.begin(), own.terms.end());
        branch.taken.gain += own.gain;
    }
    return true;
}

Branch BranchAndBound::with_term(const Branch& branch, const OpenTerm& term) {
    assert(branch.room > 0 && term.gain > 0);
    Branch result{branch.taken, {}, branch.room - 1, branch.prices};
    result.taken.terms.push_back(term.position);
    result.taken.gain += term.gain;
    const std::span<const double> penalties = problem_.penalties(term.position);
    for (const OpenTerm& other : branch.open) {
        // If their penalty reaches the gain of either, a cover with both is dominated by one with the other.
        if (penalties[other.position] < std::min(term.gain, other.gain)) {
            result.open.push_back({other.position, other.gain - penalties[other.position]});
        }
    }
    work_ += branch.prices.size();
    return result;
}

/// Closes the last waiting branch, or splits it into one with a term and one without.
bool BranchAndBound::expand(std::vector<Branch>& waiting, Choice& incumbent, const Limit& limit) {
    Branch branch = std::move(waiting.back());
    waiting.pop_back();
    if (limit.monitor.should_stop() || (!branch.open.empty() && !settle_small_components(branch, limit))) {
        return false;
    }
    if (branch.taken.gain > incumbent.gain) {
        incumbent = branch.taken;
    }
    if (branch.open.empty() || branch.room == 0) {
        return true;
    }

    const bool from_scratch = branch.prices.empty();
    if (from_scratch) {
        branch.prices.assign(problem_.tile_sizes().begin(), problem_.tile_sizes().end());
    }
    const double target = incumbent.gain - branch.taken.gain;
    const auto& [bound, reduced, shares] =
        bound_.tighten(branch.open, branch.room, target, from_scratch, branch.prices);

    std::size_t kept = 0;
    std::size_t pick = 0;
    double most = -1;
    for (std::size_t i = 0; i < branch.open.size(); ++i) {
        if (bound + std::min(0.0, reduced[i]) > target) {
            const double weight = branch.open[i].gain * (shares[i] + least_share);
            pick = weight > most ? kept : pick;
            most = std::max(most, weight);
            branch.open[kept++] = branch.open[i];
        }
    }
    if (kept > 0) {
        const OpenTerm term = branch.open[pick];
        branch.open[pick] = branch.open[kept - 1];
        branch.open.resize(kept - 1);
        Branch with = with_term(branch, term);
        waiting.push_back(std::move(branch));
        waiting.push_back(std::move(with));
    }
    return true;
}

}  // namespace termcover
