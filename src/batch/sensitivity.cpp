#include "batch/sensitivity.hpp"

#include <algorithm>
#include <map>

#include "batch/job_results.hpp"

namespace termcover {
namespace {

using Group = std::vector<const JobCover*>;

std::vector<Group> group_by_data(const Plan& plan, const std::vector<JobCover>& covers) {
    std::vector<Group> groups;
    std::map<std::pair<std::string, std::vector<std::size_t>>, std::size_t> positions;
    for (const JobCover& cover : covers) {
        std::vector<std::size_t> data = cover.job->values;
        for (std::size_t axis = 0; axis < data.size(); ++axis) {
            data[axis] = plan.axes[axis].varies_data ? data[axis] : 0;
        }
        const std::size_t position =
            positions.try_emplace({cover.job->run, data}, groups.size()).first->second;
        groups.resize(positions.size());
        groups[position].push_back(&cover);
    }
    return groups;
}

/// Adds 1 to the count of each parameter value that `job` has.
void count_values(const Plan& plan, const Job& job, std::vector<double>& counts) {
    std::size_t first = 0;
    for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
        if (!plan.axes[axis].varies_data) {
            counts.resize(std::max(counts.size(), first + plan.axes[axis].labels.size()));
            ++counts[first + job.values[axis]];
            first += plan.axes[axis].labels.size();
        }
    }
}

}  // namespace

std::vector<Persistence> find_persistence(const Plan& plan, const std::vector<JobCover>& covers) {
    std::vector<Persistence> rows;
    for (const Group& group : group_by_data(plan, covers)) {
        std::vector<double> jobs_with_value;
        std::map<std::string, Persistence> by_term;
        for (const JobCover* cover : group) {
            count_values(plan, *cover->job, jobs_with_value);
            for (const Term& term : cover->terms) {
                Persistence& row =
                    by_term.try_emplace(term.id, Persistence{group[0]->job, term, group.size()})
                        .first->second;
                ++row.selected;
                count_values(plan, *cover->job, row.shares);
            }
        }
        for (auto& [id, row] : by_term) {
            std::ranges::transform(row.shares, jobs_with_value, row.shares.begin(), std::divides());
            rows.push_back(std::move(row));
        }
        std::ranges::stable_sort(rows.end() - std::ssize(by_term), rows.end(), std::greater(),
                                 &Persistence::selected);
    }
    return rows;
}

void write_sensitivity(OutputFolder& folder, const Plan& plan, const std::vector<Persistence>& rows) {
    std::vector<std::string> columns{"run"};
    std::vector<std::string> counts{"term", "name", "jobs", "selected", "share"};
    for (const Axis& axis : plan.axes) {
        if (axis.varies_data) {
            columns.push_back(column_of(axis));
            continue;
        }
        for (const std::string& label : axis.labels) {
            counts.push_back(axis.key + "=" + label);
        }
    }
    columns.insert(columns.end(), counts.begin(), counts.end());
    write_table(folder, "sensitivity.tsv", columns, rows.size(), [&](std::size_t item, TsvWriter& table) {
        const auto& [job, term, jobs, selected, shares] = rows[item];
        table.cells(job->run);
        for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
            if (plan.axes[axis].varies_data) {
                put_label(table, plan.axes[axis].labels[job->values[axis]]);
            }
        }
        table.cells(term.id, term.name, jobs, selected,
                    Rounded{static_cast<double>(selected) / static_cast<double>(jobs)});
        for (const double share : shares) {
            table.cells(Rounded{share});
        }
        table.row();
    });
}

}  // namespace termcover
