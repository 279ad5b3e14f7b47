// Plants terms in simulated experiments, and prints as Markdown how well each method finds them again.
//
//     recovery_bench SOURCE_FOLDER [DRAWS [WEBGESTALT_DRAWS]]

#include "bench/recovery.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <cstdio>

namespace termcover::recovery {
namespace {

constexpr std::array<const char*, 7> methods{"evidence",    "published",   "greedy", "top",
                                             "significant", "WebGestaltR", "ranks"};

/// One method's counts over all draws of a design.
struct Tally {
    double draws = 0;
    double empty = 0;
    double chosen = 0;
    double planted = 0;
    double found = 0;

    void add(const Draw& draw, const Answer& answer) {
        ++draws;
        empty += answer.empty() ? 1 : 0;
        chosen += answer.size();
        planted += draw.truth.size();
        found += std::ranges::count_if(answer, [&](TermIndex term) {
            return std::binary_search(draw.truth.begin(), draw.truth.end(), term);
        });
    }

    /// F1 or, where nothing was planted, the share of empty answers.
    std::string cell() const {
        if (draws == 0) {
            return "";
        }
        return planted > 0 ? fmt::format("{:.2f}", 2 * found / (chosen + planted))
                           : fmt::format("{:.0f}%", 100 * empty / draws);
    }
};

void run_design(const Ground& ground, const Design& design, std::size_t first_seed, std::size_t draw_count,
                std::size_t peer_draws, const std::filesystem::path& script) {
    std::vector<Draw> draws(draw_count);
    std::vector<std::map<std::string, Answer>> answers(draw_count);
    tbb::parallel_for(std::size_t{0}, draw_count, [&](std::size_t draw) {
        draws[draw] = simulate(ground, design, first_seed + draw);
        answers[draw] = answer(ground, design, draws[draw]);
    });
    std::map<std::string, Tally> tallies;
    for (std::size_t draw = 0; draw < draw_count; ++draw) {
        for (const auto& [method, given] : answers[draw]) {
            tallies[method].add(draws[draw], given);
        }
    }
    // WebGestaltR takes about a second for each list.
    draws.resize(design.experiments > 1 ? 0 : std::min(peer_draws, draw_count));
    if (!draws.empty()) {
        const std::vector<Answer> given = ask_webgestalt(ground, draws, script);
        for (std::size_t draw = 0; draw < draws.size(); ++draw) {
            tallies["WebGestaltR"].add(draws[draw], given[draw]);
        }
    }

    fmt::print("| {} |", design.name);
    for (const char* method : methods) {
        fmt::print(" {} |", tallies[method].cell());
    }
    const Tally& own = tallies[design.shift > 0 ? "ranks" : "evidence"];
    fmt::print("{}\n", own.planted > 0 ? fmt::format(" {:.2f} | {:.2f} |", own.found / own.chosen,
                                                     own.found / own.planted)
                                       : " | |");
    std::fflush(stdout);
}

void run(const std::filesystem::path& source, std::size_t draws, std::size_t peer_draws) {
    const std::vector<Design> designs{{"clean", 1, 2, 2, 0.001, 0.8, 0.8, 200},
                                      {"single", 1, 4, 4, 0.03, 0.6, 0.6, 200},
                                      {"noisy", 1, 4, 4, 0.1, 0.6, 0.6, 200},
                                      {"weak", 1, 4, 4, 0.03, 0.3, 0.3, 500},
                                      {"many", 1, 15, 15, 0.03, 0.5, 0.5, 200},
                                      {"uneven", 1, 8, 8, 0.03, 0.12, 0.8, 500},
                                      {"multi", 8, 3, 12, 0.02, 0.5, 0.5, 200},
                                      {"stray", 4, 4, 10, 0.02, 0.2, 0.7, 300, 2},
                                      {"forty", 40, 3, 30, 0.02, 0.5, 0.5, 200},
                                      {"baits", 27, 2, 40, 0.002, 0.3, 0.3, 100},
                                      {"ranked", 1, 4, 4, 0, 0, 0, 300, 0, 0.8},
                                      {"null, 1", 1, 0, 0, 0.03},
                                      {"null, 8", 8, 0, 0, 0.03},
                                      {"null, 40", 40, 0, 0, 0.03}};
    const Ground ground = load_ground(source / "examples");
    fmt::print("| Design |");
    for (const char* method : methods) {
        fmt::print(" {} |", method);
    }
    fmt::print(" Precision | Recall |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
    for (std::size_t design = 0; design < designs.size(); ++design) {
        // A share near 100% needs more draws than an F1 does.
        run_design(ground, designs[design], design * 1'000'000,
                   designs[design].planted > 0 ? draws : 4 * draws, peer_draws,
                   source / "tests/bench/recovery_webgestalt.R");
    }
}

}  // namespace
}  // namespace termcover::recovery

int main(int argc, char** argv) {
    if (argc < 2) {
        std::fputs("usage: recovery_bench SOURCE_FOLDER [DRAWS [WEBGESTALT_DRAWS]]\n", stderr);
        return 2;
    }
    try {
        termcover::recovery::run(argv[1], argc > 2 ? std::stoul(argv[2]) : 25,
                                 argc > 3 ? std::stoul(argv[3]) : 6);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
