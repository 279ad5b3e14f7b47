#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "termcover/core/monitor.hpp"

namespace termcover {

/// The CPUs that the process may use: its affinity, capped by what a cluster's scheduler says it gave.
std::size_t default_threads();

/// Does `work` here, with its parallel loops on this many threads.
void with_threads(std::optional<std::size_t> threads, const std::function<void()>& work);

/// Does `work` on other threads, and meanwhile serves `monitor` on this one, as Python and R require. The
/// monitor that `work` gets may be called from any thread. If `monitor` throws, the work is cancelled,
/// and that exception is passed on once the work has ended.
void supervise(std::optional<std::size_t> threads, const Monitor& monitor,
               const std::function<void(const Monitor&)>& work);

/// The same for work that has a result.
template <class Work>
auto supervised(std::optional<std::size_t> threads, const Monitor& monitor, Work work) {
    std::optional<decltype(work(monitor))> result;
    supervise(threads, monitor, [&](const Monitor& inner) { result.emplace(work(inner)); });
    return std::move(result).value();
}

}  // namespace termcover
