#include <fmt/format.h>

#include <algorithm>

#include "report/wording.hpp"

namespace termcover {
namespace {

std::string describe_size(const Findings& findings) {
    const Explanation& explanation = findings.explanation;
    const std::size_t size = explanation.selected.size();
    std::string text =
        fmt::format("{} has {} (q_sum {:.6g}{}).", cover_title(findings), counted(size, "term"),
                    findings.cover().quality.q_sum, findings.is_proven() ? ", proven optimal" : "");
    if (findings.size && size < *findings.size) {
        text += fmt::format(" No cover of {} was found in which every term adds anything.",
                            grouped(*findings.size));
    } else if (findings.size && size > *findings.size) {
        text += fmt::format(" The included terms leave no room for a cover of {}.", grouped(*findings.size));
    }
    if (findings.size && !findings.shows_optimum()) {
        text += fmt::format(" The best{} of any size has {}.", findings.analysis.front.proven ? "" : " found",
                            grouped(findings.analysis.optimum().terms.size()));
    }
    return text;
}

std::string describe_others(const Explanation& explanation) {
    const std::size_t outside = explanation.count(Fate::below_price) + explanation.count(Fate::outweighed) +
                                explanation.count(Fate::left_out);
    std::vector<std::string> parts;
    for (const auto& [count, words] :
         {std::pair{explanation.count(Fate::represented), "represented by a selected term"},
          {explanation.count(Fate::held_together), "held by several together"},
          {outside, "not in the cover"}}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {} {}", grouped(count), count == 1 ? "is" : "are", words));
        }
    }
    return parts.empty() ? "" : "Of the other candidates, " + listed(parts) + ".";
}

std::string why_no_candidate(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const CandidateOptions& limits = analysis.options.candidates;
    const auto nearest_with = [&](auto has_fate) {
        std::vector<TermIndex> terms;
        std::ranges::copy_if(analysis.enrichment.tested, std::back_inserter(terms),
                             [&](TermIndex term) { return has_fate(findings.explanation.terms[term].fate); });
        return std::ranges::min(terms, more_significant,
                                [&](TermIndex term) { return findings.best_test(term); });
    };
    if (findings.explanation.count(Fate::not_study_wide) > 0) {
        const TermIndex term = nearest_with([](Fate fate) { return fate == Fate::not_study_wide; });
        return fmt::format(
            "No term{} is significant over the whole study: among {}, chance alone gives some significant "
            "terms. The strongest is \"{}\", with an FDR of {} in {} and of {} over the study.",
            analysis.candidates.excluded.empty() ? "" : " that is not excluded",
            counted(findings.study.experiments.size(), "experiment"), findings.study.term(term).name,
            probability_text(findings.best_test(term).log_fdr), findings.best_name(term),
            probability_text(analysis.enrichment.log_study_fdr[term], limits.max_fdr));
    }
    const TermIndex term = nearest_with([](Fate) { return true; });
    const TermTest& test = findings.best_test(term);
    if (test.significant) {
        return "Every significant term is excluded by the config.";
    }
    const bool few_hits = !findings.study.from_scores && test.overlap < limits.min_hits;
    return fmt::format(
        "No term is significant at an FDR of {}{}. The nearest is \"{}\" in {}, with a p-value of {} and an "
        "FDR of {}.",
        limits.max_fdr, few_hits ? " with " + counted(limits.min_hits, "hit") + " or more" : "",
        findings.study.term(term).name, findings.best_name(term), probability_text(test.log_p),
        probability_text(test.log_fdr, limits.max_fdr));
}

std::string why_none_pays(const Findings& findings) {
    const QualityModel& model = findings.analysis.model;
    const TermIndex best = std::ranges::max(findings.analysis.candidates.terms, {},
                                            [&](TermIndex term) { return model.gain(term); });
    const bool pays = model.gain(best) > model.epsilon();
    return fmt::format(
        "No candidate is worth more than it costs: the best, \"{}\" (FDR {}), gains {:.3g}, and a term's "
        "price is {:.3g}{}. A lower quality.{} admits such terms{}.",
        findings.study.term(best).name, probability_text(findings.best_test(best).log_fdr), model.gain(best),
        model.epsilon(), pays ? " plus the non-hits that it covers" : "", pays ? "w_c" : "epsilon",
        findings.analysis.front.sizes.empty() ? "" : ", and so does a size");
}

}  // namespace

std::string cover_title(const Findings& findings) {
    if (!findings.shows_optimum() && !findings.size) {
        return fmt::format("Cover {} of the front", findings.shown + 1);
    }
    return fmt::format("The best cover{}{}", findings.is_proven() ? "" : " found",
                       findings.shows_optimum() ? "" : " of its size");
}

std::vector<std::string> describe_cover(const Findings& findings) {
    const Explanation& explanation = findings.explanation;
    if (explanation.selected.empty()) {
        return {"The cover is empty. " + why_empty(findings)};
    }
    std::vector<std::string> lines{describe_size(findings)};
    if (!findings.study.from_scores) {
        const std::size_t hits = findings.analysis.model.hit_count();
        lines.push_back(
            fmt::format("It explains {} of {} ({}), counting a term only where it is significant.",
                        grouped(explanation.explained_hits), counted(hits, "distinct hit"),
                        percent(explanation.explained_hits, hits)));
    }
    if (std::string others = describe_others(explanation); !others.empty()) {
        lines.push_back(std::move(others));
    }
    return lines;
}

std::string why_empty(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const CandidateOptions& limits = analysis.options.candidates;
    if (!findings.study.from_scores && analysis.model.hit_count() == 0) {
        const auto has_rows = [](const ListAccount& list) {
            return list.role == "hits" && list.supplied > 0;
        };
        return std::ranges::any_of(findings.study.account.lists, has_rows)
                   ? "No experiment has a hit in the universe; ids.tsv says what became of each id."
                   : R"(No row passes the rule for hits. Give a looser one as "where", or take the best rows with "top".)";
    }
    if (analysis.enrichment.tested.empty()) {
        const std::string_view noun = entity_noun(findings.study);
        return fmt::format(
            "No term was tested, because none has {} to {} in {}, out of a universe of {}. Check that, or "
            "widen candidates.min_size and candidates.max_size.",
            limits.min_size, counted(limits.max_size, noun),
            findings.study.backgrounds.size() > 0 ? "a background" : "the study",
            grouped(findings.study.entities.size()));
    }
    if (analysis.candidates.terms.empty()) {
        return why_no_candidate(findings);
    }
    if (findings.explanation.count(Fate::left_out) > 0) {
        return findings.shows_optimum() ? "The search ended before it had chosen a term."
                                        : "It is the end of the front at which no term is chosen.";
    }
    return why_none_pays(findings);
}

std::vector<std::string> warnings_of(const Findings& findings) {
    std::vector<std::string> warnings = findings.study.account.warnings;
    if (findings.analysis.front.cut_short) {
        warnings.emplace_back("The search was cut short: this is the best result that it had found.");
    }
    if (const Stability& stability = findings.stability; stability.is_cut_short()) {
        warnings.push_back(fmt::format("The resampling was cut short, with {} of {} finished.",
                                       grouped(stability.covers.size()),
                                       counted(stability.planned, "resample")));
    }
    return warnings;
}

}  // namespace termcover
