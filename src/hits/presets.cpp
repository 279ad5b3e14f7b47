#include "hits/presets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/test_columns.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

// Perseus keeps the columns of the program that measured: DIA-NN, Spectronaut or MaxQuant.
const Preset::Names perseus_ids{"Protein.Group", "PG.ProteinGroups", "Protein IDs", "Majority protein IDs"};
const Preset::Names perseus_genes{"Genes", "PG.Genes", "Gene names"};

// Where several fit a table, the first wins. So tools that test come before those that only measure.
const std::vector<Preset> all_presets{
    {.name = "deseq2",
     .signature = {"log2FoldChange", "padj"},
     .rules = {"padj < 0.05"},
     .orders = {"pvalue:low", "padj:low"},
     .effects = {"log2FoldChange"},
     .statistics = {"stat"},
     .why_untested = "DESeq2 gives none for low counts and outliers"},
    {.name = "geo2r",
     .signature = {"ID", "adj.P.Val", "Gene.symbol"},
     .ids = {"ID"},
     .genes = {"Gene.symbol"},
     .rules = {"adj.P.Val < 0.05"},
     .orders = {"P.Value:low", "adj.P.Val:low"},
     .effects = {"logFC"},
     .statistics = {"t"}},
    {.name = "limma",
     .signature = {"P.Value", "adj.P.Val"},
     .rules = {"adj.P.Val < 0.05"},
     .orders = {"P.Value:low", "adj.P.Val:low"},
     .effects = {"logFC"},
     .statistics = {"t"}},
    {.name = "edger",
     .signature = {"logCPM", "FDR"},
     .rules = {"FDR < 0.05"},
     .orders = {"PValue:low", "FDR:low"},
     .effects = {"logFC"}},
    {.name = "sleuth",
     .signature = {"target_id", "qval"},
     .ids = {"target_id"},
     .genes = {"ext_gene", "ens_gene"},
     .rules = {"qval < 0.05"},
     .orders = {"pval:low", "qval:low"},
     .effects = {"b"},
     .why_untested = "sleuth gives none for what fails its filter"},
    {.name = "cuffdiff",
     .signature = {"test_id", "sample_1", "sample_2", "q_value"},
     .ids = {"test_id"},
     .genes = {"gene"},
     .groups = {"sample_2", "sample_1"},  // The fold change is of the second sample over the first.
     .keep = {"status == OK"},
     .rules = {"q_value < 0.05"},
     .orders = {"p_value:low", "q_value:low"},
     .effects = {"log2(fold_change)", "ln(fold_change)"},
     .statistics = {"test_stat"}},
    {.name = "seurat",
     .signature = {"pct.1"},
     .ids = {"gene"},
     .rules = {"p_val_adj < 0.05"},
     .orders = {"avg_log2FC:high", "avg_logFC:high", "avg_diff:high"},
     .effects = {"avg_log2FC", "avg_logFC", "avg_diff"},
     .markers = true,
     .is_filtered = true},
    {.name = "scanpy",
     .signature = {"names", "pvals_adj"},
     .ids = {"names"},
     .groups = {"group"},
     .rules = {"pvals_adj < 0.05"},
     .orders = {"scores:high", "logfoldchanges:high"},
     .effects = {"logfoldchanges", "scores"},
     .statistics = {"scores"},
     .markers = true},
    {.name = "mageck",
     .signature = {"neg|fdr", "pos|fdr"},
     .ids = {"id"},
     .rules = {"{}|fdr < 0.05"},
     .orders = {"{}|score:low", "{}|fdr:low"},
     .statistics = {"pos|lfc"},
     .has_sides = true},
    {.name = "mageck_mle",
     .signature = {"{}|beta", "{}|wald-fdr"},
     .ids = {"Gene"},
     .rules = {"{}|fdr < 0.05", "{}|wald-fdr < 0.05"},
     .orders = {"{}|p-value:low", "{}|wald-p-value:low"},
     .effects = {"{}|beta"},
     .statistics = {"{}|z"}},
    {.name = "msstats",
     .signature = {"Protein", "Label", "adj.pvalue"},
     .ids = {"Protein"},
     .groups = {"Label"},
     .rules = {"adj.pvalue < 0.05"},
     .orders = {"pvalue:low", "adj.pvalue:low"},
     .effects = {"log2FC", "log10FC"},
     .statistics = {"Tvalue"}},
    {.name = "saintexpress",
     .signature = {"Bait", "Prey", "BFDR"},
     .ids = {"Prey"},
     .genes = {"PreyGene"},
     .groups = {"Bait"},
     .rules = {"BFDR < 0.05"},
     .orders = {"SaintScore:high", "BFDR:low"},
     .statistics = {"logOddsScore", "OddsScore"}},
    {.name = "perseus",
     .signature = {"Student's T-test Difference {}"},
     .ids = perseus_ids,
     .genes = perseus_genes,
     .rules = {"Student's T-test q-value {} < 0.05", "Student's T-test Significant {} == +"}},
    {.name = "perseus_welch",
     .signature = {"Welch's T-test Difference {}"},
     .ids = perseus_ids,
     .genes = perseus_genes,
     .rules = {"Welch's T-test q-value {} < 0.05", "Welch's T-test Significant {} == +"}},
    {.name = "spectronaut_candidates",
     .signature = {"AVG Log2 Ratio", "Qvalue"},
     .ids = {"ProteinGroups", "Group"},
     .genes = {"Genes"},
     .rules = {"Qvalue < 0.05"},
     .orders = {"Qvalue:low"},
     .effects = {"AVG Log2 Ratio"}},
    {.name = "maxquant",
     .signature = {"Protein IDs", "Majority protein IDs"},
     .ids = {"Protein IDs", "Majority protein IDs"},
     .genes = {"Gene names"}},
    {.name = "diann",
     .signature = {"Protein.Group", "Protein.Names", "Genes"},
     .ids = {"Protein.Group"},
     .genes = {"Genes"}},
    {.name = "fragpipe",
     .signature = {"Protein ID", "Entry Name", "Protein Probability"},
     .ids = {"Protein ID", "Protein"},
     .genes = {"Gene", "Gene Name"}},
    {.name = "spectronaut",
     .signature = {"PG.ProteinGroups"},
     .ids = {"PG.ProteinGroups", "PG.ProteinAccessions"},
     .genes = {"PG.Genes"}},
    {.name = "rnk", .ids = {"1"}, .orders = {"2:high"}, .effects = {"2"}, .statistics = {"2"}},
};

}  // namespace

const std::vector<Preset>& presets() {
    return all_presets;
}

const Preset* find_preset(const TableReader& table, const std::string& asked) {
    const std::string name = asked.empty() && table.extension() == ".rnk" ? "rnk" : name_key(asked);
    const TestColumns tests(table);
    const auto has = [&](const std::string& column) { return tests.has(column); };
    const Preset* found = nullptr;
    std::vector<std::string> names{"none"};
    for (const Preset& preset : presets()) {
        names.push_back(preset.name);
        const bool fits = name.empty() ? !preset.signature.empty() && std::all_of(preset.signature.begin(),
                                                                                  preset.signature.end(), has)
                                       : name == name_key(preset.name);
        // The results of two tests side by side have no default rule.
        if (fits && found != nullptr && !preset.rules.empty() && preset.rules != found->rules) {
            return nullptr;
        }
        found = fits && found == nullptr ? &preset : found;
    }
    if (found == nullptr && !name.empty() && name != "none") {
        throw InputError(table.source(), fmt::format("\"preset\" must be one of {}, but it is \"{}\"",
                                                     quoted_list(names, names.size()), asked));
    }
    return found;
}

}  // namespace termcover
