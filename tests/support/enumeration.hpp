#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover::testing {

/// Visits every subset of the candidates that holds the included terms, one term at a time, so that 20 terms
/// take a fraction of a second. It shares nothing with the search but the model's scores.
class Enumeration {
public:
    explicit Enumeration(const Analysis& analysis)
        : model_(analysis.model),
          weights_(model_.options().weights()),
          terms_(analysis.candidates.terms),
          least_(terms_.size() + 1, HUGE_VAL),
          holders_(model_.entity_count()) {
        for (const TermIndex a : terms_) {
            required_.push_back(std::ranges::count(analysis.candidates.included, a) > 0);
            penalties_.emplace_back();
            for (const TermIndex b : terms_) {
                penalties_.back().push_back(2 * weights_.w_r * model_.redundancy(a, b));
            }
        }
        visit(0, weights_.w_u * model_.hit_count());
    }

    /// The least q_sum of the covers with exactly this many terms.
    double least_of_size(std::size_t size) const { return least_.at(size); }
    double least_up_to(std::size_t size) const {
        return *std::min_element(least_.begin(), least_.begin() + std::min(size, terms_.size()) + 1);
    }

private:
    void visit(std::size_t next, double q_sum) {
        if (next == terms_.size()) {
            least_[taken_.size()] = std::min(least_[taken_.size()], q_sum);
            return;
        }
        if (!required_[next]) {
            visit(next + 1, q_sum);
        }
        q_sum += model_.term_score(terms_[next]) + cover(terms_[next], 1);
        const double* penalties = penalties_[next].data();
        for (const std::size_t other : taken_) {
            q_sum += penalties[other];
        }
        taken_.push_back(next);
        visit(next + 1, q_sum);
        taken_.pop_back();
        cover(terms_[next], -1);
    }

    /// Counts a term in or out, and returns what the entities that were bare before cost.
    double cover(TermIndex term, int sign) {
        double cost = 0;
        if (weights_.w_u > 0 || weights_.w_c > 0) {
            for (const EntityIndex entity : model_.members(term)) {
                if ((holders_[entity] += sign) == 1) {
                    cost +=
                        weights_.w_c * model_.non_hits(entity) - (model_.is_hit(entity) ? weights_.w_u : 0);
                }
            }
        }
        return cost;
    }

    const QualityModel& model_;
    Weights weights_;
    std::vector<TermIndex> terms_;
    std::vector<bool> required_;
    std::vector<std::vector<double>> penalties_;
    std::vector<double> least_;
    std::vector<std::size_t> taken_;
    std::vector<int> holders_;
};

}  // namespace termcover::testing
