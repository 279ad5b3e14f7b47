#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "termcover/hits/lists.hpp"
#include "termcover/scores/score_source.hpp"
#include "termcover/study/study.hpp"
#include "termcover/table/sources.hpp"

namespace termcover {

/// One term's result, before its genes are matched to entities.
struct ScoreRow {
    TermScore score;
    Trend trend = Trend::none;
    std::vector<std::uint32_t> genes;  ///< Positions in ScoreFile::genes.
};

/// The rows of one contrast, in both directions.
struct ScoreList {
    ListAccount account;
    std::vector<ScoreRow> rows;  ///< By ascending term.
};

struct ScoreFile {
    std::vector<ScoreList> lists;
    bool split = false;         ///< Each list makes two experiments, one up and one down.
    Trend trend = Trend::none;  ///< The only direction that the table has, if it is not split.
    IdList genes;               ///< The distinct ids in the table's gene lists.
    InputFile file;
    std::vector<std::string> notes;

    std::string name() const { return std::filesystem::path(file.path).filename().string(); }
};

/// One result for each table or sheet that is read.
std::vector<ScoreFile> read_scores(const std::vector<ScoreSource>& sources, const TermCollection& collection,
                                   const Sources& tables);

}  // namespace termcover
