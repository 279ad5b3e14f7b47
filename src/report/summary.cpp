#include <fmt/format.h>

#include <algorithm>

#include "explain/term_hits.hpp"
#include "report/wording.hpp"
#include "text/aligned.hpp"

namespace termcover {
namespace {

using Lines = std::vector<std::string>;
using Rows = std::vector<std::vector<std::string>>;

constexpr std::size_t most_experiments = 12;

std::string as_text(const Lines& lines, std::string_view lead = "") {
    std::string text;
    for (const std::string& line : lines) {
        text += fmt::format("{}{}\n", lead, line);
    }
    return text;
}

std::string and_more(std::size_t count, std::size_t most, std::string_view table) {
    return count > most ? fmt::format("  and {} more in {}\n", grouped(count - most), table) : "";
}

std::vector<std::string> term_row(const Findings& findings, const WeightedTerm& entry, std::size_t number) {
    const Study& study = findings.study;
    const Term& term = study.term(entry.term);
    const TermTest& test = findings.best_test(entry.term);
    const std::size_t significant_in = findings.explanation.terms[entry.term].significant_in;
    std::vector<std::string> row{
        std::to_string(number), probability_text(test.log_fdr, findings.analysis.options.candidates.max_fdr),
        (has_hits(study) ? fmt::format("{}/", test.overlap) : "") + std::to_string(test.term_size)};
    if (!study.rankings.empty()) {
        const TermScore* score = study.score(entry.term, findings.best_experiment(entry.term));
        row.push_back(score != nullptr && score->nes ? fmt::format("{:.2f}", *score->nes) : "");
    }
    row.push_back(findings.best_name(entry.term) +
                  (significant_in > 1 ? fmt::format(" (+{})", significant_in - 1) : ""));
    row.push_back(term.id);
    row.push_back((term.name == term.id ? "" : term.name) +
                  (findings.is_included(entry.term) ? " [included]" : "") +
                  (entry.weight != 1 ? fmt::format(" [weight {:.2g}]", entry.weight) : ""));
    return row;
}

Rows term_rows(const Findings& findings, std::span<const WeightedTerm> terms, std::size_t most) {
    Rows rows{
        {"", "FDR", has_hits(findings.study) ? "Hits/size" : "Size", "Best experiment", "Term", "Name"}};
    if (!findings.study.rankings.empty()) {
        rows = {{"", "FDR", "Leading edge/size", "NES", "Best experiment", "Term", "Name"}};
    }
    for (const WeightedTerm& entry : terms.first(std::min(terms.size(), most))) {
        rows.push_back(term_row(findings, entry, rows.size()));
    }
    return rows;
}

/// The numbers are aligned to the right, and the three texts after them to the left.
std::string as_table(const Rows& rows) {
    return aligned(rows, std::string(rows.front().size() - 3, '>') + "<<<", "  ");
}

/// What "(+N)" means, if one of the rows shows it.
std::string key_to_rows(const Findings& findings, std::span<const WeightedTerm> terms, std::size_t most) {
    const bool shown = std::ranges::any_of(
        terms.first(std::min(terms.size(), most)),
        [&](const WeightedTerm& entry) { return findings.explanation.terms[entry.term].significant_in > 1; });
    return shown ? "  (+N): the term is significant in N more experiments.\n" : "";
}

std::string list_terms(const Findings& findings, std::span<const WeightedTerm> terms,
                       std::string_view table) {
    constexpr std::size_t most = 20;
    return as_table(term_rows(findings, terms, most)) + and_more(terms.size(), most, table);
}

std::string list_most_significant(const Findings& findings) {
    std::vector<WeightedTerm> terms;
    for (const TermIndex term : findings.analysis.enrichment.tested) {
        if (const Fate fate = findings.explanation.terms[term].fate;
            fate == Fate::candidate || fate == Fate::not_study_wide) {
            terms.push_back({term});
        }
    }
    if (terms.empty()) {
        return why_empty(findings) + "\n";
    }
    std::ranges::stable_sort(terms, more_significant,
                             [&](const WeightedTerm& entry) { return findings.best_test(entry.term); });
    const std::string key = key_to_rows(findings, terms, 20);
    return "The most significant terms:\n\n" + list_terms(findings, terms, "terms.tsv") +
           (key.empty() ? "" : "\n" + key);
}

/// The first of a term's other names that leaves its line short enough to read.
std::string other_name(const Study& study, const SelectedTerm& selected) {
    constexpr std::size_t most_letters = 75;
    const auto other = std::ranges::find_if(selected.other_names, [&](TermIndex term) {
        return study.term(selected.term).name.size() + study.term(term).name.size() <= most_letters;
    });
    return other == selected.other_names.end() ? "" : fmt::format(" (also: {})", study.term(*other).name);
}

std::string list_cover(const Findings& findings) {
    constexpr std::size_t most = 100;
    const std::vector<WeightedTerm>& terms = findings.cover().terms;
    const Stability& stability = findings.stability;
    Rows rows = term_rows(findings, terms, most);
    bool some_unpaid = false;
    for (std::size_t position = 0; position + 1 < rows.size(); ++position) {
        const SelectedTerm& selected = findings.explanation.selected[position];
        std::vector<std::string>& row = rows[position + 1];
        row.back() += other_name(findings.study, selected);
        if (!selected.pays_price()) {
            row.back() += " [below the price]";
            some_unpaid = true;
        }
        if (stability.resamples > 0) {
            row.insert(row.begin() + 3,
                       fmt::format("{}/{}", stability.terms[position].or_related, stability.resamples));
        }
    }
    std::string key = key_to_rows(findings, terms, most);
    if (stability.resamples > 0) {
        rows.front().insert(rows.front().begin() + 3, "Firm");
        key += "  Firm: the resamples of the hits in which the term, or a related one, was chosen again.\n";
    }
    if (some_unpaid) {
        key += "  [below the price]: the term adds less to this cover than a term usually has to.\n";
    }
    return "\n" + as_table(rows) + and_more(terms.size(), most, "cover.tsv") +
           (key.empty() ? "" : "\n" + key);
}

/// Of too many experiments it keeps those whose missed terms are strongest, still in the study's order.
std::string list_missed(const Findings& findings) {
    const std::vector<ExperimentShare>& shares = findings.explanation.experiments;
    const auto strongest = [&](ExperimentIndex j) {
        return findings.analysis.enrichment.test(shares[j].missed.front(), j);
    };
    std::vector<ExperimentIndex> experiments;
    for (ExperimentIndex j{0}; j < shares.size(); ++j) {
        if (shares[j].selected_terms > 0 && !shares[j].missed.empty()) {
            experiments.push_back(j);
        }
    }
    const std::size_t count = experiments.size();
    std::ranges::stable_sort(experiments, more_significant, strongest);
    experiments.resize(std::min(count, most_experiments));
    std::sort(experiments.begin(), experiments.end());

    Rows rows{{"Experiment", "Not held", "FDR", "The strongest of them"}};
    for (const ExperimentIndex j : experiments) {
        rows.push_back({findings.study.experiments[j].name,
                        grouped(shares[j].missed.size()) + " of " + grouped(shares[j].significant_terms),
                        probability_text(strongest(j).log_fdr),
                        findings.study.term(shares[j].missed.front()).name});
    }
    return count == 0 ? ""
                      : "\nSignificant terms that the cover does not hold:\n" + aligned(rows, "<>><", "  ") +
                            and_more(count, most_experiments, "experiments.tsv");
}

std::string list_bare_experiments(const Findings& findings) {
    Lines lines;
    std::size_t count = 0;
    for (ExperimentIndex j{0}; j < findings.study.experiments.size(); ++j) {
        if (findings.explanation.experiments[j].selected_terms == 0 && ++count <= most_experiments) {
            lines.push_back(findings.study.experiments[j].name + ": " + why_no_term(findings, j) + ".");
        }
    }
    return count == 0 ? ""
                      : "\nExperiments with no selected term:\n" + as_text(lines, "  ") +
                            and_more(count, most_experiments, "experiments.tsv");
}

std::string list_further_covers(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    std::string text;
    for (std::size_t round = 0; round < analysis.further_covers.size(); ++round) {
        const Cover& cover = analysis.further_covers[round];
        text += fmt::format("\nFrom the terms that are left, round {} chose {} (q_sum {:.6g}):\n\n",
                            round + 2, counted(cover.terms.size(), "term"), cover.quality.q_sum) +
                list_terms(findings, cover.terms, "further_covers.tsv");
    }
    if (analysis.further_covers.size() + 1 < analysis.options.covers && !analysis.front.cut_short) {
        text += "\nThere is no further cover: none of the terms that are left is worth its price.\n";
    }
    return text;
}

std::string describe_search(const Findings& findings) {
    const std::string text = as_text(describe_cover(findings));
    if (findings.cover().terms.empty()) {
        return text + (findings.study.experiments.size() > 1 ? list_bare_experiments(findings) : "");
    }
    return text + list_cover(findings) + list_missed(findings) + list_bare_experiments(findings) +
           list_further_covers(findings);
}

}  // namespace

std::string summary_text(const Findings& findings) {
    constexpr std::size_t most_notes = 20;
    Lines inputs = describe_ids(findings.study);
    if (const std::size_t count = inputs.size(); count > most_notes) {
        inputs.resize(most_notes);
        inputs.push_back(fmt::format("And {} more such notes.", count - most_notes));
    }
    const std::string warnings = as_text(warnings_of(findings), "Warning: ");
    std::string text =
        as_text(inputs) + as_text(describe_filters(findings)) + "\n" +
        (findings.analysis.searched() ? describe_search(findings) : list_most_significant(findings)) +
        (warnings.empty() ? "" : "\n" + warnings);
    // A name must not steer the terminal.
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, ' ');
    return text;
}

}  // namespace termcover
