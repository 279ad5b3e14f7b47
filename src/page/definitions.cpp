#include "page/definitions.hpp"

#include <fmt/core.h>

#include "explain/term_hits.hpp"
#include "html/html.hpp"
#include "termcover/pipeline/resampling.hpp"

namespace termcover {

std::string overview_definitions(const Findings& findings) {
    const Study& study = findings.study;
    const QualityModel& model = findings.analysis.model;
    const Weights weights = model.options().weights();
    const bool weighs_hits = !study.from_scores && (weights.w_u > 0 || weights.w_c > 0);
    const bool is_study_wide = model.method() == Method::evidence && study.experiments.size() > 1;
    const std::string shared = has_hits(study) ? "hits" : "members";
    return html_definitions({
        {"Cover", "a few terms that together hold much of the evidence, and overlap little."},
        {"NES",
         "the normalised enrichment score: positive for a term near the top of a ranked list, and "
         "negative near its bottom.",
         !study.rankings.empty()},
        {"Hit",
         study.from_scores ? "a member that gives a term its score, such as one of its leading edge."
                           : "a gene, protein or other entity on an experiment's list.",
         has_hits(study)},
        {"Significant", fmt::format("a false discovery rate (FDR) of at most {} within one experiment.",
                                    findings.analysis.options.candidates.max_fdr)},
        {"Candidate", fmt::format("a term that the cover may choose: one that is significant{}.",
                                  is_study_wide ? ", and stays so when all experiments are counted" : "")},
        {"Represented", fmt::format("a selected term is significant in the term's best experiment, and "
                                    "the two share at least half the {} of the smaller.",
                                    shared)},
        {"Held together",
         "no one selected term represents the term, but several hold at least half of its " + shared + "."},
        {"Gain and price",
         fmt::format(
             "a term gains by its evidence (−ln p) in the experiments, and costs a fixed price, here {:.3g}.",
             model.epsilon())},
        {"Score (q_sum)",
         fmt::format("a cover's prices and overlaps{}, less its gains. Lower is better. A cover is "
                     "proven optimal when no other can score lower, and else it is the best found.",
                     weighs_hits ? ", with a cost for missed hits and for non-hits" : "")},
    });
}

std::string cover_definitions(const Findings& findings) {
    return html_definitions({
        {"Best experiment", "the one in which the term is most significant. Its numbers are from there.",
         findings.study.experiments.size() > 1},
        {"Also called", "significant terms with nearly the same genes. Use the name that your readers know."},
        {"Own p",
         "its p-value among the genes that no stronger selected term holds. A low one means that it is "
         "not just an echo of those terms.",
         !findings.study.from_scores},
        {"Stands for", "the terms that it represents."},
        {"How firm",
         fmt::format("a resample keeps {:.0f}% of the hits at random and searches again. If a related "
                     "term often wins, the theme holds but the name is a close call.",
                     100 * resampled_share),
         findings.stability.resamples > 0},
    });
}

std::string front_definitions(const Findings& findings) {
    return html_definitions({
        {"Front",
         "the covers that no other beats in every respect. Those to the right hold more evidence, with "
         "terms that overlap more. The marked one has the lowest score."},
        {"Enrichment (q_e)", "the prices of the terms, less their gains."},
        {"Redundancy (q_r)", "how much the terms overlap, summed over all pairs."},
        {"Folded",
         "the same two, but a very redundant cover has part of its overlap counted against its enrichment.",
         findings.analysis.options.optimiser.objectives == 2},
    });
}

std::string id_definitions() {
    return html_definitions({{"Observed", "the id names something that the study measured."},
                             {"Annotated", "it is also in the universe, the genes that the tests count."},
                             {"Used", "it is also in the experiment's background."}});
}

}  // namespace termcover
