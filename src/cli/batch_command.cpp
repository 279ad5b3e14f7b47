#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>

#include "batch/batch_file.hpp"
#include "batch/merge.hpp"
#include "batch/runner.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/version.hpp"
#include "termcover/core/error.hpp"
#include "text/shell_word.hpp"

namespace termcover {
namespace {

void keep_shard_named(Plan& plan, const std::string& text) {
    const std::size_t slash = text.find('/');
    std::uint32_t number = 0;
    std::uint32_t count = 0;
    if (slash == std::string::npos || !absl::SimpleAtoi(text.substr(0, slash), &number) ||
        !absl::SimpleAtoi(text.substr(slash + 1), &count) || number < 1 || number > count) {
        throw InputError(
            fmt::format(R"(--shard takes I/N with I from 1 to N, such as 1/4, but got "{}")", text));
    }
    keep_shard(plan, number - 1, count);
}

std::string state_line(const Job& job, const JobState& state) {
    return fmt::format("{:<9}  {}{}{}\n", name_of(state.status), job.name, state.error.empty() ? "" : ": ",
                       state.error);
}

void list_plan(const Plan& plan, const std::vector<JobState>& states) {
    const auto finished = std::ranges::count(states, Status::finished, &JobState::status);
    std::string lines = fmt::format("Jobs: {}, of which {} are finished\n", states.size(), finished);
    for (std::size_t job = 0; job < states.size(); ++job) {
        lines += "  " + state_line(plan.jobs[job], states[job]);
    }
    print_result(lines);
}

bool is_faulty(const Job& job) {
    return !job.fault.empty();
}

void require_finished(const Plan& plan, const std::vector<JobState>& states) {
    std::string lines;
    for (std::size_t job = 0; job < states.size(); ++job) {
        lines += states[job].status == Status::finished ? "" : "  " + state_line(plan.jobs[job], states[job]);
    }
    if (lines.empty()) {
        return;
    }
    const std::string message = "these jobs are not finished:\n" + lines + "Another call redoes only them.";
    if (std::ranges::any_of(plan.jobs, is_faulty)) {
        throw InputError(message);
    }
    throw std::runtime_error(message);
}

void merge(const Plan& plan) {
    const std::vector<JobState> states = states_of(plan);
    merge_jobs(plan, states);
    log_info("The results are in " + plan.out.string());
    require_finished(plan, states);
}

/// In the portable archive /proc/self/exe is the loader, and the launcher passes its own path as the name.
std::filesystem::path this_program() {
    const std::filesystem::path name = program_invocation_name;
    return name.is_absolute() ? name : std::filesystem::read_symlink("/proc/self/exe");
}

void hand_to_slurm(const BatchFile& batch, const Plan& plan, const std::vector<JobState>& states,
                   bool submit) {
    SlurmBatch work{this_program(), plan.folder / batch.file.filename(), plan.out};
    for (const JobState& state : states) {
        work.pending.push_back(state.status != Status::finished);
    }
    SlurmOptions options = batch.slurm;
    if (submit) {
        options.max_tasks = std::min(options.max_tasks, slurm_array_limit());
    }
    const std::filesystem::path script = write_slurm_scripts(work, options);
    print_result(submit ? submit_to_slurm(script) : "Submit with: sh " + shell_word(script.string()) + "\n");
}

Plan read_plan(const BatchFile& batch, const Arguments& arguments) {
    const std::array modes{"--plan", "--shard", "--merge", "--slurm", "--submit"};
    const auto given = std::ranges::count_if(modes, [&](const char* mode) { return arguments.has(mode); });
    if (given > (arguments.has("--slurm") && arguments.has("--submit") ? 2 : 1)) {
        throw InputError("give only one of --plan, --shard, --merge, --slurm and --submit");
    }
    Plan plan = make_plan(batch);
    if (arguments.has("--shard")) {
        keep_shard_named(plan, arguments.one("--shard"));
    }
    take_fingerprints(plan, version_line());
    return plan;
}

void batch(const Arguments& arguments) {
    BatchFile file = read_batch_file(arguments.one("BATCH"));
    file.out = arguments.one("--out", file.out.string());
    Plan plan = read_plan(file, arguments);
    if (arguments.has("--merge")) {
        return merge(plan);
    }

    const Progress progress;
    const BatchRunner runner(plan, progress.monitor());
    progress.monitor().throw_if_stopped();
    const std::vector<JobState> states = states_of(plan);
    list_plan(plan, states);
    const auto faulty = std::ranges::count_if(plan.jobs, is_faulty);
    const bool writes_merge = !arguments.has("--plan") && !arguments.has("--shard");
    // An earlier page must not outlive its results, even if this call is killed or no job can run.
    if (writes_merge && was_merged(plan) &&
        std::ranges::count(states, Status::finished, &JobState::status) < std::ssize(states)) {
        merge_jobs(plan, states);
    }
    if (faulty > 0 && (arguments.has("--plan") || (writes_merge && faulty == std::ssize(plan.jobs)))) {
        const Job& first = *std::ranges::find_if(plan.jobs, is_faulty);
        throw InputError(file.file, fmt::format("{} of the jobs cannot run, such as {}: {}", faulty,
                                                first.name, first.fault));
    }
    if (arguments.has("--plan")) {
        return;
    }
    check_merge_folder(plan);
    if (arguments.has("--slurm") || arguments.has("--submit")) {
        return hand_to_slurm(file, plan, states, arguments.has("--submit"));
    }
    runner.run(progress.monitor());
    if (arguments.has("--shard")) {
        return require_finished(plan, states_of(plan));
    }
    progress.monitor().progress("merge", 0);
    merge(plan);
}

}  // namespace

Command batch_command() {
    return {"batch",
            "Run many studies and settings, here or on a cluster, and merge the results",
            "Examples:\n"
            "  termcover init --batch\n"
            "  termcover batch batch.json --plan\n"
            "  termcover batch batch.json\n"
            "  termcover batch batch.json --submit\n\n"
            "A second call skips the jobs that are finished.",
            {{"BATCH", "FILE", "A JSON file with a base config, named runs and the axes to vary", "", true},
             {"--out", "DIR", "The folder for the results (default: batch-results)"},
             {"--plan", "", "List and check the jobs, and write nothing"},
             {"--shard", "I/N", "Run the Ith of N parts, from 1, with no merge"},
             {"--merge", "", "Merge the results that are there"},
             {"--slurm", "", "Write the scripts of a Slurm array job and its merge job"},
             {"--submit", "", "Write those scripts and submit them"}},
            batch};
}

}  // namespace termcover
