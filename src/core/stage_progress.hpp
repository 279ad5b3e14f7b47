#pragma once

#include <cassert>
#include <cstddef>
#include <mutex>
#include <string_view>

#include "termcover/core/monitor.hpp"

namespace termcover {

/// Tells a monitor how many of a stage's steps are done. Threads may share it.
class StageProgress {
public:
    /// It reports the start of the stage. `monitor` and `stage` must outlive it.
    StageProgress(const Monitor& monitor, std::string_view stage, std::size_t steps)
        : monitor_(monitor), stage_(stage), steps_(steps) {
        monitor.progress(stage, 0);
    }

    /// A long step can pass 0 now and then, so that the monitor has a chance to cancel it.
    void advance(std::size_t steps = 1) {
        const std::scoped_lock lock(mutex_);
        done_ += steps;
        assert(done_ <= steps_);
        monitor_.progress(stage_, static_cast<double>(done_) / static_cast<double>(steps_));
    }

private:
    const Monitor& monitor_;
    std::string_view stage_;
    std::size_t steps_;
    std::size_t done_ = 0;
    std::mutex mutex_;
};

}  // namespace termcover
