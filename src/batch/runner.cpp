#include "batch/runner.hpp"

#include <fcntl.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <thread>

#include "config/input_fields.hpp"
#include "core/stage_progress.hpp"
#include "load/config.hpp"
#include "publish/manifest.hpp"
#include "publish/open_file.hpp"
#include "run/steps.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// Items are taken in their order. Isolation keeps a thread that waits inside one item from starting the
/// next, so memory follows the threads and not the items.
void for_each_item(std::size_t count, std::string_view stage, const Monitor& monitor,
                   const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    StageProgress progress(monitor, stage, count);
    tbb::parallel_for(0, tbb::this_task_arena::max_concurrency(), [&](int) {
        for (std::size_t item = next++; item < count && !monitor.should_stop(); item = next++) {
            tbb::this_task_arena::isolate([&] { work(item); });
            progress.advance();
        }
    });
}

/// What is wrong with the input that `work` reads, if anything.
std::string fault_in(const Plan& plan, const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const InputError& error) {
        return plan.portable(error.what());
    }
}

/// Jobs with the same key pass or fail the check together.
std::string check_key(RunConfig& config) {
    const bool chooses = !config.analysis.choices.include.empty() || !config.analysis.choices.exclude.empty();
    return resolved_config(chooses ? fields_of(config) : fields_of(config.study), config.folder);
}

void check_inputs(const RunConfig& config, const std::shared_ptr<const TermCollection>& collection) {
    Study study = load_study(config.study, collection);
    if (!config.analysis.choices.include.empty() || !config.analysis.choices.exclude.empty()) {
        prepare(std::move(study), config.analysis);
    }
}

}  // namespace

BatchRunner::BatchRunner(Plan& plan, const Monitor& monitor) : plan_(plan) {
    const std::vector<JobState> states = states_of(plan);
    for (std::size_t job = 0; job < states.size(); ++job) {
        if (states[job].status != Status::finished && plan.jobs[job].fault.empty()) {
            tasks_.push_back({&plan.jobs[job]});
        }
    }
    monitor.progress("load", 0);
    load_collections();

    std::map<std::string, std::vector<const Task*>> alike;
    for (const Task& task : tasks_) {
        if (task.collection) {
            alike[check_key(task.job->config)].push_back(&task);
        }
    }
    const std::vector<std::pair<std::string, std::vector<const Task*>>> groups(alike.begin(), alike.end());
    for_each_item(groups.size(), "check", monitor, [&](std::size_t group) {
        const Task& first = *groups[group].second.front();
        const std::string fault = fault_in(plan, [&] { check_inputs(first.job->config, first.collection); });
        for (const Task* task : groups[group].second) {
            task->job->fault = fault;
        }
    });
}

void BatchRunner::load_collections() {
    std::vector<const Task*> loaders;
    for (Task& task : tasks_) {
        const StudyFiles& files = task.job->config.study;
        const auto loader = std::ranges::find_if(loaders, [&](const Task* other) {
            return other->job->config.study.terms == files.terms && other->job->config.study.ids == files.ids;
        });
        if (loader == loaders.end()) {
            task.job->fault =
                fault_in(plan_, [&] { task.collection = load_collection(files.terms, files.ids); });
            loaders.push_back(&task);
        } else {
            task.job->fault = (*loader)->job->fault;
            task.collection = (*loader)->collection;
        }
    }
}

void BatchRunner::run(const Monitor& monitor) const {
    create_directories(plan_.out / private_folder);
    std::vector<char> settled(tasks_.size(), 0);
    for_each_item(tasks_.size(), "jobs", monitor,
                  [&](std::size_t task) { settled[task] = try_to_run(tasks_[task], monitor) ? 1 : 0; });
    for (std::size_t task = 0; task < tasks_.size(); ++task) {
        while (settled[task] == 0 && !monitor.should_stop() && !try_to_run(tasks_[task], monitor)) {
            std::this_thread::sleep_for(std::chrono::milliseconds(200));
        }
    }
}

bool BatchRunner::try_to_run(const Task& task, const Monitor& monitor) const {
    const Job& job = *task.job;
    // Each job has a byte of this file, picked by its name. Two that share one merely take turns.
    const OpenFile claims(plan_.out / private_folder / "claims", O_RDWR | O_CREAT, plan_.out);
    if (!claims.lock(std::stol(text_checksum(job.name).substr(0, 7), nullptr, 16), false)) {
        return false;
    }
    if (!job.fault.empty()) {
        record_failure(plan_, job, job.fault);
    } else if (state_of(plan_, job).status != Status::finished) {
        record_failure(plan_, job, {});
        try {
            set_damaged_aside(plan_, job);
            const RunRequest request{.config = job.config, .collection = task.collection};
            record_success(job, compute_result(request, true, {.should_stop = monitor.should_stop}));
        } catch (const Stopped&) {
            return true;
        } catch (const std::exception& error) {
            record_failure(plan_, job, error.what());
        }
    }
    return true;
}

}  // namespace termcover
