#include "batch/job_results.hpp"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "publish/manifest.hpp"

namespace termcover {
namespace {

// TsvWriter leaves no tab or line end inside a cell, so its tables split without regard to quotes.
std::vector<std::string> header_of(const Job& job, const std::string& name) {
    std::string line;
    std::getline(std::ifstream(job.config.out / name), line);
    return absl::StrSplit(line, '\t', absl::SkipEmpty());
}

std::string read_whole_file(const std::filesystem::path& file) {
    return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

/// `columns` may hold some that this job's table lacks.
void copy_rows(const std::string& table, const std::vector<std::string>& columns, const TsvWriter& key,
               TsvWriter& rows) {
    const std::vector<absl::string_view> lines = absl::StrSplit(table, '\n', absl::SkipEmpty());
    const std::vector<std::string> header = absl::StrSplit(lines.at(0), '\t');
    const bool same_columns = header == columns;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        rows.cells(Verbatim{key.text()});
        if (same_columns) {
            rows.row(Verbatim{{lines[line].data(), lines[line].size()}});
            continue;
        }
        std::vector<std::string> cells = absl::StrSplit(lines[line], '\t');
        cells.emplace_back("NA");
        for (const std::string& column : columns) {
            rows.cells(Verbatim{cells.at(std::ranges::find(header, column) - header.begin())});
        }
        rows.row();
    }
}

}  // namespace

std::string read_job_file(const Job& job, const std::string& name) {
    const Manifest manifest = read_manifest(job.config.out);
    const std::string record = read_whole_file(job.config.out / job_record);
    std::string content = read_whole_file(job.config.out / name);
    if (record.find(job.fingerprint) == std::string::npos ||
        !manifest.files.contains({job_record, text_checksum(record)}) ||
        !manifest.files.contains({name, text_checksum(content)})) {
        throw std::runtime_error("the job " + job.name + " changed during the merge; merge again");
    }
    return content;
}

std::string column_of(const Axis& axis) {
    return axis.key.find('.') == std::string::npos ? "axis." + axis.key : axis.key;
}

std::optional<double> number_in(const std::string& label) {
    double number = 0;
    const bool plain = label.find_first_not_of("0123456789.e+-") == std::string::npos;
    return plain && absl::SimpleAtod(label, &number) ? std::optional(number) : std::nullopt;
}

void put_label(TsvWriter& row, const std::string& label) {
    if (number_in(label)) {
        row.cells(Verbatim{label});
    } else {
        row.cells(label);
    }
}

std::vector<std::string> key_columns(const Plan& plan) {
    std::vector<std::string> columns{"job", "run"};
    std::ranges::transform(plan.axes, std::back_inserter(columns), column_of);
    return columns;
}

TsvWriter key_cells(const Plan& plan, const Job& job) {
    TsvWriter key;
    key.cells(job.name, job.run);
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        put_label(key, plan.axes[axis].labels[job.values[axis]]);
    }
    return key;
}

void write_long_table(OutputFolder& folder, const std::string& name, const Plan& plan,
                      const std::vector<const Job*>& jobs, const std::string& source) {
    std::vector<std::string> copied;
    for (const Job* job : jobs) {
        for (const std::string& column : header_of(*job, source)) {
            if (std::ranges::find(copied, column) == copied.end()) {
                copied.push_back(column);
            }
        }
    }
    std::vector<std::string> columns = key_columns(plan);
    columns.insert(columns.end(), copied.begin(), copied.end());
    write_table(folder, name, columns, jobs.size(), [&](std::size_t job, TsvWriter& rows) {
        copy_rows(read_job_file(*jobs[job], source), copied, key_cells(plan, *jobs[job]), rows);
    });
}

}  // namespace termcover
