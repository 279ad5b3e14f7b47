#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/study_flags.hpp"
#include "config/report_fields.hpp"
#include "publish/manifest.hpp"
#include "report/findings.hpp"
#include "termcover/core/error.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover {
namespace {

/// The stored run as the flags want it shown.
struct View {
    CoverResult result;
    std::string subfolder;  ///< Where it goes beside the run.
    bool is_the_runs_cover;
};

View read_view(const Arguments& arguments, const CoverResult& stored) {
    if (arguments.has("--cover") && arguments.has("--size")) {
        throw InputError("give --cover or --size, not both");
    }
    ReportOptions options = stored.options();
    options.page = options.figures = true;
    std::optional<std::size_t> number;
    std::optional<std::size_t> size;
    arguments.configure(
        fields_of(options) +
        Fields{{"cover", number_value(&number, between(1, stored.analysis().front.covers.size())), ""},
               {"size", number_value(&size, between(1, 1e9)), ""}});
    const CoverResult other = size ? stored.with_size(*size) : number ? stored.with_cover(*number) : stored;
    const bool same = other.cover().terms == stored.cover().terms;
    const Findings& findings = other.findings();
    return {(same ? stored : other).with_options(options),
            findings.size && !number ? fmt::format("size-{}", *findings.size)
                                     : fmt::format("cover-{}", findings.shown + 1),
            same};
}

void report(const Arguments& arguments) {
    const std::filesystem::path source = arguments.one("DIR");
    const Manifest manifest = read_manifest(source);
    if (manifest.kind == "rank") {
        throw InputError(source,
                         "these are the results of `rank`, which takes --width and --format itself; `report` "
                         "is for those of `run`");
    }
    std::error_code missing;
    const bool beside_run = !arguments.has("--out") || equivalent(source, arguments.one("--out"), missing);
    // A run's own folder is opened before it is read, so that a run that replaces it meanwhile is noticed.
    std::optional<OutputFolder> folder;
    if (beside_run && manifest.owns(source, "result.json")) {
        folder.emplace(source);
    }

    const View view = read_view(arguments, load_cover_result(source));
    std::string prefix;
    if (folder) {
        prefix = view.is_the_runs_cover ? "" : view.subfolder + "/";
        stage(view.result, *folder, view.is_the_runs_cover ? FileSet::pictures : FileSet::of_cover, prefix);
        folder->amend();
    } else {
        // Without termcover's record of its files, as in a copied folder, none may be replaced: write to a
        // subfolder.
        folder.emplace(beside_run ? source / view.subfolder : std::filesystem::path(arguments.one("--out")),
                       "report.html");
        stage(view.result, *folder, FileSet::of_cover);
        folder->publish();
    }
    print_result(view.result.summary());
    log_info("The report is " + (folder->path() / prefix / "report.html").string());
}

}  // namespace

Command report_command() {
    std::vector<Flag> flags{
        {"DIR", "DIR", "The results folder of `termcover run`", "", true},
        {"--size", "N", "The best cover of N terms, as in sizes.tsv", "size"},
        {"--cover", "N", "The cover's number in front.tsv", "cover"},
        {"--out", "DIR", "Where to write (default: DIR, or for another cover DIR/size-N or DIR/cover-N)"},
        {"--figure-terms", "N", "The most terms in a figure", "report.figure_terms"},
        {"--figure-experiments", "N", "The most experiments in a figure", "report.figure_experiments"}};
    std::ranges::move(figure_flags(), std::back_inserter(flags));
    flags.push_back(set_flag());
    return {"report", "Rebuild the page and figures of a finished run, for any size or cover",
            "Examples:\n"
            "  termcover report results --size 12\n"
            "  termcover report results --width 85 --format pdf --out for-the-paper",
            flags, report};
}

}  // namespace termcover
