#pragma once

#include <chrono>
#include <optional>

#include "termcover/core/monitor.hpp"

namespace termcover {

/// A monitor that also asks to stop once `seconds` have passed from now.
inline Monitor with_time_limit(Monitor monitor, std::optional<double> seconds) {
    if (seconds) {
        monitor.should_stop = [asked = monitor.should_stop, start = std::chrono::steady_clock::now(),
                               seconds] {
            return asked() ||
                   std::chrono::steady_clock::now() - start >= std::chrono::duration<double>(*seconds);
        };
    }
    return monitor;
}

}  // namespace termcover
