#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "ranking/report/groups.hpp"
#include "ranking/report/wording.hpp"
#include "report/columns.hpp"

namespace termcover {

struct NamedTable {
    std::string name;
    TableBlocks blocks;
};

/// Every table that the results have. No row is made until a block is asked for.
std::vector<NamedTable> ranking_tables(const std::shared_ptr<const RankingResults>& results);

/// What a row of any table is about.
struct Subject {
    std::string_view dataset;
    std::string_view score;
    std::string_view better;
};

/// The joint tier counts as a scorer after the last.
Subject subject_of(const RankingResults& results, std::string_view dataset, std::size_t scorer);

/// Some consecutive positives of one data set.
struct PositiveRange {
    const DatasetResult* dataset;
    std::size_t first;
    std::size_t last;
};

// Each makes the rows of one block. Its last column is `better`, after which the conventions are added.

Table metric_rows(const RankingResults& results, std::span<const Group> groups);
Table difference_rows(const RankingResults& results, std::span<const Group> groups);
Table score_rows(const RankingResults& results, std::span<const DatasetResult> datasets);
Table curve_rows(const RankingResults& results, std::span<const DatasetResult> datasets);
Table positive_rows(const RankingResults& results, std::span<const PositiveRange> ranges);
Table tier_rows(const RankingResults& results, std::span<const Group> groups);
Table comparison_rows(const RankingResults& results, std::span<const TierComparison> pairs);
/// `tiers` are positions among the pooled tiers.
Table p_matrix_rows(const RankingResults& results, std::span<const std::size_t> tiers);

}  // namespace termcover
