#include "run/supervisor.hpp"

#include <gmock/gmock.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <set>
#include <thread>

namespace termcover::testing {
namespace {

void work_until_stopped(const Monitor& monitor) {
    monitor.progress("waiting", 0);
    while (!monitor.should_stop()) {
        std::this_thread::yield();
    }
}

TEST(Supervisor, ServesTheMonitorOnTheCallingThreadAlone) {
    std::set<std::thread::id> threads;
    std::vector<std::string> stages;
    const Monitor monitor{.progress =
                              [&](std::string_view stage, double) {
                                  threads.insert(std::this_thread::get_id());
                                  stages.emplace_back(stage);
                              },
                          .should_stop =
                              [&] {
                                  threads.insert(std::this_thread::get_id());
                                  return false;
                              }};
    supervise(3, monitor, [](const Monitor& inner) {
        EXPECT_EQ(tbb::this_task_arena::max_concurrency(), 3);
        for (const char* stage : {"first", "second", "third"}) {
            tbb::parallel_for(0, 1000, [&](int step) {
                inner.progress(stage, step / 1000.0);
                inner.throw_if_stopped();
            });
        }
    });
    stages.erase(std::unique(stages.begin(), stages.end()), stages.end());
    EXPECT_THAT(stages, ::testing::ElementsAre("first", "second", "third"));
    EXPECT_THAT(threads, ::testing::ElementsAre(std::this_thread::get_id()));
}

TEST(Supervisor, PassesOnARequestToStopAndTheWorksException) {
    bool began = false;
    const Monitor monitor{.progress = [&](std::string_view, double) { began = true; },
                          .should_stop = [&] { return began; }};
    const auto work = [](const Monitor& inner) {
        work_until_stopped(inner);
        inner.throw_if_stopped();
    };
    EXPECT_THROW(supervise(1, monitor, work), Stopped);
}

TEST(Supervisor, EndsTheWorkBeforeItPassesOnTheMonitorsException) {
    bool ended = false;
    const auto work = [&](const Monitor& inner) {
        work_until_stopped(inner);
        ended = true;
    };
    EXPECT_THROW(
        supervise(1, {.progress = [](std::string_view, double) { throw std::domain_error(""); }}, work),
        std::domain_error);
    EXPECT_TRUE(ended);
}

TEST(Supervisor, CancelsWorkThatARequestToStopWouldLetFinish) {
    bool finished = false;
    const auto work = [&](const Monitor& inner) {
        work_until_stopped(inner);
        inner.progress("writing", 0);
        finished = true;
    };
    EXPECT_THROW(
        supervise(1, {.progress = [](std::string_view, double) { throw std::domain_error(""); }}, work),
        std::domain_error);
    EXPECT_FALSE(finished);
}

}  // namespace
}  // namespace termcover::testing
