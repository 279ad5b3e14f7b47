#pragma once

#include <absl/strings/str_split.h>

#include <map>
#include <string>
#include <vector>

#include "support/scratch.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover::testing {

using TextRow = std::map<std::string, std::string>;

/// Throws if a row is wider or narrower than the header.
inline std::vector<TextRow> parse_tsv(const std::string& text) {
    const std::vector<std::string> lines = absl::StrSplit(text, '\n', absl::SkipEmpty());
    const std::vector<std::string> header = absl::StrSplit(lines.at(0), '\t');
    std::vector<TextRow> rows(lines.size() - 1);
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string> cells = absl::StrSplit(lines[line], '\t');
        for (std::size_t column = 0; column < std::max(cells.size(), header.size()); ++column) {
            rows[line - 1][header.at(column)] = cells.at(column);
        }
    }
    return rows;
}

/// A result's files, in a folder of their own.
class WrittenReport : public Scratch {
public:
    explicit WrittenReport(const CoverResult& result) { save(result, path()); }
    explicit WrittenReport(const Analysis& analysis, const ReportOptions& options = {})
        : WrittenReport(CoverResult(analysis, options, R"({"z": 1, "a": [0.5]})")) {}

    std::string text(const std::string& name) const { return read_whole(path() / name); }
    std::vector<TextRow> table(const std::string& name) const { return parse_tsv(text(name)); }
};

}  // namespace termcover::testing
