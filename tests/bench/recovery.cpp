// Plants terms in simulated experiments, and prints as Markdown how well each method finds them again.
//
//     recovery_bench SOURCE_FOLDER [DRAWS [WEBGESTALT_DRAWS]]

#include "bench/recovery.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "termcover/ranking/ranking.hpp"

namespace termcover::recovery {
namespace {

struct Marks {
    double terms = 0;
    double empty = 0;
    double precision = 0;
    double recall = 0;
    double f1 = 0;
    double average_precision = 0;
};

Marks judge(const Ground& ground, const Draw& draw, const Answer& answer) {
    const auto is_true = [&](TermIndex term) {
        return std::binary_search(draw.truth.begin(), draw.truth.end(), term);
    };
    std::vector<double> scores;
    std::vector<std::uint8_t> labels;
    for (const TermIndex term : ground.tested) {
        if (ground.stands_for[term] == term) {
            scores.push_back(answer.ranking.contains(term) ? answer.ranking.at(term) : no_value);
            labels.push_back(is_true(term) ? 1 : 0);
        }
    }
    const double found = std::count_if(answer.chosen.begin(), answer.chosen.end(), is_true);
    const auto chosen = static_cast<double>(answer.chosen.size());
    return {
        .terms = chosen,
        .empty = chosen == 0 ? 1.0 : 0.0,
        .precision = found / std::max(1.0, chosen),
        .recall = found / draw.truth.size(),
        .f1 = 2 * found / (chosen + draw.truth.size()),
        .average_precision = ranking_metrics(scores, labels, Direction::low).at("average_precision").value};
}

void print_row(const Design& design, const std::string& method, std::span<const Marks> draws) {
    const auto mean = [&](double Marks::*mark, double centre = 0, double power = 1) {
        double sum = 0;
        for (const Marks& marks : draws) {
            sum += std::pow(marks.*mark - centre, power);
        }
        return sum / draws.size();
    };
    fmt::print("| {} | {} | {} | {:.1f} | {:.0f}% |", design.name, method, draws.size(), mean(&Marks::terms),
               100 * mean(&Marks::empty));
    if (design.planted == 0) {
        fmt::print(" | | | |\n");
        return;
    }
    const double f1 = mean(&Marks::f1);
    fmt::print(" {:.2f} | {:.2f} | {:.2f} ± {:.2f} | {:.2f} |\n", mean(&Marks::precision),
               mean(&Marks::recall), f1, std::sqrt(mean(&Marks::f1, f1, 2) / (draws.size() - 1)),
               mean(&Marks::average_precision));
}

void run_design(const Ground& ground, const Design& design, std::size_t first_seed, std::size_t draw_count,
                std::size_t peer_draws, const std::filesystem::path& script) {
    std::vector<Draw> draws(draw_count);
    std::vector<std::map<std::string, Marks>> marks(draw_count);
    tbb::parallel_for(std::size_t{0}, draw_count, [&](std::size_t draw) {
        draws[draw] = simulate(ground, design, first_seed + draw);
        for (const auto& [method, given] : answer(ground, design, draws[draw])) {
            marks[draw][method] = judge(ground, draws[draw], given);
        }
    });
    std::map<std::string, std::vector<Marks>> by_method;
    for (const auto& of_draw : marks) {
        for (const auto& [method, given] : of_draw) {
            by_method[method].push_back(given);
        }
    }
    for (const auto& [method, all] : by_method) {
        print_row(design, method, all);
    }
    draws.resize(std::min(peer_draws, draw_count));
    if (!draws.empty()) {
        std::vector<Marks> peer;
        for (const Answer& given : ask_webgestalt(ground, draws, script)) {
            peer.push_back(judge(ground, draws[peer.size()], given));
        }
        print_row(design, "WebGestaltR", peer);
        print_row(design, "Cover, on WebGestaltR's draws", std::span(by_method["Cover"]).first(draws.size()));
    }
    std::fflush(stdout);
}

void run(const std::filesystem::path& source, std::size_t draws, std::size_t peer_draws) {
    const std::vector<Design> designs{{"single", 1, 4, 4, 0.03, 0.4},
                                      {"noisy", 1, 4, 4, 0.1, 0.4},
                                      {"multi", 8, 3, 12, 0.02, 0.5},
                                      {"null, 1", 1, 0, 0, 0.03, 0},
                                      {"null, 8", 8, 0, 0, 0.03, 0}};
    const Ground ground = load_ground(source / "examples");
    fmt::print(
        "| Design | Method | Draws | Terms | Empty | Precision | Recall | F1 | Average precision |\n"
        "|---|---|--:|--:|--:|--:|--:|--:|--:|\n");
    for (std::size_t design = 0; design < designs.size(); ++design) {
        run_design(ground, designs[design], design * 1'000'000, draws, peer_draws,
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
        termcover::recovery::run(argv[1], argc > 2 ? std::stoul(argv[2]) : 200,
                                 argc > 3 ? std::stoul(argv[3]) : 10);
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
