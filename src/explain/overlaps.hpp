#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// The tests of one experiment, with the hits behind each.
class ExperimentOverlaps {
public:
    ExperimentOverlaps(const Analysis& analysis, ExperimentIndex experiment);

    /// The tested terms for which `keep(term, test)` holds, by ascending p-value and then by id.
    template <class Keep>
    std::vector<TermIndex> ranked_terms(Keep keep) const {
        std::vector<std::pair<double, TermIndex>> kept;
        const ExperimentTests& tests = analysis_.enrichment.experiments[experiment_];
        for (std::size_t row = 0; row < tests.of_row.size(); ++row) {
            const TermIndex term = analysis_.enrichment.tested[row];
            if (const TermTest& test = tests.distinct[tests.of_row[row]]; keep(term, test)) {
                kept.emplace_back(test.log_p, term);
            }
        }
        return in_order(std::move(kept));
    }

    const TermTest& test(TermIndex term) const { return analysis_.enrichment.test(term, experiment_); }

    /// Valid until the next call.
    std::span<const EntityIndex> hits_in(TermIndex term);

    /// Storey's estimate, at λ = 0.05, of the share of the tested terms that are not enriched.
    double null_share() const;

private:
    static std::vector<TermIndex> in_order(std::vector<std::pair<double, TermIndex>> kept);

    const Analysis& analysis_;
    ExperimentIndex experiment_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<EntityIndex> found_;
};

/// The overlap over what chance would give; NaN for a test that has no hits or no entities.
double fold_enrichment(const Study& study, ExperimentIndex experiment, const TermTest& test);

/// The overlap's distance from its hypergeometric mean, in standard deviations.
double z_score(const Study& study, ExperimentIndex experiment, const TermTest& test);

}  // namespace termcover
