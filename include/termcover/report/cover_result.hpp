#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/pipeline/analysis.hpp"
#include "termcover/report/options.hpp"
#include "termcover/report/result_file.hpp"

namespace termcover {

struct Findings;

/// Each set holds the one before it.
enum class FileSet {
    pictures,  ///< The page and the figures.
    of_cover,  ///< All that differs from one cover of a run to another.
    all
};

/// A run and one of its covers, as tables, figures and text. docs/outputs.md describes each of them. A result
/// never changes: copies are cheap, and several threads may read one. termcover/storage/storage.hpp saves and
/// loads it.
class CoverResult {
public:
    /// Explains the optimum, or the cover of `optimiser.size`, and measures its stability. An analysis that
    /// was not searched gives the tests alone. `config_json` is the resolved config, which is only recorded.
    explicit CoverResult(Analysis analysis, ReportOptions options = {}, std::string_view config_json = "{}",
                         const Monitor& monitor = {});

    const Analysis& analysis() const;
    const ReportOptions& options() const;
    /// The analysis must have been searched.
    const Cover& cover() const;
    /// Whether a time limit or the monitor ended the search or the resampling.
    bool cut_short() const;
    /// Sentences on what may make the result misleading. The summary ends with them.
    std::vector<std::string> warnings() const;

    /// "cover", "terms", "enrichment" and so on: those that this result has.
    std::vector<std::string> table_names() const;
    /// A name that is not among them is an InputError, here and for figures.
    Table table(std::string_view name) const;
    /// The same rows in blocks, so that a large table need not be in memory whole.
    TableBlocks table_blocks(std::string_view name) const;

    std::vector<std::string> figure_names() const;
    /// As SVG.
    std::string figure(std::string_view name) const;
    /// One HTML document that needs no other file.
    std::string page() const;
    /// What a person needs to know, as lines of plain text.
    std::string summary() const;
    /// A paragraph for a paper.
    std::string methods() const;

    /// Every table, export, figure and page that the options ask for.
    std::vector<ResultFile> files(FileSet set = FileSet::all) const;

    /// The same run with its best cover of `size` terms. It makes no new search.
    CoverResult with_size(std::size_t size) const;
    /// The same run with a cover of its front, numbered from 1.
    CoverResult with_cover(std::size_t number) const;
    /// The same cover with other options for its figures and tables. Its stability stays as measured.
    CoverResult with_options(ReportOptions options) const;

    /// For the library's own parts.
    explicit CoverResult(std::shared_ptr<const Analysis> analysis, Findings findings);
    const Findings& findings() const { return *findings_; }

private:
    CoverResult showing(std::size_t position, std::optional<std::size_t> size) const;

    std::shared_ptr<const Analysis> analysis_;
    std::shared_ptr<const Findings> findings_;  ///< It refers to `analysis_`.
};

/// The tables and the page that any such run writes, so that a clash can be found before the work.
std::vector<std::string> usual_file_names(const ReportOptions& options, bool searched);

}  // namespace termcover
