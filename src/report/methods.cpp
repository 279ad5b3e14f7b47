#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/distinct.hpp"
#include "report/wording.hpp"
#include "termcover/pipeline/resampling.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

struct Reference {
    std::string_view citation;
    std::string_view source;
};

/// The paragraph lists those that it cites.
constexpr std::array<Reference, 6> references{{
    {"Ashburner et al. 2000", "Nat Genet 25:25-29"},
    {"Benjamini and Hochberg 1995", "J R Stat Soc B 57:289-300"},
    {"Korotkevich et al. 2021", "bioRxiv, doi:10.1101/060012"},
    {"Simes 1986", "Biometrika 73:751-754"},
    {"Stukalov, OptEnrichedSetCover.jl", "github.com/alyst/OptEnrichedSetCover.jl"},
    {"Subramanian et al. 2005", "PNAS 102:15545-15550"},
}};

/// A wide table has a column for each contrast, so its phrases may differ in the contrast's name alone.
std::string with_contrast_left_open(const Study& study, const std::string& list, const std::string& phrase) {
    const auto experiment = std::ranges::find(study.experiments, list, &Experiment::name);
    const std::string& contrast =
        experiment == study.experiments.end() || experiment->contrast.empty() ? list : experiment->contrast;
    return absl::StrReplaceAll(phrase, {{contrast, "<contrast>"}});
}

/// What the lists of one role say, each phrase once. Where they differ, a phrase names its lists.
std::string phrases_of(const Study& study, std::string_view role, std::string ListAccount::*part) {
    std::vector<std::pair<std::string, std::vector<std::string>>> phrases;
    for (const ListAccount& list : study.account.lists) {
        if (list.role == role) {
            auto found =
                std::ranges::find_if(phrases, [&](const auto& known) { return known.first == list.*part; });
            found = found == phrases.end() ? phrases.insert(found, {list.*part, {}}) : found;
            found->second.push_back(list.name);
        }
    }
    std::set<std::string> patterns;
    for (const auto& [phrase, names] : phrases) {
        patterns.insert(with_contrast_left_open(study, names.front(), phrase));
    }
    if (phrases.size() > 1 && patterns.size() == 1) {
        return *patterns.begin();
    }
    std::vector<std::string> parts;
    for (const auto& [phrase, names] : phrases) {
        const std::string users = names.size() > 3 ? counted(names.size(), "list") : listed(names);
        if (!phrase.empty()) {
            parts.push_back(phrases.size() == 1 ? phrase : fmt::format("{} (for {})", phrase, users));
        }
    }
    return fmt::format("{}", fmt::join(parts, "; "));
}

/// The sentence with `phrase` in its gap, or nothing if the phrase is empty.
std::string if_known(fmt::format_string<const std::string&> sentence, const std::string& phrase) {
    return phrase.empty() ? "" : fmt::format(sentence, phrase);
}

std::string describe_inputs(const Study& study) {
    std::vector<std::string> collections;
    for (const Term& term : study.collection->terms) {
        if (!term.collection.empty() && (collections.empty() || collections.back() != term.collection)) {
            collections.push_back(term.collection);
        }
    }
    std::vector<std::string> sources{listed(distinct(std::move(collections))), study.account.release};
    if (std::ranges::any_of(study.collection->terms,
                            [](const Term& term) { return term.id.starts_with("GO:"); })) {
        sources.emplace_back(study.account.release.empty()
                                 ? "Gene Ontology [give its release]; Ashburner et al. 2000"
                                 : "Ashburner et al. 2000");
    }
    std::erase(sources, "");
    // A column without a header is known only by its number.
    const std::string statistic = phrases_of(study, "ranks", &ListAccount::rule);
    return if_known("The rule for hits was: {}. ", phrases_of(study, "hits", &ListAccount::rule)) +
           if_known("Hits were split into up and down by the sign of {}. ",
                    phrases_of(study, "hits", &ListAccount::split_by)) +
           if_known("The background was {}. ", phrases_of(study, "hits", &ListAccount::background)) +
           if_known("Genes were ranked by {}. ", is_digits(statistic) ? "[name the statistic]" : statistic) +
           if_known("Ids were translated with {}. ", study.account.id_map) + "Of " +
           counted(study.term_count(), "annotation term") +
           if_known(" ({})", fmt::format("{}", fmt::join(sources, "; ")));
}

std::string describe_test(const Study& study) {
    const std::string experiments = counted(study.experiments.size(), "experiment");
    if (!study.rankings.empty()) {
        return fmt::format(
            "tested in {} by preranked GSEA (Subramanian et al. 2005) with weight {}. P-values against "
            "random gene sets of the same size and sign were estimated by multilevel splitting (Korotkevich "
            "et al. 2021), and false discovery rates (FDR) were computed over both directions of each list "
            "(Benjamini and Hochberg 1995). ",
            counted(study.rankings.size(), "ranked list"), study.rankings.front().weight);
    }
    if (!study.from_scores) {
        return fmt::format(
            "tested for over-representation among the hits of {} with the one-sided Fisher exact test. False "
            "discovery rates (FDR) were computed within each experiment over all of its tested terms "
            "(Benjamini and Hochberg 1995). ",
            experiments);
    }
    const auto has_fdr = [](const Experiment& experiment) {
        return !experiment.scores.empty() && experiment.scores.front().log_fdr;
    };
    const bool some = std::ranges::any_of(study.experiments, has_fdr);
    const bool all = std::ranges::all_of(study.experiments, [&](const Experiment& experiment) {
        return experiment.scores.empty() || has_fdr(experiment);
    });
    return fmt::format(
        "judged in {} by their p-values from [name the tool], with false discovery rates (FDR) {}{}{}. ",
        experiments, some ? "from that tool" : "", some && !all ? " where it gave them, and else " : "",
        some && all ? "" : "computed within each experiment (Benjamini and Hochberg 1995)");
}

