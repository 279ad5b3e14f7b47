#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "termcover/quality/model.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {

/// What the terms' gains rest on, in the form that redundancy needs.
///
/// A claim is a set of elements. Under `evidence`, a term has one claim for each experiment in which it beats
/// chance, and the elements are its hits there. Under `published`, its one claim is its members. R of two
/// terms is then a sum over the pairs of their claims that share an element.
class Claims {
public:
    /// `options` are resolved.
    Claims(const Study& study, const Enrichment& enrichment, const QualityOptions& options,
           const TermValues& values);

    /// A term's claims are numbered from `first(term)` up to `first(term + 1)`.
    std::uint32_t first(std::size_t term) const { return first_[term]; }
    std::span<const std::uint32_t> elements(std::uint32_t claim) const { return elements_[claim]; }
    std::size_t element_count() const { return element_count_; }

    /// What two claims that share `shared` elements add to R.
    double redundancy(std::uint32_t a, std::uint32_t b, std::uint32_t shared) const {
        if (evidence_.empty()) {
            return overlap_significance(shared, elements_[a].size(), elements_[b].size());
        }
        if (evidence_[a].rank == evidence_[b].rank) {
            return std::min(loss(a, shared), loss(b, shared));
        }
        return loss(evidence_[a].rank < evidence_[b].rank ? a : b, shared);
    }
    /// A fixed order of the claims on an element. Under `evidence`, the weaker claim is the one that loses.
    bool is_weaker(std::uint32_t a, std::uint32_t b) const;
    /// R under `published`, which follows from the counts alone.
    double overlap_significance(std::size_t shared, std::size_t size_a, std::size_t size_b) const;

private:
    struct Evidence {
        double surprise_per_hit;  ///< s = -ln p, over the number of hits.
        double excess;            ///< x, the part of s beyond chance.
        double rank;   ///< x to 9 decimals, so that rounding errors do not decide which claim is weaker.
        double worth;  ///< W, what a unit of x^β adds to the term's score.
    };

    void add_members(const Study& study, const Enrichment& enrichment);
    void add_evidence(const Study& study, const Enrichment& enrichment, const TermValues& values);
    double loss(std::uint32_t claim, std::uint32_t shared) const {
        const Evidence& own = evidence_[claim];
        const double lost = std::min(own.excess, shared * own.surprise_per_hit);
        return own.worth *
               (beta_ == 1 ? lost : std::pow(own.excess, beta_) - std::pow(own.excess - lost, beta_));
    }

    double beta_;
    std::vector<std::uint32_t> first_;
    SetList<std::uint32_t> elements_;
    std::size_t element_count_ = 0;
    std::vector<Evidence> evidence_;  ///< By claim; only under `evidence`.
    std::size_t padded_universe_;
    std::optional<FisherTest> fisher_;  ///< Only under `published`.
};

}  // namespace termcover
