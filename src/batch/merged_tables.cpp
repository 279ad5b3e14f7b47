#include "batch/merged_tables.hpp"

#include <algorithm>

#include "report/columns.hpp"

namespace termcover {
namespace {

/// The columns job, run and one for each axis.
Table key_columns(const Plan& plan, const std::vector<const Job*>& jobs) {
    Table table = Columns(jobs).add("job", &Job::name).add("run", &Job::run).table();
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        add_axis_column(table, plan, axis, jobs);
    }
    return table;
}

/// Adds the columns of `layout` with `rows` values from `source`. Those that it lacks are missing.
void add_columns(Table& table, const Table& layout, const Table& source, std::size_t rows) {
    for (const Column& wanted : layout.columns) {
        const auto found = std::ranges::find(source.columns, wanted.name(), &Column::name);
        Column& column = table.columns.emplace_back(found == source.columns.end() ? wanted : *found);
        while (column.size() < rows) {
            column.add_missing();
        }
    }
}

/// Adds to `layout` an empty column for each column of `table` that it lacks.
void widen(Table& layout, const Table& table) {
    for (const Column& column : table.columns) {
        if (std::ranges::count(layout.columns, column.name(), &Column::name) == 0) {
            layout.columns.emplace_back(column.name(), column.type(), column.digits());
        }
    }
}

}  // namespace

void add_axis_column(Table& table, const Plan& plan, std::size_t axis, const std::vector<const Job*>& jobs) {
    const Axis& values = plan.axes[axis];
    // A key with no section gets a prefix, since "terms" and "size" are columns already.
    const std::string name = values.key.find('.') == std::string::npos ? "axis." + values.key : values.key;
    Column& column =
        table.columns.emplace_back(name, values.numbers.empty() ? ColumnType::text : ColumnType::number);
    for (const Job* job : jobs) {
        const std::size_t value = job->values[axis];
        values.numbers.empty() ? column.add_text(values.labels[value])
                               : column.add_number(values.numbers[value]);
    }
}

Table summary_table(const Plan& plan, const std::vector<MergedJob>& jobs) {
    const Table layout = count_table({});
    Table summary;
    for (const MergedJob& merged : jobs) {
        Table row = key_columns(plan, {merged.job});
        row.columns.push_back(Column::of_texts("status", {std::string(name_of(merged.state.status))}));
        add_columns(row, layout, merged.counts, 1);
        row.columns.push_back(Column::of_texts("error", {merged.state.error}));
        summary.columns.empty() ? void(summary = row) : summary.append(row);
    }
    return summary;
}

TableBlocks long_table(const Plan& plan, const std::vector<MergedJob>& jobs, Table JobTables::*source) {
    // Only the columns of a cover depend on the job, and the covers are in memory.
    const bool of_covers = source == &JobTables::cover;
    Table layout;
    for (const MergedJob& merged : jobs) {
        if (merged.state.has_results() && (of_covers || layout.columns.empty())) {
            widen(layout, of_covers ? merged.cover : read_job_tables(*merged.job, merged.state).*source);
        }
    }
    return {jobs.size(), [&plan, &jobs, source, of_covers, layout](std::size_t block) {
                const MergedJob& merged = jobs[block];
                const Table rows = of_covers || !merged.state.has_results()
                                       ? merged.cover
                                       : read_job_tables(*merged.job, merged.state).*source;
                Table table = key_columns(plan, std::vector(rows.row_count(), merged.job));
                add_columns(table, layout, rows, rows.row_count());
                return table;
            }};
}

}  // namespace termcover
