#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "termcover/core/monitor.hpp"

namespace termcover {

enum class Verbosity { quiet, normal, verbose };

/// Sends the log to standard error.
void open_console(Verbosity verbosity);

/// Writes a result to standard output. A failed write throws.
void print_result(std::string_view text);

void log_detail(std::string_view message);  ///< Only with --verbose.
void log_info(std::string_view message);    ///< Not with --quiet.
void log_warning(std::string_view message);
void log_error(std::string_view message);

/// Draws a progress bar on a terminal, and with --verbose logs the time of each stage. While it lives, the
/// first SIGINT or SIGTERM asks the work to stop, and a second one ends the process.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    const Monitor& monitor() const { return monitor_; }

private:
    using Clock = std::chrono::steady_clock;

    void show(std::string_view stage, double done);
    void begin_stage(std::string_view stage);

    Monitor monitor_;
    std::string stage_;
    Clock::time_point stage_start_;
    Clock::time_point last_drawn_ = Clock::now();
};

}  // namespace termcover
