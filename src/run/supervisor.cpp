#include "run/supervisor.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "config/run_config.hpp"

namespace termcover {
namespace {

constexpr std::chrono::milliseconds polling_interval(20);

/// Carries progress from the working threads to the calling thread.
class Mailbox {
public:
    using Reports = std::vector<std::pair<std::string, double>>;

    /// Only the latest share of a stage is kept, and only a new stage wakes the reader.
    void report(std::string_view stage, double done) {
        const std::scoped_lock guard(mutex_);
        if (reports_.empty() || reports_.back().first != stage) {
            reports_.emplace_back(stage, done);
        }
        reports_.back().second = done;
        if (stage != stage_) {
            stage_ = stage;
            changed_.notify_one();
        }
    }

    void close() {
        const std::scoped_lock guard(mutex_);
        closed_ = true;
        changed_.notify_one();
    }

    /// Waits a moment for reports. The result is false once the work has ended.
    bool collect(Reports& reports) {
        std::unique_lock guard(mutex_);
        if (!closed_ && reports_.empty()) {
            changed_.wait_for(guard, polling_interval);
        }
        reports = std::exchange(reports_, {});
        return !closed_;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    Reports reports_;
    std::string stage_;
    bool closed_ = false;
};

}  // namespace

std::size_t default_threads() {
    int threads = tbb::info::default_concurrency();
    for (const char* name :
         {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE", "NSLOTS", "NCPUS", "LSB_DJOB_NUMPROC"}) {
        if (const char* text = std::getenv(name); text != nullptr && std::atoi(text) > 0) {
            threads = std::min(threads, std::atoi(text));
        }
    }
    return threads;
}

void with_threads(std::optional<std::size_t> threads, const std::function<void()>& work) {
    check_ranges({{"threads", &threads, between(1, max_threads)}});
    const int count = static_cast<int>(threads.value_or(default_threads()));
    // TBB's limit holds for the whole process, so it is touched only to allow more threads than CPUs.
    std::optional<tbb::global_control> limit;
    if (count > tbb::info::default_concurrency()) {
        limit.emplace(tbb::global_control::max_allowed_parallelism, count);
    }
    tbb::task_arena(count).execute(work);
}

void supervise(std::optional<std::size_t> threads, const Monitor& monitor,
               const std::function<void(const Monitor&)>& work) {
    Mailbox mailbox;
    std::atomic<bool> stop = monitor.should_stop();
    std::atomic<bool> cancelled = false;
    const auto report = [&](std::string_view stage, double done) {
        if (cancelled) {
            throw Stopped();
        }
        mailbox.report(stage, done);
    };
    const Monitor inner{report, [&] { return stop.load(std::memory_order_relaxed); }};
    std::exception_ptr failure;
    std::jthread worker([&] {
        try {
            with_threads(threads, [&] { work(inner); });
        } catch (...) {
            failure = std::current_exception();
        }
        mailbox.close();
    });
    try {
        Mailbox::Reports reports;
        for (bool running = true; running;) {
            running = mailbox.collect(reports);
            for (const auto& [stage, done] : reports) {
                monitor.progress(stage, done);
            }
            stop = stop || monitor.should_stop();
        }
    } catch (...) {
        cancelled = true;
        stop = true;
        throw;
    }
    worker.join();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

}  // namespace termcover
