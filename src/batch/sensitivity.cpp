#include "batch/sensitivity.hpp"

#include <algorithm>
#include <map>

#include "report/columns.hpp"

namespace termcover {
namespace {

using Group = std::vector<const MergedJob*>;

std::vector<Group> group_by_data(const Plan& plan, const std::vector<MergedJob>& jobs) {
    std::vector<Group> groups;
    std::map<std::pair<std::string, std::vector<std::size_t>>, std::size_t> positions;
    for (const MergedJob& merged : jobs) {
        std::vector<std::size_t> data = merged.job->values;
        for (std::size_t axis = 0; axis < data.size(); ++axis) {
            data[axis] = plan.axes[axis].varies_data ? data[axis] : 0;
        }
        const std::size_t position =
            positions.try_emplace({merged.job->run, data}, groups.size()).first->second;
        groups.resize(positions.size());
        groups[position].push_back(&merged);
    }
    return groups;
}

/// Adds 1 to a count of the overall tally, and of that of each parameter value that the job has.
void count(Persistence& row, std::size_t Tally::*counter, const Plan& plan, const Job& job) {
    ++(row.overall.*counter);
    std::size_t first = 0;
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        if (!plan.axes[axis].varies_data) {
            ++(row.by_value[first + job.values[axis]].*counter);
            first += plan.axes[axis].labels.size();
        }
    }
}

/// The counts of a term that no job of the group selects.
Persistence unselected(const Plan& plan, const Group& group) {
    Persistence row{.job = group.front()->job, .by_value = std::vector<Tally>(parameter_values(plan).size())};
    for (const MergedJob* merged : group) {
        count(row, &Tally::planned, plan, *merged->job);
        if (merged->state.has_results()) {
            count(row, &Tally::with_results, plan, *merged->job);
        }
        if (merged->state.status == Status::cut_short) {
            count(row, &Tally::cut_short, plan, *merged->job);
        }
    }
    return row;
}

/// NaN where no job has results.
double share_of(const Tally& tally) {
    return static_cast<double>(tally.selected) / static_cast<double>(tally.with_results);
}

}  // namespace

std::vector<std::string> parameter_values(const Plan& plan) {
    std::vector<std::string> values;
    for (const Axis& axis : plan.axes) {
        for (const std::string& label : axis.labels) {
            if (!axis.varies_data) {
                values.push_back(axis.key + "=" + label);
            }
        }
    }
    return values;
}

std::vector<Persistence> find_persistence(const Plan& plan, const std::vector<MergedJob>& jobs) {
    std::vector<Persistence> rows;
    for (const Group& group : group_by_data(plan, jobs)) {
        const Persistence blank = unselected(plan, group);
        std::map<std::string_view, Persistence> by_term;
        for (const MergedJob* merged : group) {
            for (std::size_t term = 0; term < merged->cover.row_count(); ++term) {
                const std::string_view id = merged->cover["term"].text(term);
                Persistence& row = by_term.try_emplace(id, blank).first->second;
                row.term = id;
                row.name = merged->cover["name"].text(term);
                count(row, &Tally::selected, plan, *merged->job);
            }
        }
        for (auto& [id, row] : by_term) {
            rows.push_back(std::move(row));
        }
        std::ranges::stable_sort(rows.end() - std::ssize(by_term), rows.end(), std::greater(),
                                 [](const Persistence& row) { return row.overall.selected; });
    }
    return rows;
}

Table sensitivity_table(const Plan& plan, const std::vector<Persistence>& rows) {
    constexpr int digits = 6;
    std::vector<const Job*> jobs;
    std::ranges::transform(rows, std::back_inserter(jobs), &Persistence::job);
    Table table = Columns(jobs).add("run", &Job::run).table();
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        if (plan.axes[axis].varies_data) {
            add_axis_column(table, plan, axis, jobs);
        }
    }
    Columns counts(rows);
    counts.add("term", &Persistence::term).add("name", &Persistence::name);
    counts.add("jobs", [](const Persistence& row) { return row.overall.with_results; });
    counts.add("selected", [](const Persistence& row) { return row.overall.selected; });
    counts.add(
        "share", [](const Persistence& row) { return share_of(row.overall); }, digits);
    const std::vector<std::string> values = parameter_values(plan);
    for (std::size_t value = 0; value < values.size(); ++value) {
        counts.add(
            values[value], [&](const Persistence& row) { return share_of(row.by_value[value]); }, digits);
    }
    counts.add("planned", [](const Persistence& row) { return row.overall.planned; });
    counts.add("cut_short", [](const Persistence& row) { return row.overall.cut_short; });
    std::ranges::move(counts.table().columns, std::back_inserter(table.columns));
    return table;
}

}  // namespace termcover
