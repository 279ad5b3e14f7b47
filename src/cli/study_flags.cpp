#include "cli/study_flags.hpp"

#include <algorithm>

#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// The key of the inputs among which is the file that the message starts with.
std::string input_key(std::string_view message, const Arguments& arguments) {
    for (const char* key : {"hits", "observed", "backgrounds", "scores", "terms"}) {
        for (const std::string& file : arguments.all(std::string("--") + key)) {
            if (message.starts_with(file + ":")) {
                return key;
            }
        }
    }
    return "";
}

}  // namespace

std::vector<Flag> with_study_flags(const std::vector<Flag>& own) {
    // A list stands before the keys inside it, since flags are applied in this order.
    std::vector<Flag> flags{
        {"CONFIG", "FILE", "A JSON config, which the flags override; `termcover init` writes one"},
        {"--terms", "FILE...", "Terms: GMT, GMX, GAF or a term/gene table", "terms"},
        {"--ontology", "FILE", "An OBO file, over which annotations are propagated", "terms.ontology"},
        {"--hits", "FILE...", "Lists of ids, or result tables such as DESeq2's", "hits"},
        {"--observed", "FILE...", "What could have been a hit, and its genes", "observed"},
        {"--backgrounds", "FILE...", "What could have been a hit in each experiment", "backgrounds"},
        {"--scores", "FILE...", "Another tool's p-values for terms, in place of hits", "scores"},
        {"--preset", "TOOL", "The tool that wrote the hits: deseq2, seurat, maxquant, ...", "hits.preset"},
        {"--id-column", "COLUMN", "The column of ids in the hits", "hits.id_column"},
        {"--gene-column", "COLUMN", "The column of each id's genes", "hits.gene_column"},
        {"--group-column", "COLUMN", "The column of each row's experiment", "hits.group_column"},
        {"--where", "RULE...", "What makes a row a hit, such as 'padj < 0.05'", "hits.where"},
        {"--top", "N", "Take the first N rows of each experiment as its hits", "hits.top"},
        {"--rank-by", "COLUMN:high|low", "The order of the rows for --top", "hits.rank_by"},
        {"--split", "", "Split the hits into up and down", "hits.split"},
        {"--min-size", "N", "Least entities in a tested term (default: 10)", "candidates.min_size"},
        {"--max-size", "N", "Most entities in a tested term (default: 500)", "candidates.max_size"},
    };
    flags.insert(flags.end(), own.begin(), own.end());
    flags.push_back(set_flag());
    return flags;
}

RunConfig read_run_config(Arguments arguments) {
    // A config that follows a flag with several values was taken as its last. No other input is JSON.
    for (auto& [name, values] : arguments.given) {
        if (!arguments.has("CONFIG") && values.size() > 1 && values.back().ends_with(".json")) {
            arguments.given["CONFIG"] = {values.back()};
            values.pop_back();
        }
    }
    if (!arguments.has("CONFIG") && !arguments.has("--terms") && !arguments.has("--set")) {
        throw InputError("give a config file, or --terms and --hits; --help has examples");
    }
    RunConfig config;
    try {
        config.folder = arguments.configure(fields_of(config));
    } catch (const InputError& error) {
        const std::string file = arguments.one("CONFIG");
        if (!file.ends_with(".json") && std::string_view(error.what()).starts_with(file + ":1: ")) {
            throw InputError(std::string(error.what()) +
                             ". A file with no flag before it is the config; hits follow --hits");
        }
        throw;
    }
    return config;
}

std::string with_flag_advice(const std::string& message, const Arguments& arguments) {
    const std::string input = input_key(message, arguments);
    std::string advice;
    for (const std::string name :
         {"where", "top", "rank_by", "split", "split_by", "id_column", "term_column", "gene_column",
          "group_column", "p_column", "ontology", "organism", "sheet", "format", "background"}) {
        const std::size_t at = message.find('"' + name + '"');
        if (input.empty() || at == std::string::npos || message.find("(key \"" + name) != std::string::npos) {
            continue;
        }
        const std::string key = std::string(input).append(".").append(name);
        const auto flag = std::ranges::find(arguments.flags, key, &Flag::key);
        // A message gives a value as "key": "value".
        const std::string_view rest = std::string_view(message).substr(at + name.size() + 2);
        const std::string_view value =
            rest.starts_with(": \"") ? rest.substr(3, rest.find('"', 3) - 3) : "...";
        advice += advice.empty() ? ". As flags: " : ", ";
        advice += flag != arguments.flags.end() ? flag->name : ("--set " + key + "=").append(value);
    }
    return message + advice;
}

}  // namespace termcover
