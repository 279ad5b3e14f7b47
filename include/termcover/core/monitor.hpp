#pragma once

#include <functional>
#include <string_view>

namespace termcover {

/// How a caller watches long work and ends it early.
struct Monitor {
    /// Told the stage and the share of it that is done, from 0 to 1. Calls never overlap.
    std::function<void(std::string_view stage, double done)> progress = [](std::string_view, double) {};
    /// Asked often, from any thread. After it says yes, the search returns the best that it has.
    std::function<bool()> should_stop = [] { return false; };
};

}  // namespace termcover
