#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "termcover/ranking/ranking.hpp"
#include "termcover/table/sources.hpp"

namespace termcover {

/// Tables of scored rows, and the columns to read. docs/ranking.md describes each member.
struct RankingFiles {
    std::vector<std::filesystem::path> tables;
    std::string sheet;
    std::vector<ScoreColumn> scores;

    std::string label;
    std::string positive;             ///< The label of a positive, where labels are not 1/0 or true/false.
    std::filesystem::path validated;  ///< The ids of the positives, in place of `label`.

    std::vector<std::string> id;
    std::vector<std::string> dataset;  ///< With none, each table is a data set.
    bool join = false;                 ///< With no `dataset`, all tables are one data set.
    std::string cluster;
    std::string query;
};

struct RankingInput {
    std::vector<Dataset> datasets;  ///< In byte order of their names.
    std::vector<InputFile> files;
    std::vector<std::string> unmatched;  ///< Validated ids that are in no table, in byte order.
    std::vector<std::string> notes;      ///< Sentences for the user on how the tables were read.
};

/// Builds the data sets from the tables that `files` names.
RankingInput read_rankings(const RankingFiles& files, const Sources& sources);
/// The same from files.
RankingInput load_rankings(const RankingFiles& files);

}  // namespace termcover
