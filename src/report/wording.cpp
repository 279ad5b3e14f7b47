#include "report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace termcover {
namespace {

std::string percent(std::size_t part, std::size_t whole) {
    return fmt::format("{:.1f}%", whole == 0 ? 0.0 : 100.0 * part / whole);
}

/// Counts that only repeat their neighbour are left out.
std::string describe_lists(const std::vector<const ListAccount*>& lists) {
    ListAccount sum;
    std::map<DropReason, std::size_t> dropped;
    const ListAccount* poorest = lists.front();
    for (const ListAccount* list : lists) {
        for (const auto count : {&ListAccount::supplied, &ListAccount::distinct, &ListAccount::observed,
                                 &ListAccount::annotated, &ListAccount::used, &ListAccount::respelled}) {
            sum.*count += list->*count;
        }
        for (const DroppedId& id : list->dropped) {
            ++dropped[id.reason];
        }
        poorest = list->used * poorest->distinct < poorest->used * list->distinct ? list : poorest;
    }
    std::string line = fmt::format("{}: {} supplied",
                                   lists.size() > 1 ? fmt::format(" ({} lists)", grouped(lists.size())) : "",
                                   grouped(sum.supplied));
    line += sum.distinct < sum.supplied ? ", " + grouped(sum.distinct) + " distinct" : "";
    line += sum.observed < sum.distinct && sum.observed > sum.used
                ? ", " + grouped(sum.observed) + " observed"
                : "";
    line += sum.annotated < sum.observed && sum.annotated > sum.used
                ? ", " + grouped(sum.annotated) + " annotated"
                : "";
    line += fmt::format(", {} used", grouped(sum.used));
    line += sum.distinct > 0 ? " (" + percent(sum.used, sum.distinct) + ")" : "";
    std::vector<std::string> reasons;
    for (const auto& [reason, count] : dropped) {
        std::string words(name_of(reason));
        std::ranges::replace(words, '_', ' ');
        reasons.push_back(grouped(count) + " " + words);
    }
    line += reasons.empty() ? "." : fmt::format(". Dropped: {}.", fmt::join(reasons, ", "));
    if (lists.size() > 1 && 2 * poorest->used < poorest->distinct) {
        line += fmt::format(" The poorest match is {}, with {} of {} used.", poorest->name,
                            grouped(poorest->used), grouped(poorest->distinct));
    }
    if (sum.respelled > 0) {
        line += fmt::format(" {} matched without letter case or version.", grouped(sum.respelled));
    }
    return line;
}

/// "3 of this, 4 of that", without the fates that no term has.
std::string tally(const Explanation& explanation, std::initializer_list<std::pair<Fate, std::string>> kinds) {
    std::vector<std::string> parts;
    for (const auto& [fate, words] : kinds) {
        if (const std::size_t count = explanation.count(fate); count > 0) {
            parts.push_back(grouped(count) + " " + words);
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

std::string grouped(std::size_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string counted(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}", grouped(number),
                       number == 1        ? std::string(noun)
                       : noun == "entity" ? "entities"
                                          : std::string(noun) + "s");
}

std::string probability_text(double log_value) {
    const double digits = decimal_log(log_value);
    if (digits > -3) {
        return fmt::format("{:.2g}", std::exp(log_value));
    }
    // The offset moves what would round up to 10.0 into the next decade.
    const double exponent = std::floor(digits + 1 - std::log10(9.95));
    return fmt::format("{:.1f}e{:.0f}", std::pow(10, digits - exponent), exponent);
}

std::string_view entity_noun(const Study& study) {
    return study.entities == study.entity_labels ? "gene" : "entity";
}

std::string_view name_of(Fate fate) {
    static constexpr std::array names{"selected",        "synonym",         "represented",
                                      "below_price",     "left_out",        "candidate",
                                      "not_significant", "not_significant", "filtered"};
    return names[std::min(static_cast<std::size_t>(fate), names.size() - 1)];
}

FateReasons fate_reasons(const Analysis& analysis) {
    const CandidateOptions& limits = analysis.options.candidates;
    const std::string_view noun = entity_noun(analysis.study);
    return {"in the cover",
            "a synonym of",
            "represented by",
            "significant but worth less than its price",
            "worth its price but not in this cover",
            "significant",
            "not significant",
            "fewer than " + counted(limits.min_hits, "hit") + " where its FDR is low",
            "excluded by the config",
            "no observed gene",
            "fewer than " + counted(limits.min_size, noun),
            "more than " + counted(limits.max_size, noun)};
}

std::vector<std::string> describe_ids(const Study& study) {
    std::vector<std::string> lines{fmt::format("Study: {}, and a universe of {}.",
                                               counted(study.experiments.size(), "experiment"),
                                               counted(study.entities.size(), entity_noun(study)))};
    std::vector<std::pair<std::string, std::vector<const ListAccount*>>> roles;
    for (const ListAccount& list : study.account.lists) {
        auto role = std::ranges::find_if(roles, [&](const auto& known) { return known.first == list.role; });
        role = role == roles.end() ? roles.insert(role, {list.role, {}}) : role;
        role->second.push_back(&list);
    }
    for (const auto& [role, lists] : roles) {
        lines.push_back("Ids of " + role + describe_lists(lists));
    }
    lines.insert(lines.end(), study.account.notes.begin(), study.account.notes.end());
    return lines;
}

std::vector<std::string> describe_filters(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    std::vector<std::string> lines;
    for (const FilterCount& filter : findings.study.collection->filters) {
        lines.push_back(fmt::format("In {}, the filter \"{}\" removed {} and {}.", filter.source,
                                    filter.filter, counted(filter.terms, "term"),
                                    counted(filter.rows, "row")));
    }
    const FateReasons reasons = fate_reasons(analysis);
    const auto with = [&](Fate fate) {
        return std::pair(fate, "with " + reasons[static_cast<std::size_t>(fate)]);
    };
    const std::string removed =
        tally(findings.explanation, {with(Fate::unobserved),
                                     with(Fate::too_small),
                                     with(Fate::too_large),
                                     {Fate::excluded, "excluded"},
                                     {Fate::not_significant, "not significant"},
                                     with(Fate::few_hits),
                                     {Fate::synonym, "with the same members as another"}});
    lines.push_back(fmt::format(
        "Terms: {} loaded, {} tested, {} significant at an FDR of {}, {}.",
        grouped(findings.study.term_count()), grouped(analysis.enrichment.tested.size()),
        grouped(std::ranges::count(analysis.enrichment.significant, true)),
        analysis.options.candidates.max_fdr, counted(analysis.candidates.terms.size(), "candidate")));
    if (!removed.empty()) {
        lines.push_back("Terms removed: " + removed + ".");
    }
    return lines;
}

std::vector<std::string> describe_cover(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const Explanation& explanation = findings.explanation;
    std::vector<std::string> lines;
    if (analysis.front.cut_short) {
        lines.emplace_back("The search was cut short: this is the best result that it had found.");
    }
    if (explanation.selected.empty()) {
        lines.push_back("The cover is empty. " + why_empty(findings));
        return lines;
    }
    std::string line =
        fmt::format("{} has {} (q_sum {:.6g})",
                    findings.shows_optimum() ? "The best cover"
                                             : fmt::format("Cover {} of the front", findings.shown + 1),
                    counted(explanation.selected.size(), "term"), findings.cover().quality.q_sum);
    if (!findings.study.from_scores) {
        line += fmt::format(" and explains {} of {} ({})", grouped(explanation.explained_hits),
                            counted(analysis.model.hit_count(), "distinct hit"),
                            percent(explanation.explained_hits, analysis.model.hit_count()));
    }
    const std::string others = tally(explanation, {{Fate::represented, "represented by a selected term"},
                                                   {Fate::below_price, "worth less than the price of a term"},
                                                   {Fate::left_out, "worth that price but left out"}});
    lines.push_back(line + "." + (others.empty() ? "" : " Other candidates: " + others + "."));
    return lines;
}

std::string why_empty(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const CandidateOptions& limits = analysis.options.candidates;
    const std::vector<TermIndex>& tested = analysis.enrichment.tested;
    if (tested.empty() || findings.study.experiments.empty()) {
        return fmt::format(
            "No term was tested, because none has {} to {}. Widen candidates.min_size and "
            "candidates.max_size.",
            limits.min_size, counted(limits.max_size, entity_noun(findings.study)));
    }
    if (!findings.study.from_scores && analysis.model.hit_count() == 0) {
        const auto has_hits = [](const ListAccount& list) {
            return list.role == "hits" && list.supplied > 0;
        };
        return std::ranges::any_of(findings.study.account.lists, has_hits)
                   ? "No experiment has a hit in the universe; ids.tsv says what became of each id."
                   : "No row passes the rule for hits. Give a looser one with --where, or take the best rows "
                     "with --top.";
    }
    if (analysis.candidates.terms.empty()) {
        const TermIndex best = std::ranges::min(tested, more_significant,
                                                [&](TermIndex term) { return findings.best_test(term); });
        const TermTest& test = findings.best_test(best);
        const bool few_hits = !findings.study.from_scores && test.overlap < limits.min_hits;
        return test.significant ? "Every significant term is excluded by the config."
                                : fmt::format(
                                      "No term is significant at an FDR of {}{}. The nearest is \"{}\" in "
                                      "{}, with a p-value of {} and an FDR of {}.",
                                      limits.max_fdr,
                                      few_hits ? " with " + counted(limits.min_hits, "hit") + " or more" : "",
                                      findings.study.term(best).name, findings.best_name(best),
                                      probability_text(test.log_p), probability_text(test.log_fdr));
    }
    if (findings.explanation.count(Fate::left_out) > 0) {
        return findings.shows_optimum() ? "The search ended before it had chosen a term."
                                        : "It is the end of the front at which no term is chosen.";
    }
    const auto gain = [&](TermIndex term) { return analysis.model.gain(term); };
    const TermIndex best = std::ranges::max(analysis.candidates.terms, {}, gain);
    return fmt::format(
        "No candidate is worth more than it costs: the best, \"{}\", gains {:.3g}, and a term's price is "
        "{:.3g} plus the non-hits that it covers. A lower quality.{} admits such terms.",
        findings.study.term(best).name, gain(best), analysis.model.epsilon(),
        gain(best) > analysis.model.epsilon() ? "w_c" : "epsilon");
}

}  // namespace termcover
