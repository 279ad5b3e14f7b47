#include "cli/console.hpp"

#include <fmt/core.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace termcover {
namespace {

std::atomic<bool> bar_is_drawn = false;
std::atomic<bool> stop_is_asked = false;

void erase_bar() {
    if (bar_is_drawn.exchange(false)) {
        std::fputs("\r\033[K", stderr);
    }
}

/// Replaces control characters. Names come from users' files, and must not send commands to the terminal.
std::string printable(std::string_view text) {
    std::string shown(text);
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' ' && letter != '\n' && letter != '\t'; }, '?');
    return shown;
}

void log_line(spdlog::level::level_enum level, std::string_view label, std::string_view message) {
    if (spdlog::should_log(level)) {
        erase_bar();
        spdlog::log(level, "{}{}", label, printable(message));
    }
}

void on_stop_signals(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, handler);
    }
}

void ask_to_stop(int number) {
    // `timeout` and a scheduler may deliver one request twice, to the process and to its group.
    static std::atomic<std::chrono::steady_clock::time_point> first_asked;
    const auto now = std::chrono::steady_clock::now();
    auto never = std::chrono::steady_clock::time_point();
    if (first_asked.compare_exchange_strong(never, now)) {
        stop_is_asked = true;
    } else if (now - first_asked.load() > std::chrono::milliseconds(100)) {
        on_stop_signals(SIG_DFL);
        std::raise(number);
    }
}

}  // namespace

void open_console(Verbosity verbosity) {
    spdlog::set_default_logger(
        std::make_shared<spdlog::logger>("termcover", std::make_shared<spdlog::sinks::stderr_sink_mt>()));
    spdlog::set_pattern("%v");
    const auto normal = verbosity == Verbosity::quiet ? spdlog::level::warn : spdlog::level::info;
    spdlog::set_level(verbosity == Verbosity::verbose ? spdlog::level::debug : normal);
}

void print_result(std::string_view text) {
    erase_bar();
    if (std::fputs(printable(text).c_str(), stdout) == EOF || std::fflush(stdout) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    }
}

void log_detail(std::string_view message) {
    log_line(spdlog::level::debug, "", message);
}

void log_info(std::string_view message) {
    log_line(spdlog::level::info, "", message);
}

void log_warning(std::string_view message) {
    log_line(spdlog::level::warn, "warning: ", message);
}

void log_error(std::string_view message) {
    log_line(spdlog::level::err, "error: ", message);
}

Progress::Progress()
    : monitor_{.progress = [this](std::string_view stage, double done) { show(stage, done); },
               .should_stop = [] { return stop_is_asked.load(); }} {
    on_stop_signals(ask_to_stop);
}

Progress::~Progress() {
    begin_stage("");
    erase_bar();
    if (!stop_is_asked) {
        on_stop_signals(SIG_DFL);
    }
}

void Progress::show(std::string_view stage, double done) {
    if (stage != stage_) {
        begin_stage(stage);
    }
    if (Clock::now() - last_drawn_ < std::chrono::milliseconds(100)) {
        return;
    }
    last_drawn_ = Clock::now();
    if (isatty(STDERR_FILENO) != 0 && spdlog::should_log(spdlog::level::info)) {
        constexpr std::size_t width = 30;
        const double share = std::clamp(done, 0.0, 1.0);
        const std::string bar = fmt::format("\r{:<10} [{:<{}}] {:3.0f}%{}\033[K", stage,
                                            std::string(static_cast<std::size_t>(share * width), '#'), width,
                                            100 * share, stop_is_asked ? " stopping" : "");
        std::fputs(bar.c_str(), stderr);
        bar_is_drawn = true;
    }
}

void Progress::begin_stage(std::string_view stage) {
    if (!stage_.empty()) {
        const std::chrono::duration<double> time = Clock::now() - stage_start_;
        log_detail(fmt::format("{}: {:.3f} s", stage_, time.count()));
    }
    stage_ = stage;
    stage_start_ = Clock::now();
}

}  // namespace termcover
