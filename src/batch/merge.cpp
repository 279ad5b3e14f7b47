#include "batch/merge.hpp"

#include <tbb/parallel_for.h>

#include "batch/index_page.hpp"
#include "publish/manifest.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover {
namespace {

constexpr const char* marker = "summary.tsv";

TableBlocks one_block(Table table) {
    return {1, [table = std::move(table)](std::size_t) { return table; }};
}

}  // namespace

bool was_merged(const Plan& plan) {
    return read_manifest(plan.out).lists(marker);
}

void check_merge_folder(const Plan& plan) {
    const OutputFolder folder(plan.out, marker);
    folder.reserve({"index.html"});
    for (const auto& file : merged_files) {
        folder.reserve({file.first});
    }
}

void merge_jobs(const Plan& plan, const std::vector<JobState>& states) {
    OutputFolder folder(plan.out, marker);
    std::vector<MergedJob> jobs(states.size());
    tbb::parallel_for(std::size_t(0), jobs.size(), [&](std::size_t job) {
        JobTables tables =
            states[job].has_results() ? read_job_tables(plan.jobs[job], states[job]) : JobTables();
        jobs[job] = {&plan.jobs[job], states[job], std::move(tables.counts), std::move(tables.cover)};
    });
    const std::vector<Persistence> persistence = find_persistence(plan, jobs);
    stage({tsv_file(marker, one_block(summary_table(plan, jobs))),
           tsv_file("covers.tsv", long_table(plan, jobs, &JobTables::cover)),
           tsv_file("fronts.tsv", long_table(plan, jobs, &JobTables::front)),
           tsv_file("front_terms.tsv", long_table(plan, jobs, &JobTables::front_terms)),
           tsv_file("sensitivity.tsv", one_block(sensitivity_table(plan, persistence))),
           text_file("index.html", [&] { return index_page(plan, jobs, persistence); })},
          folder);
    folder.publish();
}

}  // namespace termcover
