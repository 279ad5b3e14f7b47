#include "cli/study_flags.hpp"

#include <algorithm>

#include "termcover/core/error.hpp"

namespace termcover {

std::vector<Flag> with_study_flags(const std::vector<Flag>& own, const std::vector<Flag>& more) {
    // Flags are applied in this order, so one that names files, such as --hits, precedes those that set their
    // keys.
    std::vector<Flag> flags{
        {"CONFIG", "FILE", "A JSON config, which the flags override; `termcover init` writes one"},
        {"--terms", "FILE...", "Terms: go (the shipped human GO), GMT, GMX, GAF or a term/gene table",
         "terms"},
        {"--ontology", "FILE", "An OBO file, over which annotations are propagated", "terms.ontology"},
        {"--hits", "FILE...", "Lists of ids, or result tables such as DESeq2's", "hits"},
        {"--ranks", "FILE...", "Ranked lists or result tables, tested with no threshold", "ranks"},
        {"--scores", "FILE...", "Another tool's p-values for terms, in place of hits", "scores"},
        {"--ids", "FILE...", "Tables that map your ids to those of the terms, or go", "ids"},
        {"--allow-other-species", "", "Go on although the ids look like another species'",
         "allow_other_species"},
        {"--observed", "FILE...", "What could have been a hit, and its genes", "observed"},
        {"--backgrounds", "FILE...", "What could have been a hit in each experiment", "backgrounds"},
        {"--preset", "TOOL", "The tool that wrote the table: deseq2, seurat, maxquant, ...", ".preset"},
        {"--sheet", "NAME", "Its sheet, if it is a workbook", ".sheet"},
        {"--id-column", "COLUMN", "Its column of ids", ".id_column"},
        {"--gene-column", "COLUMN", "Its column of each id's genes", ".gene_column"},
        {"--group-column", "COLUMN", "Its column of each row's experiment", ".group_column"},
        {"--where", "RULE...", "What makes a row a hit, such as 'padj < 0.05'", ".where"},
        {"--top", "N", "Take the first N rows of each experiment as its hits", ".top"},
        {"--rank-by", "COLUMN:high|low", "The order of the rows, for --top or --ranks", ".rank_by"},
        {"--split", "", "Split the hits into up and down", ".split"},
        {"--split-by", "COLUMN", "The column whose sign tells up from down", ".split_by"},
        {"--background", "WHAT", "Of a result table: tested, rows or universe", ".background"},
        {"--min-size", "N", "Least entities in a tested term (default: 10)", "candidates.min_size"},
        {"--max-size", "N", "Most entities in a tested term (default: 500)", "candidates.max_size"},
        {"--max-fdr", "X", "Highest FDR of a significant test (default: 0.05)", "candidates.max_fdr"},
        {"--method", "NAME", "How covers are judged: evidence (default) or published", "quality.method"},
    };
    flags.insert(flags.end(), own.begin(), own.end());
    flags.insert(flags.end(), more.begin(), more.end());
    flags.push_back(set_flag());
    return flags;
}

RunConfig read_run_config(Arguments arguments) {
    // In "--hits a.txt config.json", the parser gives the config to --hits. No other input is JSON, so take
    // it back.
    for (auto& [name, values] : arguments.given) {
        if (!arguments.has("CONFIG") && values.size() > 1 && values.back().ends_with(".json")) {
            arguments.given["CONFIG"] = {values.back()};
            values.pop_back();
        }
    }
    if (!arguments.has("CONFIG") && !arguments.has("--terms") && !arguments.has("--set")) {
        throw InputError("give a config file, or --terms and --hits; --help has examples");
    }
    RunConfig config{.out = "results"};
    try {
        config.folder = arguments.configure(fields_of(config));
    } catch (const InputError& error) {
        const std::string file = arguments.one("CONFIG");
        if (!file.ends_with(".json") && error.source() == file && error.line() == 1) {
            throw InputError(
                file, 1,
                error.reason() + ". A file with no flag before it is the config; hits follow --hits");
        }
        throw;
    }
    config.threads = arguments.threads ? arguments.threads : config.threads;
    return config;
}

std::vector<Flag> figure_flags() {
    return {
        {"--width", "MM", "The width of the figures", "figure.width"},
        {"--font-size", "PT", "The size of their text", "figure.font_size"},
        {"--format", "pdf|png...", "Formats to write beside SVG", "figure.formats"},
        {"--dpi", "N", "The resolution of a PNG", "figure.dpi"},
        {"--columns", "NAME...", "The experiments to show, in this order", "figure.experiments"},
        {"--hide", "NAME...", "Experiments to leave out of the figures", "figure.hide"},
        {"--hide-empty", "", "Leave out those with nothing significant", "figure.hide_empty"},
        {"--cluster", "WHAT", "Cluster none, terms, experiments or both", "figure.cluster"},
        {"--relabel", "OLD=NEW...", "Other labels for terms and experiments", "figure.labels"},
        {"--other-names", "N", "Show up to N other names under each term", "figure.other_names"},
    };
}

}  // namespace termcover
