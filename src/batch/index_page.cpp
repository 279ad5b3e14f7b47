#include "batch/index_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "html/html.hpp"

namespace termcover {
namespace {

constexpr std::size_t max_page_rows = 2000;

template <class Item, class Cells>
std::string capped_table(const std::vector<std::string>& headings, const std::vector<Item>& items,
                         std::string_view file, Cells cells_of) {
    std::vector<std::vector<HtmlCell>> rows;
    for (std::size_t row = 0; row < std::min(items.size(), max_page_rows); ++row) {
        rows.push_back(cells_of(items[row]));
    }
    const std::size_t left = items.size() - rows.size();
    return html_table(headings, rows) +
           (left > 0 ? html_paragraph(fmt::format("{} more rows are in {}.", left, file)) : "");
}

std::string progress_sentence(const std::vector<MergedJob>& jobs) {
    const auto count = [&](Status status) {
        return std::ranges::count(jobs, status, [](const MergedJob& merged) { return merged.state.status; });
    };
    std::vector<std::string> others;
    for (const Status status : {Status::cut_short, Status::failed, Status::outdated, Status::not_run}) {
        if (count(status) > 0) {
            others.push_back(fmt::format("{} {}", count(status), name_of(status)));
        }
    }
    return fmt::format("{} of {} jobs are finished{}{}.", count(Status::finished), jobs.size(),
                       others.empty() ? "" : "; ", fmt::join(others, ", "));
}

std::string job_table(const Plan& plan, const std::vector<MergedJob>& jobs) {
    const Table layout = count_table({});
    std::vector<std::string> headings{"run"};
    std::ranges::transform(plan.axes, std::back_inserter(headings), &Axis::key);
    headings.emplace_back("status");
    std::ranges::transform(layout.columns, std::back_inserter(headings), &Column::name);
    const auto cells_of = [&](const MergedJob& merged) {
        const auto& [job, state, counts, cover] = merged;
        const std::string link = fmt::format("jobs/{}/{}", state.folder.filename().string(),
                                             job->config.report.page ? "report.html" : "cover.tsv");
        std::vector<HtmlCell> cells{{.text = job->run, .link = state.has_results() ? link : ""}};
        for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
            const Axis& values = plan.axes[axis];
            const std::size_t value = job->values[axis];
            cells.push_back({values.labels[value],
                             values.numbers.empty() ? std::nullopt : std::optional(values.numbers[value])});
        }
        cells.push_back(
            {std::string(name_of(state.status)) + (state.error.empty() ? "" : ": " + state.error)});
        for (const Column& column : layout.columns) {
            cells.push_back(
                number_cell(state.has_results() ? counts[column.name()].number(0) : std::nan("")));
        }
        return cells;
    };
    return html_paragraph(
               "A job is one run at one value of each axis; its link opens its report. q_sum is the "
               "quality that the search minimises, and can be compared only at the same weights.") +
           capped_table(headings, jobs, "summary.tsv", cells_of);
}

HtmlCell tally_cell(const Tally& tally) {
    std::string text = fmt::format("{} of {}", tally.selected, tally.planned);
    if (tally.cut_short > 0) {
        text += fmt::format(", {} cut short", tally.cut_short);
    }
    if (tally.with_results < tally.planned) {
        text += fmt::format(", {} with no result", tally.planned - tally.with_results);
    }
    return {text, static_cast<double>(tally.selected) / static_cast<double>(tally.planned)};
}

std::string term_table(const Plan& plan, const std::vector<Persistence>& persistence) {
    if (persistence.empty()) {
        return html_paragraph("No job has selected a term.");
    }
    std::vector<std::string> headings{"data", "term", "name", "all jobs"};
    std::ranges::move(parameter_values(plan), std::back_inserter(headings));
    const auto cells_of = [&](const Persistence& row) {
        std::string data = row.job->run;
        for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
            data += plan.axes[axis].varies_data ? ", " + plan.axes[axis].labels[row.job->values[axis]] : "";
        }
        std::vector<HtmlCell> cells{{data}, {row.term}, {row.name}, tally_cell(row.overall)};
        std::ranges::transform(row.by_value, std::back_inserter(cells), tally_cell);
        return cells;
    };
    return html_paragraph(
               "In how many of the planned jobs each term is in the cover, for the same data: over all "
               "jobs, and at each parameter value. A job that was cut short may have missed its best "
               "cover.") +
           capped_table(headings, persistence, "sensitivity.tsv", cells_of);
}

}  // namespace

std::string index_page(const Plan& plan, const std::vector<MergedJob>& jobs,
                       const std::vector<Persistence>& persistence) {
    std::vector<std::vector<HtmlCell>> files;
    files.reserve(merged_files.size());
    for (const auto& [name, rows] : merged_files) {
        files.push_back({{.text = name, .link = name}, {rows}});
    }
    return render_page({.title = "termcover batch",
                        .subtitle = progress_sentence(jobs),
                        .sections = {{"jobs", "Jobs", job_table(plan, jobs)},
                                     {"sensitivity", "Where each term holds", term_table(plan, persistence)},
                                     {"tables", "Tables", html_table({"file", "a row for each"}, files)}}});
}

}  // namespace termcover
