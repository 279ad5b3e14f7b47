#include "termcover/search/search.hpp"

#include <algorithm>

namespace termcover {

/// The covers along a greedy selection.
Front find_front(const QualityModel& model, const Candidates& candidates, const SearchOptions&,
                 const Monitor&) {
    std::vector<TermIndex> order = candidates.terms;
    std::ranges::stable_sort(order, {}, [&](TermIndex term) { return model.term_score(term); });
    order.resize(std::min<std::size_t>(order.size(), 1500));
    Front front;
    for (const double weight : {4.0, 2.0, 1.0, 0.7, 0.5}) {
        Cover cover;
        for (const TermIndex term : order) {
            double change = model.term_score(term);
            for (const WeightedTerm& other : cover.terms) {
                change += change < 0 ? 2 * weight * model.redundancy(term, other.term) : 0;
            }
            if (change < 0) {
                cover.terms.push_back({term});
            }
        }
        cover.quality = model.evaluate(cover.terms);
        front.covers.push_back(cover);
        if (cover.quality.q_sum < front.covers[front.optimum].quality.q_sum) {
            front.optimum = front.covers.size() - 1;
        }
    }
    return front;
}

Front find_optimum(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
                   const Monitor& monitor) {
    const Front front = find_front(model, candidates, options, monitor);
    return {{front.covers[front.optimum]}};
}

}  // namespace termcover
