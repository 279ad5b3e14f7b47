#pragma once

#include <functional>
#include <memory>

#include "config/run_config.hpp"

namespace termcover {

struct JobOptions {
    bool search = true;
    std::shared_ptr<const TermCollection> collection;  ///< The config's terms, if they are loaded already.
    /// Stages further files, which are published with the report.
    std::function<void(const Analysis&, OutputFolder&)> add_files = [](const Analysis&, OutputFolder&) {};
};

/// From a config to a published folder of results.
Analysis run_job(RunConfig config, const JobOptions& options, const Monitor& monitor);

}  // namespace termcover
