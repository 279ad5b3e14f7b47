#include "hits/presets.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace termcover {

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all{
        {.name = "deseq2",
         .signature = {"log2FoldChange", "padj"},
         .rule = "padj < 0.05",
         .effects = {"log2FoldChange"},
         .rank_by = "pvalue:low"},
        {.name = "limma",
         .signature = {"P.Value", "adj.P.Val"},
         .rule = "adj.P.Val < 0.05",
         .effects = {"logFC"},
         .rank_by = "P.Value:low"},
        {.name = "edger",
         .signature = {"logCPM", "PValue", "FDR"},
         .rule = "FDR < 0.05",
         .effects = {"logFC"},
         .rank_by = "PValue:low"},
        {.name = "seurat",
         .signature = {"p_val_adj", "pct.1"},
         .ids = {"gene"},
         .rule = "p_val_adj < 0.05",
         .effects = {"avg_log2FC", "avg_logFC"},
         .markers = true},
        {.name = "maxquant",
         .signature = {"Protein IDs", "Majority protein IDs"},
         .ids = {"Protein IDs", "Majority protein IDs"},
         .genes = {"Gene names"},
         .flags = {"Reverse", "Potential contaminant", "Contaminant"}},
        {.name = "diann",
         .signature = {"Protein.Group", "Protein.Names", "Genes"},
         .ids = {"Protein.Group"},
         .genes = {"Genes"}},
        {.name = "spectronaut",
         .signature = {"PG.ProteinGroups"},
         .ids = {"PG.ProteinGroups", "PG.ProteinAccessions"},
         .genes = {"PG.Genes"}},
        {.name = "spectronaut_candidates",
         .signature = {"AVG Log2 Ratio", "Qvalue"},
         .ids = {"ProteinGroups", "Group"},
         .genes = {"Genes"},
         .rule = "Qvalue < 0.05",
         .effects = {"AVG Log2 Ratio"},
         .rank_by = "Qvalue:low"},
        {.name = "rnk", .ids = {"1"}, .effects = {"2"}},
    };
    return all;
}

const Preset* find_preset(const TableReader& table, const std::string& asked) {
    const std::string name = asked.empty() && extension_of(table.file()) == ".rnk" ? "rnk" : name_key(asked);
    const auto has = [&](const std::string& column) { return table.find_column(column).has_value(); };
    std::vector<const Preset*> fitting;
    std::vector<std::string> names{"none"};
    for (const Preset& preset : presets()) {
        const bool fits =
            !preset.signature.empty() && std::all_of(preset.signature.begin(), preset.signature.end(), has);
        if (name.empty() ? fits : name == name_key(preset.name)) {
            fitting.push_back(&preset);
        }
        names.push_back(preset.name);
    }
    if (fitting.empty() && !name.empty() && name != "none") {
        throw InputError(table.file(), fmt::format("\"preset\" must be one of {}, but it is \"{}\"",
                                                   quoted_list(names), asked));
    }
    return fitting.size() == 1 ? fitting.front() : nullptr;
}

}  // namespace termcover
