#include <fmt/core.h>

#include <algorithm>

#include "report/wording.hpp"
#include "text/aligned.hpp"

namespace termcover {
namespace {

using Row = std::vector<std::string>;

/// It ends the sentence that introduces it.
std::string list_terms(const Findings& findings, const std::vector<WeightedTerm>& terms, std::size_t most,
                       std::string_view table) {
    const Study& study = findings.study;
    const bool weighted =
        std::ranges::any_of(terms, [](const WeightedTerm& entry) { return entry.weight != 1; });
    std::vector<Row> rows{
        {"", "FDR", study.from_scores ? "Size" : "Hits/size", "Best experiment", "Term", "Name"}};
    bool some_elsewhere = false;
    for (const auto& [index, weight] : std::span(terms).first(std::min(terms.size(), most))) {
        const Term& term = study.term(index);
        const TermTest& test = findings.best_test(index);
        const std::size_t elsewhere = std::max(findings.explanation.terms[index].significant_in, 1U) - 1;
        some_elsewhere = some_elsewhere || elsewhere > 0;
        rows.push_back(
            {std::to_string(rows.size()), probability_text(test.log_fdr),
             (study.from_scores ? "" : fmt::format("{}/", test.overlap)) + std::to_string(test.term_size),
             findings.best_name(index) + (elsewhere > 0 ? fmt::format(" (+{})", elsewhere) : ""), term.id,
             (term.name == term.id ? "" : term.name) + (findings.is_included(index) ? " [included]" : "") +
                 (weighted ? fmt::format(" [weight {:.2g}]", weight) : "")});
    }
    return (some_elsewhere ? "; (+N) counts the other experiments in which a term is significant:\n\n"
                           : ":\n\n") +
           aligned(rows, ">>><<<", "  ") +
           (terms.size() > most ? fmt::format("  and {} more in {}\n", grouped(terms.size() - most), table)
                                : "");
}

std::string list_most_significant(const Findings& findings) {
    std::vector<WeightedTerm> terms;
    terms.reserve(findings.analysis.candidates.terms.size());
    for (const TermIndex term : findings.analysis.candidates.terms) {
        terms.push_back({term});
    }
    if (terms.empty()) {
        return why_empty(findings) + "\n";
    }
    std::ranges::stable_sort(terms, more_significant,
                             [&](const WeightedTerm& entry) { return findings.best_test(entry.term); });
    return "The most significant terms" + list_terms(findings, terms, 20, "terms.tsv");
}

std::string as_lines(const std::vector<std::string>& lines, std::size_t most = SIZE_MAX) {
    std::string text;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most))) {
        text += line + "\n";
    }
    return text + (lines.size() > most ? fmt::format("And {} more such notes.\n", lines.size() - most) : "");
}

std::string list_covers(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    std::string text = as_lines(describe_cover(findings));
    if (findings.cover().terms.empty()) {
        return text;
    }
    text += "The strongest term comes first" + list_terms(findings, findings.cover().terms, 100, "cover.tsv");
    for (std::size_t round = 0; round < analysis.further_covers.size(); ++round) {
        const Cover& cover = analysis.further_covers[round];
        text += fmt::format("\nFrom the terms that are left, round {} chose {} (q_sum {:.6g})", round + 2,
                            counted(cover.terms.size(), "term"), cover.quality.q_sum) +
                list_terms(findings, cover.terms, 20, "further_covers.tsv");
    }
    if (analysis.further_covers.size() + 1 < analysis.options.covers && !analysis.front.cut_short) {
        text += "\nThere is no further cover: none of the terms that are left is worth its price.\n";
    }
    return text;
}

}  // namespace

std::string summarise(const Analysis& analysis) {
    const Findings findings(analysis, analysis.front.optimum);
    std::string text = as_lines(describe_ids(analysis.study), 20) + as_lines(describe_filters(findings)) +
                       "\n" + (analysis.searched() ? list_covers(findings) : list_most_significant(findings));
    // A name must not steer the terminal.
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return text;
}

}  // namespace termcover
