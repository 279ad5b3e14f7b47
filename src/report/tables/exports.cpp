#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/overlaps.hpp"
#include "explain/term_hits.hpp"
#include "report/columns.hpp"
#include "report/tables/list_cells.hpp"
#include "report/tables/listed_tests.hpp"
#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {
namespace {

using Test = const ListedTests::Entry&;

ListedTests exported_tests(const Findings& findings, ExperimentIndex experiment) {
    return {findings.analysis, experiment, [&](TermIndex term, const TermTest& test) {
                return test.significant && (!findings.analysis.searched() || findings.is_selected(term));
            }};
}

/// Storey's estimate, at λ = 0.05, of the share of the tested terms that are not enriched.
double null_share(const ExperimentTests& tests) {
    constexpr double lambda = 0.05;
    const double log_lambda = std::log(lambda);
    std::size_t tested = 0;
    std::size_t above = 0;
    for (const std::uint32_t position : tests.of_row) {
        const TermTest& test = tests.distinct[position];
        tested += test.tested ? 1 : 0;
        above += test.tested && test.log_p >= log_lambda ? 1 : 0;
    }
    return above == 0 ? NAN : std::min(1.0, above / (1 - lambda) / tested);
}

Table cluster_of(const Findings& findings, ExperimentIndex j) {
    const Study& study = findings.study;
    const ListedTests tests = exported_tests(findings, j);
    ListCells list(study);
    Columns columns(tests);
    const auto add_p_values = [&] {
        columns.add("pvalue", [](Test row) { return probability(row.test->log_p); });
        columns.add("p.adjust", [](Test row) { return probability(row.test->log_fdr); });
    };
    columns.add("Cluster", [&](Test) -> std::string_view { return study.experiments[j].name; });
    columns.add("ID", [&](Test row) -> std::string_view { return study.term(row.term).id; });
    columns.add("Description", [&](Test row) -> std::string_view { return study.term(row.term).name; });
    if (study.from_scores) {
        columns.add("setSize", [](Test row) { return row.test->term_size; });
        columns.add("enrichmentScore", score_value(&TermScore::es));
        columns.add("NES", score_value(&TermScore::nes));
        add_p_values();
        return columns.add("core_enrichment", [&](Test row) { return list.genes(row.hits, '/'); }).table();
    }
    const std::size_t hits = study.experiments[j].hits.size();
    const double nulls = null_share(findings.analysis.enrichment.experiments[j]);
    columns.add("GeneRatio", [&](Test row) { return absl::StrCat(row.test->overlap, "/", hits); });
    columns.add("BgRatio",
                [&](Test row) { return absl::StrCat(row.test->term_size, "/", study.background_size(j)); });
    columns.add("RichFactor",
                [](Test row) { return static_cast<double>(row.test->overlap) / row.test->term_size; });
    columns.add("FoldEnrichment", [&](Test row) { return fold_enrichment(study, j, *row.test); });
    columns.add("zScore", [&](Test row) { return z_score(study, j, *row.test); });
    add_p_values();
    columns.add("qvalue", [&](Test row) { return nulls * probability(row.test->log_fdr); });
    columns.add("geneID", [&](Test row) { return list.genes(row.hits, '/'); });
    return columns.add("Count", [](Test row) { return row.test->overlap; }).table();
}

/// EnrichmentMap matches single genes, so protein groups are taken apart.
std::string distinct_genes(std::string_view labels) {
    std::vector<absl::string_view> genes =
        absl::StrSplit(absl::string_view(labels.data(), labels.size()), ';', absl::SkipEmpty());
    std::sort(genes.begin(), genes.end());
    return absl::StrJoin(genes.begin(), std::unique(genes.begin(), genes.end()), ",");
}

Table enrichment_map(const Findings& findings, ExperimentIndex j) {
    const Study& study = findings.study;
    const ListedTests tests = exported_tests(findings, j);
    ListCells list(study);
    Columns columns(tests);
    columns.add("GO.ID", [&](Test row) -> std::string_view { return study.term(row.term).id; });
    columns.add("Description", [&](Test row) -> std::string_view { return study.term(row.term).name; });
    columns.add("p.Val", [](Test row) { return probability(row.test->log_p); });
    columns.add("FDR", [](Test row) { return probability(row.test->log_fdr); });
    columns.add("Phenotype", [&](Test) { return study.experiments[j].trend == Trend::down ? -1 : 1; });
    columns.add("Genes", [&](Test row) {
        const std::span<const EntityIndex> entities =
            has_hits(study) ? row.hits : study.term_entities[row.term];
        return findings.labelled ? distinct_genes(list.genes(entities, ';'))
                                 : std::string(list.ids(entities));
    });
    return columns.table();
}

std::string cover_gmt(const Findings& findings) {
    const TermCollection& collection = *findings.study.collection;
    TsvWriter lines;
    for (const SelectedTerm& selected : findings.explanation.selected) {
        lines.cells(collection.terms[selected.term].id, collection.terms[selected.term].name);
        for (const GeneIndex gene : collection.term_genes[selected.term]) {
            lines.cells(collection.genes[gene]);
        }
        lines.row();
    }
    return std::string(lines.view());
}

}  // namespace

std::vector<std::string> experiment_file_names(const std::vector<Experiment>& experiments) {
    std::vector<std::string> names;
    std::set<std::string> taken;
    for (const Experiment& experiment : experiments) {
        std::string safe = experiment.name.empty() ? "_" : experiment.name.substr(0, 100);
        for (char& letter : safe) {
            const bool inner_mark = (letter == '-' || letter == '.') && &letter != safe.data();
            letter = absl::ascii_isalnum(letter) || inner_mark ? letter : '_';
        }
        std::string name = safe;
        for (std::size_t number = names.size() + 1; !taken.insert(absl::AsciiStrToLower(name)).second;
             ++number) {
            name = fmt::format("{}_{}", safe, number);
        }
        names.push_back(name);
    }
    return names;
}

TableBlocks compare_cluster_table(const Findings& findings) {
    return {findings.study.experiments.size(),
            [&findings](std::size_t j) { return cluster_of(findings, ExperimentIndex(j)); }};
}

std::vector<ResultFile> export_files(const Findings& findings) {
    std::vector<ResultFile> files;
    for (const std::string& name : experiment_file_names(findings.study.experiments)) {
        const auto make = [&findings, j = ExperimentIndex(files.size())](std::size_t) {
            return enrichment_map(findings, j);
        };
        files.push_back(tsv_file("exports/enrichment_map/" + name + ".txt", {.block = make}));
    }
    if (findings.analysis.searched()) {
        files.push_back(text_file("exports/cover.gmt", [&findings] { return cover_gmt(findings); }));
    }
    return files;
}

}  // namespace termcover
