#pragma once

#include <absl/strings/str_split.h>

#include <map>
#include <string>
#include <vector>

#include "support/scratch.hpp"
#include "termcover/report/output_folder.hpp"
#include "termcover/report/report.hpp"

namespace termcover::testing {

/// The results of an analysis, in a folder of their own.
class WrittenReport : public Scratch {
public:
    using Row = std::map<std::string, std::string>;

    explicit WrittenReport(const Analysis& analysis, const ReportOptions& options = {}) {
        OutputFolder folder(path());
        write_report(analysis, options, R"({"z": 1, "a": [0.5]})", folder);
        folder.publish();
    }

    std::string text(const std::string& name) const { return read_whole(path() / name); }

    /// Throws if a row is wider or narrower than the header.
    std::vector<Row> table(const std::string& name) const {
        const std::vector<std::string> lines = absl::StrSplit(text(name), '\n', absl::SkipEmpty());
        const std::vector<std::string> header = absl::StrSplit(lines.at(0), '\t');
        std::vector<Row> rows(lines.size() - 1);
        for (std::size_t line = 1; line < lines.size(); ++line) {
            const std::vector<std::string> cells = absl::StrSplit(lines[line], '\t');
            for (std::size_t column = 0; column < std::max(cells.size(), header.size()); ++column) {
                rows[line - 1][header.at(column)] = cells.at(column);
            }
        }
        return rows;
    }
};

}  // namespace termcover::testing
