#include "enrichment/relevance.hpp"

#include <algorithm>
#include <cmath>

#include "termcover/stats/fisher.hpp"

namespace termcover {

std::vector<double> term_relevance(const Study& study, const Enrichment& enrichment, double floor,
                                   double exponent) {
    const FisherTest fisher(study.gene_count);
    std::vector<double> relevance(study.term_count());
    for (const TermIndex term : enrichment.tested) {
        const double log_p = fisher.log_tail(study.term_seen_count[term], study.term_gene_count[term],
                                             study.seen_gene_count, study.gene_count);
        relevance[term] = std::pow(std::max(-std::expm1(log_p), floor), exponent);
    }
    return relevance;
}

}  // namespace termcover
