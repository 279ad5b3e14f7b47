#include "batch/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "batch/job_results.hpp"
#include "batch/sensitivity.hpp"
#include "html/html.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

constexpr const char* marker = "summary.tsv";
constexpr std::array tables{
    std::pair{marker, "job"}, std::pair{"covers.tsv", "term of each job's optimum"},
    std::pair{"fronts.tsv", "cover on each job's front"},
    std::pair{"front_terms.tsv", "term of those covers"},
    std::pair{"sensitivity.tsv", "selected term, with its share at each parameter value"}};
constexpr std::size_t max_page_rows = 2000;
/// Keys of a job's record.
constexpr std::array figure_names{"experiments", "entities",   "tested", "candidates",
                                  "front_size",  "cover_size", "q_sum",  "q_e",
                                  "q_r",         "q_u",        "q_c"};

using Figures = std::array<double, figure_names.size()>;

void write_summary(OutputFolder& folder, const Plan& plan, const std::vector<JobState>& states,
                   const std::vector<Figures>& figures) {
    std::vector<std::string> columns = key_columns(plan);
    columns.emplace_back("status");
    columns.insert(columns.end(), figure_names.begin(), figure_names.end());
    columns.emplace_back("error");
    write_table(folder, marker, columns, states.size(), [&](std::size_t job, TsvWriter& row) {
        row.cells(Verbatim{key_cells(plan, plan.jobs[job]).text()}, name_of(states[job].status));
        for (const double figure : figures[job]) {
            row.cells(figure);
        }
        row.row(states[job].error);
    });
}

std::string page_table(const std::vector<std::string>& headings, std::size_t count, std::string_view file,
                       const std::function<std::vector<HtmlCell>(std::size_t)>& row_at) {
    std::vector<std::vector<HtmlCell>> rows;
    for (std::size_t row = 0; row < std::min(count, max_page_rows); ++row) {
        rows.push_back(row_at(row));
    }
    return html_table(headings, rows) +
           (count > rows.size()
                ? html_paragraph(fmt::format("{} more rows are in {}.", count - rows.size(), file))
                : "");
}

std::string job_table(const Plan& plan, const std::vector<JobState>& states,
                      const std::vector<Figures>& figures) {
    std::vector<std::string> headings{"run"};
    std::ranges::transform(plan.axes, std::back_inserter(headings), &Axis::key);
    headings.emplace_back("status");
    headings.insert(headings.end(), figure_names.begin(), figure_names.end());
    return page_table(headings, states.size(), marker, [&](std::size_t row) {
        const Job& job = plan.jobs[row];
        const JobState& state = states[row];
        const std::string link =
            "jobs/" + job.name + (job.config.report.page ? "/report.html" : "/cover.tsv");
        std::vector<HtmlCell> cells{{.text = job.run, .link = state.has_results() ? link : ""}};
        for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
            const std::string& label = plan.axes[axis].labels[job.values[axis]];
            cells.push_back({label, number_in(label)});
        }
        cells.push_back(
            {std::string(name_of(state.status)) + (state.error.empty() ? "" : ": " + state.error)});
        std::ranges::transform(figures[row], std::back_inserter(cells), number_cell);
        return cells;
    });
}

std::string term_table(const Plan& plan, const std::vector<Persistence>& persistence) {
    return page_table({"data", "term", "name", "selected", "of jobs"}, persistence.size(), "sensitivity.tsv",
                      [&](std::size_t row) {
                          const Persistence& found = persistence[row];
                          std::string data = found.job->run;
                          for (std::size_t axis = 0; axis < plan.axes.size(); ++axis) {
                              data += plan.axes[axis].varies_data
                                          ? ", " + plan.axes[axis].labels[found.job->values[axis]]
                                          : "";
                          }
                          return std::vector<HtmlCell>{{data},
                                                       {found.term.id},
                                                       {found.term.name},
                                                       number_cell(static_cast<double>(found.selected)),
                                                       number_cell(static_cast<double>(found.jobs))};
                      });
}

std::string index_page(const Plan& plan, const std::vector<JobState>& states,
                       const std::vector<Figures>& figures, const std::vector<Persistence>& persistence) {
    std::vector<std::vector<HtmlCell>> files;
    files.reserve(tables.size());
    for (const auto& [name, rows] : tables) {
        files.push_back({{.text = name, .link = name}, {rows}});
    }
    const auto finished = std::ranges::count(states, Status::finished, &JobState::status);
    const std::string about_terms =
        html_paragraph("How often each term is in the optimum as the parameters vary.");
    return render_page(
        {.title = "termcover batch",
         .subtitle = fmt::format("{} of {} jobs are finished.", finished, states.size()),
         .sections = {{"jobs", "Jobs", job_table(plan, states, figures)},
                      {"sensitivity", "Sensitivity", about_terms + term_table(plan, persistence)},
                      {"tables", "Tables", html_table({"file", "a row for each"}, files)}}});
}

}  // namespace

void check_merge_folder(const Plan& plan) {
    const OutputFolder folder(plan.out, marker);
    folder.reserve({"index.html"});
    for (const auto& table : tables) {
        folder.reserve({table.first});
    }
}

void merge_jobs(const Plan& plan, const std::vector<JobState>& states) {
    OutputFolder folder(plan.out, marker);
    std::vector<Figures> figures(states.size());
    std::vector<const Job*> jobs;
    std::vector<JobCover> covers;
    for (std::size_t job = 0; job < states.size(); ++job) {
        figures[job].fill(std::nan(""));
        if (states[job].has_results()) {
            jobs.push_back(&plan.jobs[job]);
            const Json record = Json::parse(read_job_file(plan.jobs[job], job_record));
            std::ranges::transform(figure_names, figures[job].begin(),
                                   [&](const char* name) { return record.at(name).get<double>(); });
            covers.push_back({jobs.back()});
            for (const Json& term : record.at("terms")) {
                covers.back().terms.push_back({term.at("id"), term.at("name")});
            }
        }
    }
    write_summary(folder, plan, states, figures);
    write_long_table(folder, "covers.tsv", plan, jobs, "cover.tsv");
    write_long_table(folder, "fronts.tsv", plan, jobs, "front.tsv");
    write_long_table(folder, "front_terms.tsv", plan, jobs, "front_terms.tsv");
    const std::vector<Persistence> persistence = find_persistence(plan, covers);
    write_sensitivity(folder, plan, persistence);
    folder.write("index.html", index_page(plan, states, figures, persistence));
    folder.publish();
}

}  // namespace termcover
