#include "termcover/table/table_reader.hpp"

#include <fmt/core.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <exception>

#include "text/cells.hpp"
#include "text/spelling.hpp"

namespace termcover {

std::size_t Row::filled() const {
    return std::count_if(cells.begin(), cells.end(), [](std::string_view cell) { return !cell.empty(); });
}

std::size_t Row::width() const {
    std::size_t size = cells.size();
    while (size > 0 && cells[size - 1].empty()) {
        --size;
    }
    return size;
}

TableReader::TableReader(std::unique_ptr<RowSource> rows) : rows_(std::move(rows)), head_(&rows_->head()) {
    study_sample();
}

void TableReader::study_sample() {
    column_count_ = header().size();
    for (const Row& row : sample()) {
        column_count_ = std::max(column_count_, header().empty() ? row.width() : 0);
    }
    has_decimal_commas_.assign(column_count_, 0);
    bool commas = false;
    bool points = false;
    for (const Row& row : sample()) {
        for (std::size_t column = 0; column < std::min(column_count_, row.cells.size()); ++column) {
            const std::string_view cell = row[column];
            const std::size_t mark = cell.find_first_of(",.");
            if (mark != std::string_view::npos && !may_group_thousands(cell, cell[mark]) &&
                parse_number(cell)) {
                (cell[mark] == ',' ? commas : points) = true;
                has_decimal_commas_[column] |= cell[mark] == ',' ? 1 : 0;
            }
        }
    }
    comma_is_decimal_ = !points && (commas || separator() == ';');
}

void TableReader::reshape(RowSource::Shape shape) {
    rows_->reshape(shape);
    study_sample();
}

std::optional<std::size_t> TableReader::find_column(std::string_view name) const {
    const std::string key = name_key(name);
    for (const bool exact : {true, false}) {
        const auto matches = [&](const std::string& cell) {
            return exact ? cell == name : !key.empty() && name_key(cell) == key;
        };
        const auto first = std::find_if(header().begin(), header().end(), matches);
        if (first == header().end()) {
            continue;
        }
        const auto second = std::find_if(first + 1, header().end(), matches);
        if (second != header().end() && !name.empty()) {
            throw InputError(
                source(), fmt::format("columns {} and {} are both called \"{}\"; rename one, or give "
                                      "the column's number",
                                      first - header().begin() + 1, second - header().begin() + 1, *first));
        }
        return first - header().begin();
    }
    return std::nullopt;
}

std::optional<std::size_t> TableReader::find_any_column(const std::vector<std::string>& names) const {
    for (const std::string& name : names) {
        if (const auto found = find_column(name)) {
            return found;
        }
    }
    return std::nullopt;
}

std::size_t TableReader::column(std::string_view name, std::string_view key) const {
    if (const auto found = find_column(name)) {
        return *found;
    }
    const double number = is_digits(name) ? parse_number(name).value_or(0) : 0;
    if (number >= 1 && number <= static_cast<double>(column_count_)) {
        return static_cast<std::size_t>(number) - 1;
    }
    const std::string* nearest = nearest_column(name, header());
    const InputError error(
        source(),
        fmt::format("has no column \"{}\"{}; {}", name, key.empty() ? "" : fmt::format(" (key \"{}\")", key),
                    nearest != nullptr ? fmt::format("did you mean \"{}\"?", *nearest) : describe_columns()));
    throw key.ends_with("_column") ? error.advise("." + std::string(key), nearest != nullptr ? *nearest : "")
                                   : error;
}

std::string TableReader::column_name(std::size_t column) const {
    return column < header().size() && !header()[column].empty() ? header()[column]
                                                                 : std::to_string(column + 1);
}

std::string TableReader::describe_columns() const {
    if (!header().empty()) {
        return "its columns are " + quoted_list(header(), 30);
    }
    return sample().empty() ? "it is empty" : "its first row is " + quoted_list(sample().front().texts());
}

double TableReader::checked_number(const Row& row, std::size_t column) const {
    if (row.numbers != nullptr && !std::isnan(row.numbers[column])) {
        return row.numbers[column];
    }
    const std::string_view cell = row[column];
    const double value = number_or_nan(cell);
    if (std::isnan(value)) {
        if (is_missing(cell)) {
            return value;
        }
        throw error(row, fmt::format("{} in column \"{}\" is not a number; correct it, or write NA",
                                     quoted_list({std::string(cell)}), column_name(column)));
    }
    const bool in_comma_column = column < column_count_ && has_decimal_commas_[column] != 0;
    if (cell.size() <= 10 && (in_comma_column || !comma_is_decimal_) &&
        may_group_thousands(cell, in_comma_column ? '.' : ',')) {
        throw error(row,
                    fmt::format("\"{}\" in column \"{}\" may have a decimal mark or a thousands mark; save "
                                "the numbers with decimal points and no grouping",
                                cell, column_name(column)));
    }
    return value;
}

void TableReader::for_each_block(const std::function<Step(RowBlock&)>& parse) {
    struct Job {
        std::unique_ptr<RowBlock> block;
        Step step;
        std::exception_ptr failure;  // Held back until its turn, so that the message never depends on timing.
    };
    using JobPointer = std::shared_ptr<Job>;
    bool unreadable = false;
    const auto read = [&](tbb::flow_control& control) {
        before_block_();
        auto job = std::make_shared<Job>();
        try {
            if (unreadable || !(job->block = rows_->next_block())) {
                control.stop();
            }
        } catch (const InputError&) {
            job->failure = std::current_exception();
            unreadable = true;
        }
        return job;
    };
    const auto work = [&](JobPointer job) {
        try {
            job->step = job->block ? parse(*job->block) : Step();
        } catch (const InputError&) {
            job->failure = std::current_exception();
        }
        return job;
    };
    const auto finish = [](const JobPointer& job) {
        if (job->failure) {
            std::rethrow_exception(job->failure);
        }
        if (job->step) {
            job->step();
        }
    };
    // A context of its own: if a caller's loop is cancelled, the table must not seem to end early.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_pipeline(2 * tbb::this_task_arena::max_concurrency() + 2,
                           tbb::make_filter<void, JobPointer>(tbb::filter_mode::serial_in_order, read) &
                               tbb::make_filter<JobPointer, JobPointer>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<JobPointer, void>(tbb::filter_mode::serial_in_order, finish),
                           context);
}

void TableReader::for_each_row(const std::function<void(const Row&)>& use) {
    for_each_block([&](RowBlock& block) {
        return [&use, &block] {
            while (const Row* row = block.next()) {
                use(*row);
            }
        };
    });
}

}  // namespace termcover
