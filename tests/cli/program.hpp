#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "support/folder_contents.hpp"
#include "text/shell_word.hpp"

namespace termcover::testing {

using ::testing::HasSubstr;

struct Outcome {
    int code;  ///< As a shell reports it: 128 + N after signal N.
    std::string out;
    std::string err;
};

/// Runs the program in a scratch folder that holds a small generated study, with config.json.
class Program : public ::testing::Test {
protected:
    Program() {
        std::mt19937 random(1);
        std::string terms;
        for (std::size_t term = 0; term < 120; ++term) {
            terms += fmt::format("T{0}\tterm {0}", term);
            for (std::size_t gene = 5 * term, end = gene + 12 + random() % 30; gene < end; ++gene) {
                terms += fmt::format("\tg{}", gene);
            }
            terms += '\n';
        }
        std::string hits = "experiment\tentity\n";
        for (std::size_t gene = 0; gene < 400; ++gene) {
            hits += random() % 4 > 0 ? fmt::format("e{}\tg{}\n", gene / 50, gene) : "";
        }
        scratch.write("terms.gmt", terms);
        scratch.write("hits.tsv", hits);
        scratch.write("config.json", R"({"terms": "terms.gmt", "hits": "hits.tsv"})");
    }

    /// `arguments` and `before` are shell text.
    pid_t start(const std::string& arguments, const std::string& before = "") const {
        const std::string command = fmt::format("cd {} && exec >stdout.$$ 2>stderr.$$ && {} exec {} {}",
                                                shell_word(scratch.path().string()), before,
                                                shell_word(TERMCOVER_PROGRAM), arguments);
        const pid_t child = fork();
        if (child == 0) {
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
        if (child < 0) {
            throw std::system_error(errno, std::generic_category(), "fork");
        }
        return child;
    }

    Outcome finish(pid_t child) const {
        int status = 0;
        waitpid(child, &status, 0);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                read(fmt::format("stdout.{}", child)), read(fmt::format("stderr.{}", child))};
    }

    Outcome call(const std::string& arguments, const std::string& before = "") const {
        return finish(start(arguments, before));
    }

    /// Its standard output.
    std::string succeed(const std::string& arguments, const std::string& before = "") const {
        const Outcome outcome = call(arguments, before);
        EXPECT_EQ(outcome.code, 0) << arguments << '\n' << outcome.err;
        return outcome.out;
    }

    void expect_refusal(const std::string& arguments, const std::string& message) const {
        const Outcome outcome = call(arguments);
        EXPECT_EQ(outcome.code, 2) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(message)) << arguments;
    }

    /// Until a child that was started with --verbose has logged `text`.
    void await_log(pid_t child, const std::string& text) const {
        for (int tries = 0;
             tries < 6000 && read(fmt::format("stderr.{}", child)).find(text) == std::string::npos; ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }

    std::string read(const std::string& name) const { return read_whole(scratch.path() / name); }
    nlohmann::json read_json(const std::string& name) const { return nlohmann::json::parse(read(name)); }
    Contents files(const std::string& folder) const { return contents_of(scratch.path() / folder); }

    Scratch scratch;
};

}  // namespace termcover::testing
