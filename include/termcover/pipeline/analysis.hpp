#pragma once

#include <cstddef>
#include <vector>

#include "termcover/search/search.hpp"

namespace termcover {

struct AnalysisOptions {
    CandidateOptions candidates;
    QualityOptions quality;
    SearchOptions optimiser;
    TermChoices choices;
    std::size_t covers = 1;  ///< The optimum, and `covers - 1` further ones.
};

/// A study and everything that was worked out from it.
struct Analysis {
    AnalysisOptions options;  ///< With the method and its defaults resolved.
    Study study;
    Enrichment enrichment;
    QualityModel model;
    Candidates candidates;
    Front front;  ///< It has no covers before the search.
    /// Each is optimal among the terms that the optimum and the earlier ones did not use.
    std::vector<Cover> further_covers;

    bool searched() const { return !front.covers.empty(); }
    const Cover& optimum() const { return front.covers[front.optimum]; }
    /// The cover to report: the best of `optimiser.size` terms, or of all that add anything, or else the
    /// optimum.
    const Cover& chosen() const;
};

/// Throws an InputError that names the key of the first value outside its range.
void validate(const AnalysisOptions& options);

/// The tests, the quality model and the candidates, with no search. A request to stop throws Stopped.
Analysis prepare(Study study, const AnalysisOptions& options = {}, const Monitor& monitor = {});

/// `prepare`, then the search.
Analysis analyse(Study study, const AnalysisOptions& options = {}, const Monitor& monitor = {});

}  // namespace termcover
