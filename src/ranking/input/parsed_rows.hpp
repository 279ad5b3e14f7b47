#pragma once

#include <string>
#include <vector>

#include "ranking/input/cells.hpp"
#include "ranking/input/validated.hpp"

namespace termcover {

using ColumnList = std::vector<std::size_t>;

/// One table, and where it has each thing. A list is empty for what was not asked for.
struct RankingTable {
    const TableReader& table;
    std::string name;
    ColumnList scores, label, id, validated, dataset, cluster, query;
};

/// The rows of one block.
struct ParsedRows {
    /// Rows that follow each other in one data set. The ends are positions in `labels` and in `ids`.
    struct Run {
        std::string dataset;
        std::size_t rows_end = 0;
        std::size_t ids_end = 0;
    };

    std::vector<Run> runs;
    std::vector<std::uint8_t> labels, repeats_id;
    std::vector<std::vector<double>> scores;
    SetList<char> ids, clusters, queries;
    LabelsSeen labels_seen;
    std::vector<ValidatedIds::Match> matches;
};

/// May run on any thread. Without `validated`, the label column and `positive` tell the positives.
ParsedRows parse_rows(const RankingTable& source, RowBlock& block, const std::string& positive,
                      const ValidatedIds* validated);

}  // namespace termcover
