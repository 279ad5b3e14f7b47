#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <set>

#include "explain/overlaps.hpp"
#include "report/tables/tables.hpp"
#include "report/tables/test_cells.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

RankedTests exported_tests(const Findings& findings, ExperimentIndex experiment) {
    return {findings.analysis, experiment, [&](TermIndex term, const TermTest& test) {
                return test.significant && (!findings.analysis.searched() || findings.is_selected(term));
            }};
}

void write_cluster(const Findings& findings, ExperimentIndex experiment, const RankedTests& ranked,
                   TsvWriter& rows) {
    const Study& study = findings.study;
    const double nulls = null_share(findings.analysis.enrichment.experiments[experiment]);
    TestCells numbers([&](const TermTest& test, TsvWriter& out) {
        out.cells(absl::StrCat(test.overlap, "/", study.experiments[experiment].hits.size()),
                  absl::StrCat(test.term_size, "/", study.background_size(experiment)),
                  static_cast<double>(test.overlap) / test.term_size,
                  fold_enrichment(study, experiment, test), z_score(study, experiment, test),
                  probability(test.log_p), probability(test.log_fdr), nulls * probability(test.log_fdr));
    });
    for (const auto& [term, test, hits] : ranked) {
        rows.row(study.experiments[experiment].name, study.term(term).id, study.term(term).name,
                 numbers(*test), joined(hits, study.entity_labels, '/'), test->overlap);
    }
}

/// EnrichmentMap matches single genes, so protein groups are taken apart.
std::string distinct_genes(const Findings& findings, std::span<const EntityIndex> entities) {
    if (!findings.labelled) {
        return joined(entities, findings.study.entities);
    }
    const std::string labels = joined(entities, findings.study.entity_labels, ';');
    std::vector<absl::string_view> genes = absl::StrSplit(labels, ';', absl::SkipEmpty());
    std::sort(genes.begin(), genes.end());
    return absl::StrJoin(genes.begin(), std::unique(genes.begin(), genes.end()), ",");
}

std::string enrichment_map(const Findings& findings, const RankedTests& ranked) {
    const Study& study = findings.study;
    TsvWriter rows;
    rows.row("GO.ID", "Description", "p.Val", "FDR", "Phenotype", "Genes");
    for (const auto& [term, test, hits] : ranked) {
        rows.row(study.term(term).id, study.term(term).name, probability(test->log_p),
                 probability(test->log_fdr), 1,
                 distinct_genes(findings, study.from_scores ? study.term_entities[term] : hits));
    }
    return rows.text();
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
    return lines.text();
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

void write_exports(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    const std::vector<std::string> names = experiment_file_names(findings.study.experiments);
    const auto write_map = [&](std::size_t j, const RankedTests& ranked) {
        folder.write(prefix + "exports/enrichment_map/" + names[j] + ".txt",
                     enrichment_map(findings, ranked));
    };
    if (findings.study.from_scores) {
        tbb::parallel_for(std::size_t{0}, names.size(),
                          [&](std::size_t j) { write_map(j, exported_tests(findings, ExperimentIndex(j))); });
    } else {
        write_table(folder, prefix + "exports/compare_cluster.tsv",
                    {"Cluster", "ID", "Description", "GeneRatio", "BgRatio", "RichFactor", "FoldEnrichment",
                     "zScore", "pvalue", "p.adjust", "qvalue", "geneID", "Count"},
                    names.size(), [&](std::size_t j, TsvWriter& rows) {
                        const RankedTests ranked = exported_tests(findings, ExperimentIndex(j));
                        write_cluster(findings, ExperimentIndex(j), ranked, rows);
                        write_map(j, ranked);
                    });
    }
    if (findings.analysis.searched()) {
        folder.write(prefix + "exports/cover.gmt", cover_gmt(findings));
    }
}

}  // namespace termcover
