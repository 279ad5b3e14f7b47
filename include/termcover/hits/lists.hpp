#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace termcover {

// In every source, what is left empty is recognised from the file. A column is a name or a number from 1.
// In `where`, `rank_by` and `split_by`, a name with "{}" stands for one column of each experiment.

/// A table of hits, backgrounds or observed entities.
struct ListSource {
    std::filesystem::path file;
    std::string format;  ///< "list" (every row counts), "columns" (one for each experiment), "gmt" or "gmx".
    std::string preset;  ///< The tool that wrote the table, such as "deseq2", or "none".
    std::string sheet;   ///< "*" reads every sheet.
    std::string name;    ///< The experiment's name, or a prefix where the file holds several.
    std::optional<bool> descriptions;  ///< Whether a GMT or GMX has a description after each name.

    std::string id_column;
    std::string gene_column;   ///< The genes that each id stands for, such as "GENE1;GENE2".
    std::string group_column;  ///< The experiment of each row; "a+b" joins two columns.
    bool pool = false;         ///< Rows that repeat an id are one experiment's, whatever else differs.

    std::vector<std::string> keep;   ///< Rules without which a row is ignored altogether.
    std::vector<std::string> where;  ///< Rules that make a row a hit, such as "padj < 0.05".
    std::optional<std::size_t> top;
    std::optional<double> top_percent;
    std::string rank_by;  ///< "COLUMN:high" or "COLUMN:low".
    bool split = false;   ///< Into up and down, by the sign of the preset's effect column or of `split_by`.
    std::string split_by;
    std::string background;  ///< Of a result table: "tested", "rows" or "universe".
    double weight = 1;       ///< Of a ranked list: the power of the statistic in the running sum.
};

struct IdList {
    std::string name;
    std::vector<std::string> ids;
    std::filesystem::path file;      ///< Where the ids were read, if anywhere.
    std::vector<std::size_t> lines;  ///< The line of each id, or empty.
};

/// The ids in a file's "term" column, or else in its first, without a header such as "gene".
std::vector<std::string> read_id_list(const std::filesystem::path& file);

}  // namespace termcover
