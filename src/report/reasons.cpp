#include <fmt/format.h>

#include <algorithm>

#include "explain/term_hits.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

std::string id_and_name(const Term& term) {
    return term.name == term.id ? term.id : fmt::format("{} ({})", term.id, term.name);
}

/// "12 of its 20 hits in day2_up"
std::string share_of_hits(const Findings& findings, TermIndex term) {
    const TermFate& fate = findings.explanation.terms[term];
    const bool hits = has_hits(findings.study);
    return fmt::format("{} of its {}{}", fate.shared_hits.empty() ? "none" : grouped(fate.shared_hits.size()),
                       counted(fate.hit_count, hits ? "hit" : "member"),
                       hits ? " in " + findings.best_name(term) : "");
}

/// What keeps a significant term out of the cover, as a predicate.
std::string_view obstacle_text(const Analysis& analysis, Fate obstacle) {
    const Weights weights = analysis.model.options().weights();
    switch (obstacle) {
        case Fate::below_price:
            return "is too weak to pay the price of a term";
        case Fate::outweighed:
            return weights.w_c > 0 && !analysis.study.from_scores
                       ? "overlaps the selected terms too much, or has too many non-hits, to pay its price"
                       : "overlaps the selected terms too much to pay its price";
        case Fate::left_out:
            return "would improve this cover, but was left out";
        case Fate::not_study_wide:
            return "is not significant over the whole study";
        default:
            return "has the same members as another term, which takes its place";
    }
}

std::string why_none_is_significant(const Findings& findings, ExperimentIndex experiment) {
    const Analysis& analysis = findings.analysis;
    const CandidateOptions& limits = analysis.options.candidates;
    const std::size_t hits = findings.study.experiments[experiment].hits.size();
    if (!findings.study.from_scores && hits == 0) {
        return "it has no hits";
    }
    std::optional<TermIndex> nearest;
    const auto test_of = [&](TermIndex term) { return analysis.enrichment.test(term, experiment); };
    for (const TermIndex term : analysis.enrichment.tested) {
        if (test_of(term).tested && (!nearest || more_significant(test_of(term), test_of(*nearest)))) {
            nearest = term;
        }
    }
    if (!nearest) {
        return "no term is tested in it";
    }
    const TermTest test = test_of(*nearest);
    std::string lead =
        "no term is significant" + (findings.study.from_scores ? "" : " among its " + counted(hits, "hit"));
    if (probability(test.log_fdr) > std::max(0.5, limits.max_fdr)) {
        return lead;
    }
    return fmt::format(
        "{}; the nearest is \"{}\", with an FDR of {}{}", lead, findings.study.term(*nearest).name,
        probability_text(test.log_fdr, limits.max_fdr),
        probability(test.log_fdr) <= limits.max_fdr ? " but only " + counted(test.overlap, "hit") : "");
}

}  // namespace

FateReasons fate_reasons(const Analysis& analysis) {
    const CandidateOptions& limits = analysis.options.candidates;
    const Study& study = analysis.study;
    const std::string_view noun = entity_noun(study);
    const bool backgrounds =
        study.backgrounds.size() > 1 ||
        (study.backgrounds.size() == 1 && study.backgrounds[0].size() < study.entities.size());
    FateReasons reasons;
    const auto say = [&](Fate fate, std::string text) {
        reasons[static_cast<std::size_t>(fate)] = std::move(text);
    };
    say(Fate::selected, "in the cover");
    say(Fate::synonym, "a synonym of");
    say(Fate::represented, "represented by");
    say(Fate::held_together, "held together by");
    for (const Fate fate : {Fate::below_price, Fate::outweighed, Fate::left_out}) {
        say(fate, fmt::format("not in the cover: it {}", obstacle_text(analysis, fate)));
    }
    say(Fate::candidate, "significant");
    say(Fate::not_study_wide, "significant in an experiment but not over the whole study");
    say(Fate::not_significant, "not significant");
    say(Fate::few_hits, "fewer than " + counted(limits.min_hits, "hit") + " where its FDR is low");
    say(Fate::excluded, "excluded by the config");
    say(Fate::unobserved, "no observed gene");
    say(Fate::too_small,
        "fewer than " + counted(limits.min_size, noun) + (backgrounds ? " in every background" : ""));
    say(Fate::too_large, "more than " + counted(limits.max_size, noun));
    return reasons;
}

std::string reason_of(const Findings& findings, TermIndex term, const FateReasons& reasons) {
    const Study& study = findings.study;
    const TermFate& fate = findings.explanation.terms[term];
    const std::string& reason = reasons[static_cast<std::size_t>(fate.fate)];
    switch (fate.fate) {
        case Fate::synonym:
            return reason + " " +
                   id_and_name(study.term(findings.analysis.candidates.synonym_of[term].value()));
        case Fate::represented:
            return fmt::format("{} {}, which holds {}", reason, id_and_name(study.term(fate.closest.value())),
                               share_of_hits(findings, term));
        case Fate::held_together: {
            std::vector<std::string> names(fate.holders.size());
            std::ranges::transform(fate.holders, names.begin(),
                                   [&](TermIndex holder) { return id_and_name(study.term(holder)); });
            return fmt::format("{} {}, which hold {}", reason, listed(names), share_of_hits(findings, term));
        }
        case Fate::below_price:
        case Fate::outweighed:
        case Fate::left_out:
            return fate.hit_count == 0
                       ? reason
                       : fmt::format("{}; the cover explains {}", reason, share_of_hits(findings, term));
        case Fate::not_study_wide:
            return fmt::format("significant in {}, but its FDR over the whole study is {}",
                               findings.best_name(term),
                               probability_text(findings.analysis.enrichment.log_study_fdr[term],
                                                findings.analysis.options.candidates.max_fdr));
        default:
            return reason;
    }
}

std::string why_no_term(const Findings& findings, ExperimentIndex experiment) {
    const Analysis& analysis = findings.analysis;
    const ExperimentShare& share = findings.explanation.experiments[experiment];
    if (share.selected_terms > 0) {
        return "";
    }
    if (share.significant_terms == 0) {
        return why_none_is_significant(findings, experiment);
    }
    if (share.missed.empty()) {
        return "its significant terms are excluded";
    }
    // Synonyms have the same tests, so the candidate among them speaks for them.
    TermIndex term = share.missed.front();
    if (const auto candidate = analysis.candidates.synonym_of[term];
        candidate && !findings.study.from_scores) {
        term = *candidate;
    }
    const std::size_t count = share.missed.size();
    return fmt::format("{}, \"{}\" (FDR {}), {}",
                       fmt::format("{}{}",
                                   count == 1 ? "its one significant term"
                                              : "the strongest of its " + counted(count, "significant term"),
                                   count < share.significant_terms ? " not excluded" : ""),
                       findings.study.term(term).name,
                       probability_text(analysis.enrichment.test(term, experiment).log_fdr),
                       obstacle_text(analysis, findings.explanation.terms[term].obstacle));
}

std::string firmness(const Findings& findings, std::size_t position) {
    const std::size_t resamples = findings.stability.resamples;
    if (resamples == 0) {
        return "";
    }
    const auto [itself, or_related] = findings.stability.terms[position];
    const std::string all = counted(resamples, "resample");
    std::string text = itself == resamples && resamples > 1
                           ? "chosen in all " + all
                           : fmt::format("chosen in {} of {}", itself == 0 ? "none" : grouped(itself), all);
    if (or_related > itself) {
        text += fmt::format(", and it or a related term in {}{}", or_related == resamples ? "all " : "",
                            grouped(or_related));
    }
    return text;
}

}  // namespace termcover
