#pragma once

#include <filesystem>
#include <vector>

#include "termcover/run/run.hpp"

// The steps of a run, on the threads of the caller. A batch takes them for many jobs at once.

namespace termcover {

Study load_request(RunRequest& request, const Monitor& monitor);

/// Loads, tests and, if asked, searches. An output folder that would not take the result is refused before
/// the long work.
CoverResult compute_result(RunRequest request, bool search, const Monitor& monitor);

/// Writes the result and `more` files to `out`. A result that was cut short goes to `aside` if `out` holds a
/// finished run. Returns the folder that it wrote to.
std::filesystem::path publish_result(const CoverResult& result, const std::filesystem::path& out,
                                     const std::filesystem::path& aside,
                                     const std::vector<ResultFile>& more = {}, const Monitor& monitor = {});

}  // namespace termcover
