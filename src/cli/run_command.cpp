#include <unistd.h>

#include <algorithm>
#include <cassert>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/study_flags.hpp"
#include "termcover/run/run.hpp"

namespace termcover {
namespace {

void run_and_print(const Arguments& arguments, bool search) {
    const RunConfig config = read_run_config(arguments);
    const Outcome outcome =
        search ? run({config}, Progress().monitor()) : enrich(RunRequest{config}, Progress().monitor());
    print_result(outcome.result.summary());
    // The results had to be saved in another folder. That must fail, or a script would go on to read an
    // earlier run from the folder that it named.
    if (outcome.folder != config.out) {
        assert(!outcome.warnings.empty());
        throw std::runtime_error(outcome.warnings.back());
    }
    // The summary ends with the warnings, but nobody sees it if it goes to a file.
    if (isatty(STDOUT_FILENO) == 0) {
        std::ranges::for_each(outcome.warnings, log_warning);
    }
    log_info("The results are in " + config.out.string() +
             (search && config.report.page ? "; open " + (config.out / "report.html").string() : ""));
}

Flag out_flag() {
    return {"--out", "DIR", "The folder for the results (default: results)", "out"};
}

}  // namespace

Command run_command() {
    return {
        "run", "Test the terms, find the best cover and write the report",
        "Examples:\n"
        "  termcover run config.json --out results --set quality.w_r=0.5\n"
        "  termcover run --terms go.gmt --hits up.txt down.txt --observed expressed.txt\n"
        "  termcover run --terms go --hits deseq2.csv --split --size 15\n"
        "  termcover run --terms go --ranks deseq2.csv --format pdf --width 180\n\n"
        "Ctrl-C ends the search early, and writes the best cover so far.",
        with_study_flags(
            {
                {"--size", "N", "Give the best cover of exactly N terms", "size"},
                {"--max-terms", "N", "Find the best cover of at most N terms", "max_terms"},
                {"--include", "TERM...", "Ids or names that the cover must hold, or a file of them",
                 "include"},
                {"--exclude", "TERM...", "Ids or names that no cover may hold, or a file of them", "exclude"},
                {"--covers", "N", "Find N covers, each from the terms that are left", "covers"},
                {"--effort", "X", "Scale the work of the search (default: 1)", "optimiser.effort"},
                {"--time-limit", "SECONDS", "End the search after this time", "optimiser.time_limit"},
                {"--seed", "N", "The seed of the search (default: 1)", "optimiser.seed"},
                out_flag(),
            },
            figure_flags()),
        [](const Arguments& arguments) { run_and_print(arguments, true); }};
}

Command enrich_command() {
    return {
        "enrich", "Test the terms, with no search for a cover",
        "Examples:\n"
        "  termcover enrich config.json --set report.max_p=1\n"
        "  termcover enrich --terms go.gmt --hits markers.csv --out tests",
        with_study_flags(
            {{"--seed", "N", "The seed of the tests of ranks (default: 1)", "optimiser.seed"}, out_flag()}),
        [](const Arguments& arguments) { run_and_print(arguments, false); }};
}

}  // namespace termcover
