#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/figures/options.hpp"
#include "termcover/ranking/results.hpp"
#include "termcover/report/result_file.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

struct RankingReportOptions {
    bool page = true;
    bool figures = true;
    FigureOptions figure{.font_size = 7.5};  ///< Only the width, font size, formats and dpi apply.
};

/// Where the results came from, as result.json records it.
struct RankingOrigin {
    std::string config_json = "{}";
    std::vector<InputFile> files;
    std::vector<std::string> unmatched;  ///< Validated ids that are in no table.
    std::vector<std::string> notes;      ///< On how the tables were read.
};

/// An evaluation of rankings as tables, figures and text. docs/ranking.md describes each of them. A result
/// never changes: copies are cheap, and several threads may read one. termcover/storage/ranking_storage.hpp
/// saves and loads it.
class RankingResult {
public:
    explicit RankingResult(RankingResults results, RankingOrigin origin = {},
                           RankingReportOptions options = {});

    const RankingResults& results() const { return *results_; }
    const RankingOrigin& origin() const { return origin_; }
    const RankingReportOptions& options() const { return options_; }

    /// "metrics", "tiers", "positives" and so on: those that this result has.
    std::vector<std::string> table_names() const;
    /// A name that is not among them is an InputError, here and for figures.
    Table table(std::string_view name) const { return table_blocks(name).whole(); }
    /// The same rows in blocks, so that a large table need not be in memory whole.
    TableBlocks table_blocks(std::string_view name) const;

    std::vector<std::string> figure_names() const;
    /// As SVG.
    std::string figure(std::string_view name) const;
    /// One HTML document that needs no other file.
    std::string page() const;
    /// The answer, the main figures and the conventions behind them, as lines of plain text.
    std::string summary() const;
    /// Sentences on what may make the result misleading. The summary does not repeat them.
    std::vector<std::string> warnings() const;

    /// Every table, figure and page that the options ask for.
    std::vector<ResultFile> files() const;

private:
    std::shared_ptr<const RankingResults> results_;
    RankingOrigin origin_;
    RankingReportOptions options_;
};

}  // namespace termcover
