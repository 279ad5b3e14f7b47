#pragma once

#include <memory>
#include <vector>

#include "batch/job_state.hpp"

namespace termcover {

/// The jobs of a plan that are not finished. Each distinct collection of terms is loaded once.
class BatchRunner {
public:
    /// Reads the inputs of those jobs, and sets the `fault` of each one that cannot run.
    BatchRunner(Plan& plan, const Monitor& monitor);

    /// Runs them side by side, until the monitor says stop. A job that another process is running is waited
    /// for, and run only if that process did not finish it.
    void run(const Monitor& monitor) const;

private:
    struct Task {
        Job* job;
        std::shared_ptr<const TermCollection> collection;
    };

    void load_collections();
    /// False if another process has claimed the job.
    bool try_to_run(const Task& task, const Monitor& monitor) const;

    const Plan& plan_;
    std::vector<Task> tasks_;
};

}  // namespace termcover
