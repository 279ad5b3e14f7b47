#pragma once

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cstddef>
#include <exception>
#include <utility>
#include <vector>

#include "termcover/core/error.hpp"

namespace termcover {

/// Runs `job(0)` to `job(count - 1)`. Of several input errors, the first job's is thrown, whatever the
/// timing.
template <class Job>
void in_parallel(std::size_t count, const Job& job) {
    std::vector<std::exception_ptr> failures(count);
    // A context of its own: if a caller's loop is cancelled, jobs must not be skipped in silence.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    const auto guarded = [&](std::size_t i) {
        try {
            job(i);
        } catch (const InputError&) {
            failures[i] = std::current_exception();
        }
    };
    tbb::parallel_for(std::size_t{0}, count, guarded, context);
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

/// The same for two different jobs.
template <class First, class Second>
void side_by_side(const First& first, const Second& second) {
    in_parallel(2, [&](std::size_t job) { job == 0 ? first() : second(); });
}

/// Cuts the positions below `count` into batches. It calls `make(first, last)` for several batches at once,
/// and passes each result to `use`, one at a time and in order.
template <class Make, class Use>
void in_batches(std::size_t count, std::size_t batch_size, const Make& make, const Use& use) {
    using Made = decltype(make(count, count));
    std::size_t next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
        if (next >= count) {
            flow.stop();
        }
        return std::exchange(next, next + batch_size);
    };
    const auto work = [&](std::size_t first) { return make(first, std::min(count, first + batch_size)); };
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal) &
                               tbb::make_filter<std::size_t, Made>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<Made, void>(tbb::filter_mode::serial_in_order, use),
                           context);
}

}  // namespace termcover
