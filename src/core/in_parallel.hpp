#pragma once

#include <tbb/parallel_for.h>

#include <cstddef>
#include <exception>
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

}  // namespace termcover