std::string describe_tests(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const Study& study = analysis.study;
    const CandidateOptions& limits = analysis.options.candidates;
    const std::string_view noun = entity_noun(study);
    const bool merged =
        std::ranges::any_of(study.experiments, [](const Experiment& one) { return !one.hit_ids.empty(); });
    const bool study_wide = analysis.model.method() == Method::evidence && study.experiments.size() > 1;
    return fmt::format(", the {} with {} to {} in {} (a universe of {}{}) were ",
                       grouped(analysis.enrichment.tested.size()), limits.min_size,
                       counted(limits.max_size, noun),
                       study.backgrounds.size() > 0 && findings.size_rule == SizeRule::background
                           ? "an experiment's background"
                           : "the study",
                       counted(study.entities.size(), noun),
                       merged ? ", in which ids of the same genes count once" : "") +
           describe_test(study) +
           fmt::format(
               "Terms with FDR ≤ {0}{1}{2}{3} were candidates ({4} after merging terms with identical "
               "members). ",
               limits.max_fdr, study.from_scores ? "" : " and at least " + counted(limits.min_hits, "hit"),
               study.experiments.size() > 1 ? " in at least one experiment" : "",
               study_wide
                   ? fmt::format(
                         ", and with FDR ≤ {} over the whole study by their combined p-values (Simes 1986),",
                         limits.max_fdr)
                   : "",
               grouped(analysis.candidates.terms.size()));
}

std::string describe_model(const Findings& findings) {
    static constexpr std::array algorithms{"memetic", "NSGA-II", "MOEA/D", "MACO", "NSPSO"};
    const QualityModel& model = findings.analysis.model;
    const QualityOptions& quality = model.options();
    const Weights weights = quality.weights();
    const SearchOptions& search = findings.analysis.options.optimiser;
    const bool published = model.method() == Method::published;
    std::vector<std::string> costs{"a price for each term",
                                   published ? "the significance of the terms' pairwise overlaps"
                                             : "the evidence that two terms count twice"};
    if (weights.w_u > 0 && !findings.study.from_scores) {
        costs.emplace_back("the hits left uncovered");
    }
    if (weights.w_c > 0 && !findings.study.from_scores) {
        costs.emplace_back("the non-hits covered");
    }
    return fmt::format(
        "A non-redundant set of them was chosen with termcover {} by {} optimal enriched-set cover "
        "(Stukalov, OptEnrichedSetCover.jl), which weighs the terms' enrichment against {} (α = {}, β = {}, "
        "ε = {:.4g}{}, w_r = {}, w_u = {}, w_c = {}; {} search with seed {} and effort {}{}). ",
        findings.version, published ? "the published method of the" : "its evidence method, a variant of the",
        listed(costs), quality.discount(), quality.beta, model.epsilon(),
        published ? fmt::format(", Δ = {}", quality.delta) : "", weights.w_r, weights.w_u, weights.w_c,
        algorithms.at(static_cast<std::size_t>(search.algorithm)), search.seed, search.effort,
        findings.analysis.front.cut_short ? ", ended early" : "");
}

std::string describe_choice(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    std::string text;
    if (const std::optional<std::size_t> most = analysis.options.optimiser.max_terms) {
        text += fmt::format("Covers were limited to {}. ", counted(*most, "term"));
    }
    if (!analysis.candidates.included.empty() || !analysis.candidates.excluded.empty()) {
        text += fmt::format("Beforehand, we required {} and excluded {}. ",
                            counted(analysis.candidates.included.size(), "term"),
                            grouped(analysis.candidates.excluded.size()));
    }
    const std::string terms = counted(findings.cover().terms.size(), "term");
    if (!findings.shows_optimum() && !findings.size) {
        return text + fmt::format("We report cover {} of the {} on the Pareto front, which has {}. ",
                                  findings.shown + 1, analysis.front.covers.size(), terms);
    }
    return text +
           fmt::format("We report {}{} {}. ",
                       findings.is_proven() ? "the cover that was proven optimal" : "the best cover found",
                       findings.shows_optimum() ? ", which has" : " among those of", terms);
}

std::string describe_stability(const Findings& findings) {
    const Stability& stability = findings.stability;
    const std::optional<std::size_t> size = findings.analysis.options.optimiser.size;
    return stability.resamples == 0
               ? ""
               : fmt::format(
                     "Stability was assessed on {}, each of which kept a hit with probability {}, by "
                     "repeating the tests and choosing the best cover{} again{}. ",
                     counted(stability.resamples, "resample"), resampled_share,
                     size ? " of " + counted(*size, "term") : "",
                     stability.covers.empty() ? "" : ", from the same candidates and at the same price");
}

}  // namespace

std::string methods_paragraph(const Findings& findings) {
    std::string text = describe_inputs(findings.study) + describe_tests(findings);
    if (findings.analysis.searched()) {
        text += describe_model(findings) + describe_choice(findings) + describe_stability(findings);
    } else {
        text += fmt::format("The tests were made with termcover {}. ", findings.version);
    }
    std::vector<std::string> cited;
    for (const auto& [citation, source] : references) {
        if (text.find(citation) != std::string::npos) {
            cited.push_back(fmt::format("{}, {}", citation, source));
        }
    }
    return cited.empty() ? text.substr(0, text.size() - 1)
                         : fmt::format("{}References: {}.", text, fmt::join(cited, "; "));
}

}  // namespace termcover
