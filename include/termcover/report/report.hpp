#pragma once

#include "termcover/storage/storage.hpp"

// To be removed once run_job has moved to CoverResult.

namespace termcover {

inline void write_report(const Analysis& analysis, const ReportOptions& options, std::string_view config_json,
                         OutputFolder& folder, const Monitor& monitor = {}) {
    stage(CoverResult(analysis, options, config_json, monitor), folder);
}

inline std::string summarise(const Analysis& analysis) {
    return CoverResult(analysis, {.stability = 0}).summary();
}

}  // namespace termcover
