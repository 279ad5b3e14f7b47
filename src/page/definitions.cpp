#include "page/definitions.hpp"

#include <fmt/core.h>

#include "explain/term_hits.hpp"
#include "html/html.hpp"
#include "termcover/pipeline/resampling.hpp"

namespace termcover {

std::string overview_definitions(const Findings& findings) {
    const Study& study = findings.study;
    std::vector<Definition> words{
        {"Cover", "a few terms that together hold much of the evidence, and overlap little."}};
    if (!study.rankings.empty()) {
        words.push_back({"NES",
                         "the normalised enrichment score: positive for a term near the top of a ranked "
                         "list, and negative near its bottom."});
    }
    if (has_hits(study)) {
        words.push_back({"Hit", study.from_scores
                                    ? "a gene of a term's leading edge, the members that give it its score."
                                    : "a gene, protein or other entity on an experiment's list."});
    }
    words.insert(
        words.end(),
        {{"Significant", fmt::format("a false discovery rate (FDR) of at most {} within one experiment.",
                                     findings.analysis.options.candidates.max_fdr)},
         {"Candidate", findings.analysis.model.method() == Method::evidence && study.experiments.size() > 1
                           ? "a term that stays significant when all experiments are counted. The cover is "
                             "chosen from these."
                           : "a significant term from which the cover is chosen."},
         {"Represented",
          "a selected term is significant in the term's best experiment, and the two share at least half the "
          "hits of the smaller."},
         {"Gain and price", fmt::format("a term gains by its evidence (−ln p) in the experiments, and costs "
                                        "a fixed price, here {:.3g}.",
                                        findings.analysis.model.epsilon())},
         {"Score (q_sum)",
          "a cover's prices and overlaps, less its gains. Lower is better. A cover is proven optimal when no "
          "other "
          "can score lower, and else it is the best found."}});
    return html_definitions(words);
}

std::string cover_definitions(const Findings& findings) {
    std::vector<Definition> words{
        {"Best experiment",
         "the one in which the term is most significant. Its hits and FDR are from there."},
        {"Also called", "significant terms with nearly the same genes. Use the name that your readers know."},
        {"Stands for", "the terms that it represents."}};
    if (!findings.study.from_scores) {
        words.push_back({"Own p",
                         "its p-value among the genes that no stronger selected term holds. A low one means "
                         "that it is not just an echo of those terms."});
    }
    if (findings.stability.resamples > 0) {
        words.push_back(
            {"How firm",
             fmt::format("a resample keeps {:.0f}% of the hits at random and searches again. "
                         "If a related term often wins, the theme holds but the name is a close call.",
                         100 * resampled_share)});
    }
    return html_definitions(words);
}

std::string front_definitions(const Findings& findings) {
    std::vector<Definition> words{
        {"Front",
         "the covers that no other beats in every respect. Those to the right hold more evidence, with terms "
         "that overlap more. The optimum is the one with the lowest score."},
        {"Enrichment (q_e)", "the prices of the terms, less their gains."},
        {"Redundancy (q_r)", "how much the terms overlap, summed over all pairs."}};
    if (findings.analysis.options.optimiser.objectives == 2) {
        words.push_back({"Folded",
                         "the same two, but a very redundant cover has part of its overlap counted against "
                         "its enrichment."});
    }
    return html_definitions(words);
}

std::string id_definitions() {
    return html_definitions({{"Observed", "the id names something that the study measured."},
                             {"Annotated", "it is also in the universe, the genes that the tests count."},
                             {"Used", "it is also in the experiment's background."}});
}

}  // namespace termcover
