#include <fmt/core.h>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "config/report_fields.hpp"
#include "publish/manifest.hpp"
#include "report/cover_files.hpp"
#include "storage/stored_run.hpp"
#include "termcover/core/error.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

/// The position on the front that --cover names; the flags for the figures go into `options`.
std::size_t read_flags(const Arguments& arguments, const Front& front, ReportOptions& options) {
    std::size_t number = front.optimum + 1;
    arguments.configure(fields_of(options) +
                        Fields{{"cover", number_value(&number, between(1, front.covers.size())), ""}});
    return number - 1;
}

void report(const Arguments& arguments) {
    const std::filesystem::path source = arguments.one("DIR");
    std::error_code missing;
    const bool beside_run = !arguments.has("--out") || equivalent(source, arguments.one("--out"), missing);
    // A run's own folder is opened before it is read, so that a run that replaces it meanwhile is noticed.
    std::optional<OutputFolder> folder;
    if (beside_run && read_manifest(source).owns(source, "result.json")) {
        folder.emplace(source);
    }

    StoredRun run = read_stored_run(source);
    const std::size_t position = read_flags(arguments, run.analysis.front, run.options);
    Findings findings(run.analysis, position);
    findings.options = run.options;
    findings.config = run.config;
    findings.version = run.version;
    if (findings.shows_optimum()) {
        findings.stability = run.stability;
    }

    const std::string subfolder = fmt::format("cover-{}/", position + 1);
    std::string prefix;
    if (folder) {
        prefix = findings.shows_optimum() ? "" : subfolder;
        write_pictures(findings, *folder, prefix);
        if (!findings.shows_optimum()) {
            write_explanations(findings, *folder, prefix);
        }
        folder->amend();
    } else {
        // A copy that lacks termcover's record of its own files is left as it is.
        folder.emplace(beside_run ? source / subfolder : std::filesystem::path(arguments.one("--out")),
                       "report.html");
        write_pictures(findings, *folder, prefix);
        write_explanations(findings, *folder, prefix);
        folder->publish();
    }
    log_info("The report is " + (folder->path() / prefix / "report.html").string());
}

}  // namespace

Command report_command() {
    return {"report",
            "Rebuild the page and figures of a finished run, for any cover on its front",
            "Examples:\n"
            "  termcover report results --cover 12\n"
            "  termcover report results --figure-terms 25 --out for-the-paper",
            {{"DIR", "DIR", "The results folder of `termcover run`", "", true},
             {"--cover", "N", "The cover's number in front.tsv (default: the optimum)", "cover"},
             {"--figure-terms", "N", "The most terms in a figure", "report.figure_terms"},
             {"--figure-experiments", "N", "The most experiments in a figure", "report.figure_experiments"},
             {"--out", "DIR", "Where to write (default: DIR for the optimum, and else DIR/cover-N)"}},
            report};
}

}  // namespace termcover
