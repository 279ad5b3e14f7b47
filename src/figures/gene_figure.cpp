#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "figures/figures.hpp"
#include "plot/heatmap.hpp"
#include "plot/text.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

using Merits = absl::flat_hash_map<std::size_t, double>;

/// How well each hit speaks for its term: the size of its statistic in a ranked list, and else the number of
/// the term's significant experiments in which it is a hit.
Merits merits_of(const Analysis& analysis, const TermMatrix& matrix, const FigureRow& row,
                 std::span<const EntityIndex> hits) {
    const Study& study = analysis.study;
    Merits merits;
    if (const std::optional<std::size_t> ranking = study.experiments[row.best].ranking) {
        const RankedList& list = study.rankings[*ranking];
        for (std::size_t position = 0; position < list.entities.size(); ++position) {
            if (std::ranges::binary_search(hits, list.entities[position])) {
                merits[list.entities[position]] = std::abs(list.statistics[position]);
            }
        }
        return merits;
    }
    for (const FigureColumn& column : matrix.columns) {
        for (const ExperimentIndex experiment : column.experiments) {
            if (analysis.enrichment.test(row.term, experiment).significant) {
                for (const EntityIndex hit : study.hits_of(row.term, experiment)) {
                    ++merits[hit];
                }
            }
        }
    }
    return merits;
}

/// For each hit of a selected term, how many of the terms that it stands for have that hit too. A study keeps
/// no fold change of a hit, so the genes that recur across a theme are the best guide to its core.
Merits recurrences_of(const Explanation& explanation, TermIndex term) {
    Merits recurrences;
    for (const TermIndex other :
         std::ranges::find(explanation.selected, term, &SelectedTerm::term)->stands_for) {
        for (const EntityIndex hit : explanation.terms[other].shared_hits) {
            ++recurrences[hit];
        }
    }
    return recurrences;
}

/// The order of `choose_genes`, in words.
std::string how_chosen(const Study& study, const TermMatrix& matrix) {
    if (!study.rankings.empty()) {
        return "Each term in turn adds its gene whose statistic is farthest from 0. ";
    }
    return fmt::format(
        "Each term in turn adds the one that is a hit in the largest number of {}the terms that it stands "
        "for. Ties go by the alphabet, and fold changes play no part. ",
        matrix.columns.size() > 1 ? "its significant experiments, and then of " : "");
}

/// The terms take turns to add their best hit that is not there yet, until there are `most`. The genes then
/// stand in the order of the term that added them.
std::vector<EntityIndex> choose_genes(const Findings& findings, const TermMatrix& matrix,
                                      std::vector<std::vector<EntityIndex>> hits, std::size_t most) {
    for (std::size_t row = 0; row < hits.size(); ++row) {
        Merits merits = merits_of(findings.analysis, matrix, matrix.rows[row], hits[row]);
        Merits recurrences = recurrences_of(findings.explanation, matrix.rows[row].term);
        // The best hit goes last, from where it is taken first.
        std::ranges::sort(hits[row], std::greater<>(), [&](EntityIndex hit) {
            return std::tuple(-merits[hit], -recurrences[hit],
                              std::string_view(findings.study.entity_labels[hit]), hit);
        });
    }
    std::vector<std::vector<EntityIndex>> added(hits.size());
    absl::flat_hash_set<std::size_t> taken;
    for (std::size_t row = 0; taken.size() < most; row = (row + 1) % hits.size()) {
        while (!hits[row].empty() && taken.contains(hits[row].back())) {
            hits[row].pop_back();
        }
        if (!hits[row].empty()) {
            taken.insert(hits[row].back());
            added[row].push_back(hits[row].back());
        }
    }
    std::vector<EntityIndex> genes;
    for (const std::vector<EntityIndex>& of_row : added) {
        genes.insert(genes.end(), of_row.begin(), of_row.end());
    }
    return genes;
}

std::size_t gene_count(const Findings& findings) {
    constexpr double room_for_names = 200;
    constexpr double column_width = 9;
    const Sheet sheet = sheet_of(findings);
    const double fitting = (sheet.units(sheet.width.value_or(page_width)) - room_for_names) / column_width;
    return findings.options.figure.genes.value_or(static_cast<std::size_t>(std::max(fitting, 12.0)));
}

}  // namespace

TermMatrix gene_matrix(const Findings& findings) {
    constexpr std::size_t genes_for_each = 3;
    const FigureOptions& options = findings.options.figure;
    const std::size_t terms =
        std::min((gene_count(findings) - 1) / genes_for_each + 1, findings.options.figure_terms);
    return arrange(findings.analysis, figure_terms(findings), options,
                   {terms, findings.study.experiments.size()});
}

std::string gene_figure(const Findings& findings, const TermMatrix& matrix) {
    const Study& study = findings.study;
    std::vector<std::vector<EntityIndex>> hits;
    absl::flat_hash_set<std::size_t> all_hits;
    for (const FigureRow& row : matrix.rows) {
        hits.push_back(study.hits_of(row.term, row.best));
        all_hits.insert(hits.back().begin(), hits.back().end());
    }
    const Sheet sheet = sheet_of(findings);
    if (all_hits.empty()) {
        return Canvas().finish(200, figure_margin, {"The selected terms have no hits"}, sheet);
    }
    const std::vector<EntityIndex> genes =
        choose_genes(findings, matrix, hits, std::min(gene_count(findings), all_hits.size()));

    const bool any_directed = std::ranges::any_of(
        matrix.rows, [&](const FigureRow& row) { return study.experiments[row.best].trend != Trend::none; });
    // The first three states are by Trend.
    const std::array<std::string, 3> names{any_directed ? "Other" : "Hit", "Up", "Down"};
    constexpr std::int8_t no_hit = 3;
    Heatmap grid{.caption = {"The selected terms and their hits", matrix.note, false},
                 .rows = matrix.row_labels(),
                 .states = {{"", Mark::square, 0x4d4d4d},
                            {"", Mark::square, 0xc03539},
                            {"", Mark::square, 0x2c75b4},
                            {"", Mark::square, 0xf1f1f1}},
                 .gene_columns = true,
                 .sheet = sheet};
    for (const EntityIndex gene : genes) {
        constexpr double widest_name = 90;
        grid.columns.push_back(shortened(study.entity_labels[gene], widest_name, small_size));
    }
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        const auto trend = static_cast<std::int8_t>(study.experiments[matrix.rows[row].best].trend);
        grid.states[trend].label = names[trend];
        for (const EntityIndex gene : genes) {
            grid.cells.push_back({.state = std::ranges::binary_search(hits[row], gene) ? trend : no_hit});
        }
    }
    if (genes.size() < all_hits.size()) {
        grid.caption.note += fmt::format("These are {} of the {} of these terms. ", grouped(genes.size()),
                                         counted(all_hits.size(), "hit")) +
                             how_chosen(study, matrix);
    }
    if (matrix.columns.size() > 1) {
        grid.caption.note += "Each term has the hits of the experiment in which it is most significant.";
    }
    return draw_heatmap(grid);
}

}  // namespace termcover
