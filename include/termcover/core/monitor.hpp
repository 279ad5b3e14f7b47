#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>

namespace termcover {

/// Thrown by a stage that was asked to stop and has no result to give.
class Stopped : public std::runtime_error {
public:
    Stopped() : std::runtime_error("stopped before there was a result; nothing was written") {}
};

/// How a caller watches long work and ends it early. The calls of termcover/run/run.hpp use it only on the
/// thread that called them. The stages below those calls use it from any thread.
struct Monitor {
    /// Told the stage and the share of it that is done, from 0 to 1. Calls never overlap. If it throws,
    /// the work is cancelled, in any stage: nothing is published, and the exception is passed on.
    std::function<void(std::string_view stage, double done)> progress = [](std::string_view, double) {};
    /// Asked often. After it says yes, the search returns the best that it has.
    std::function<bool()> should_stop = [] { return false; };

    /// For a stage that has no best result so far.
    void throw_if_stopped() const {
        if (should_stop()) {
            throw Stopped();
        }
    }
};

}  // namespace termcover
