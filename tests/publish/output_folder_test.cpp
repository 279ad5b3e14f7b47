#include "termcover/report/output_folder.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

#include "support/folder_contents.hpp"
#include "termcover/core/error.hpp"

namespace termcover::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::Pair;
using ::testing::ThrowsMessage;

void publish(const fs::path& path, const Contents& files) {
    OutputFolder folder(path);
    for (const auto& [name, content] : files) {
        folder.write(name, content);
    }
    folder.publish();
}

/// Every file of a run holds the run's number, and some names depend on it.
Contents numbered_run(int run) {
    Contents files{{"result.json", std::to_string(run)}};
    for (int file = run % 3; file < 12; ++file) {
        files[fmt::format("part{}/{}.tsv", file % 4, file)] = std::to_string(run);
    }
    return files;
}

[[noreturn]] void publish_until_killed(const fs::path& path) noexcept {  // NOLINT(bugprone-exception-escape)
    for (int run = 1;; ++run) {
        publish(path, numbered_run(run));
    }
}

TEST(OutputFolder, ShowsNothingUntilItPublishes) {
    const Scratch scratch;
    publish(scratch.path(), numbered_run(1));
    {
        OutputFolder folder(scratch.path());
        folder.write("result.json", "2");
        EXPECT_EQ(contents_of(scratch.path()), numbered_run(1));
    }
    EXPECT_EQ(contents_of(scratch.path()), numbered_run(1));
    EXPECT_EQ(private_entries(scratch.path()), 2);
}

TEST(OutputFolder, RemovesItsOwnLeftoversAndKeepsTheUsersFiles) {
    const Scratch scratch;
    publish(scratch.path(), {{"result.json", "1"}, {"a/b/old.svg", "1"}, {"edited.tsv", "1"}});
    scratch.write("edited.tsv", "2");
    scratch.write("notes.txt", "mine");
    publish(scratch.path(), {{"result.json", "3"}});
    EXPECT_EQ(contents_of(scratch.path()),
              (Contents{{"result.json", "3"}, {"edited.tsv", "2"}, {"notes.txt", "mine"}}));
    EXPECT_FALSE(exists(scratch.path() / "a"));
}

TEST(OutputFolder, NeverReplacesAFileOfTheUsers) {
    for (const std::string name : {"cover.tsv", "terms.tsv", "figures", "result.json"}) {
        const Scratch scratch;
        publish(scratch.path(), {{"result.json", "1"}, {"cover.tsv", "1"}});
        scratch.write(name, "2");
        const Contents before = contents_of(scratch.path());
        const auto refused = ThrowsMessage<InputError>(HasSubstr(name));
        EXPECT_THAT(
            [&] {
                OutputFolder(scratch.path()).reserve({"cover.tsv", "terms.tsv", "figures/a"});
            },
            refused);
        EXPECT_THAT(([&] {
                        publish(
                            scratch.path(),
                            {{"result.json", ""}, {"cover.tsv", ""}, {"terms.tsv", ""}, {"figures/a", ""}});
                    }),
                    refused);
        EXPECT_EQ(contents_of(scratch.path()), before);
    }
}

TEST(OutputFolder, RefusesToReplaceAnInputOrAnotherCommandsResults) {
    const Scratch scratch;
    publish(scratch.path(), {{"result.json", "1"}, {"cover.gmt", "1"}});
    fs::create_symlink("cover.gmt", scratch.path() / "link.gmt");
    for (const char* input : {"cover.gmt", "link.gmt"}) {
        EXPECT_THROW(OutputFolder(scratch.path(), "result.json", {scratch.path() / input}), InputError);
    }
    EXPECT_NO_THROW(OutputFolder(scratch.path(), "result.json", {scratch.write("hits.tsv", "")}));
    EXPECT_THROW(OutputFolder(scratch.path(), "summary.tsv"), InputError);
    EXPECT_THROW(OutputFolder(scratch.path(), "result.json", {}, "rank"), InputError);
    EXPECT_THROW(OutputFolder(scratch.path() / "hits.tsv" / "out"), InputError);
}

TEST(OutputFolder, KeepsNamesInsideTheFolder) {
    const Scratch scratch;
    OutputFolder folder(scratch.path() / "out");
    for (const std::string& name : {std::string("../x"), std::string(".termcover/lock"), std::string("a\nb"),
                                    std::string(), (scratch.path() / "x").string()}) {
        EXPECT_THROW(folder.write(name, ""), std::invalid_argument);
    }
}

TEST(OutputFolder, AmendsOnlyTheRunThatItOpened) {
    const Scratch scratch;
    publish(scratch.path(), {{"result.json", "1"}, {"page.html", "1"}});
    OutputFolder first(scratch.path());
    first.write("page.html", "2");
    first.amend();
    EXPECT_EQ(contents_of(scratch.path()), (Contents{{"result.json", "1"}, {"page.html", "2"}}));

    OutputFolder late(scratch.path());
    late.write("page.html", "3");
    publish(scratch.path(), {{"result.json", "4"}});
    EXPECT_THROW(late.amend(), InputError);
    EXPECT_EQ(contents_of(scratch.path()), (Contents{{"result.json", "4"}}));
}

TEST(OutputFolder, AMoveThatFailsLosesNoFile) {
    for (const bool amends : {false, true}) {
        const Scratch scratch;
        publish(scratch.path(), {{"a.svg", "1"}, {"b.svg", "1"}, {"c.svg", "1"}, {"result.json", "1"}});
        OutputFolder folder(scratch.path());
        for (const char* name : {"a.svg", "b.svg", "c.svg"}) {
            folder.write(name, "2");
        }
        if (!amends) {
            folder.write("result.json", "2");
        }
        for (const auto& stage : std::filesystem::directory_iterator(scratch.path() / ".termcover")) {
            std::error_code no_stage;
            std::filesystem::remove(stage.path() / "new/b.svg", no_stage);
        }
        EXPECT_THROW(amends ? folder.amend() : folder.publish(), std::system_error);
        EXPECT_EQ(
            contents_of(scratch.path()),
            (Contents{{"a.svg", "1"}, {"b.svg", "1"}, {"c.svg", amends ? "2" : "1"}, {"result.json", "1"}}));
    }
}

TEST(OutputFolder, RunsAtTheSameTimeNeverMix) {
    const Scratch scratch;
    for (int round = 0; round < 5; ++round) {
        std::vector<std::jthread> runs;
        runs.reserve(6);
        for (int run = 0; run < 6; ++run) {
            runs.emplace_back([&scratch, run] { publish(scratch.path(), numbered_run(run)); });
        }
        runs.clear();
        EXPECT_EQ(contents_of(scratch.path()),
                  numbered_run(std::stoi(read_whole(scratch.path() / "result.json"))));
    }
}

// The child does nothing but publish, so that many of the kills fall among the renames.
TEST(OutputFolder, AKillAtAnyMomentLeavesOneRunOrNoMarker) {
    const Scratch scratch;
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            publish_until_killed(scratch.path());
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 10000));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        const Contents left = contents_of(scratch.path());
        EXPECT_THAT(left, Each(Pair(::testing::_, ::testing::MatchesRegex("[0-9]+"))));
        if (left.contains("result.json")) {
            EXPECT_EQ(left, numbered_run(std::stoi(left.at("result.json"))));
        }
        publish(scratch.path(), numbered_run(0));
        ASSERT_EQ(contents_of(scratch.path()), numbered_run(0));
        ASSERT_EQ(private_entries(scratch.path()), 2);
    }
}

}  // namespace
}  // namespace termcover::testing
