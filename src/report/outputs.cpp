#include "report/outputs.hpp"

#include <fmt/format.h>

#include <array>

#include "figures/dot_plot_table.hpp"
#include "figures/figures.hpp"
#include "page/cover_page.hpp"
#include "report/tables/tables.hpp"
#include "report/wording.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

constexpr std::string_view page_name = "report.html";

/// What a run must have for a table to exist.
enum class Needs { tests, search, further_covers, own_tests };

struct TableKind {
    std::string_view name;
    TableBlocks (*make)(const Findings&);
    Needs needs;
    FileSet set;  ///< The smallest that has it.
    std::string_view folder = "";
    bool ReportOptions::*wanted = nullptr;  ///< The option that can turn its file off.

    std::string file() const { return fmt::format("{}{}.tsv", folder, name); }
    bool is_written(const ReportOptions& options) const { return wanted == nullptr || options.*wanted; }
};

template <Table (*Make)(const Findings&)>
TableBlocks one_block(const Findings& findings) {
    return {.block = [&findings](std::size_t) { return Make(findings); }};
}

constexpr std::array<TableKind, 12> table_kinds{{
    {"cover", one_block<cover_table>, Needs::search, FileSet::of_cover},
    {"terms", term_table, Needs::tests, FileSet::of_cover},
    {"enrichment", enrichment_table, Needs::tests, FileSet::all},
    {"experiments", one_block<experiment_table>, Needs::tests, FileSet::of_cover},
    {"ids", id_table, Needs::tests, FileSet::all},
    {"front", one_block<front_table>, Needs::search, FileSet::all},
    {"front_terms", front_term_table, Needs::search, FileSet::all},
    {"sizes", one_block<size_table>, Needs::search, FileSet::all},
    {"size_terms", one_block<size_term_table>, Needs::search, FileSet::all},
    {"further_covers", one_block<further_cover_table>, Needs::further_covers, FileSet::all},
    {"compare_cluster", compare_cluster_table, Needs::own_tests, FileSet::of_cover, "exports/",
     &ReportOptions::exports},
    {"dot_plot", one_block<dot_plot_table>, Needs::search, FileSet::pictures, "figures/",
     &ReportOptions::figures},
}};

bool has(const Analysis& analysis, const TableKind& kind) {
    switch (kind.needs) {
        case Needs::search:
            return analysis.searched();
        case Needs::further_covers:
            return analysis.searched() && analysis.options.covers > 1;
        case Needs::own_tests:
            return !analysis.study.from_scores || !analysis.study.rankings.empty();
        default:
            return true;
    }
}

}  // namespace

std::vector<std::string> table_names(const Findings& findings) {
    std::vector<std::string> names;
    for (const TableKind& kind : table_kinds) {
        if (has(findings.analysis, kind)) {
            names.emplace_back(kind.name);
        }
    }
    return names;
}

TableBlocks table_named(const Findings& findings, std::string_view name) {
    const auto* const kind = std::ranges::find(table_kinds, name, &TableKind::name);
    if (kind == table_kinds.end() || !has(findings.analysis, *kind)) {
        throw InputError(
            fmt::format("this result has no table \"{}\"; it has {}", name, listed(table_names(findings))));
    }
    return kind->make(findings);
}

std::vector<ResultFile> result_files(const Findings& findings, FileSet set) {
    const ReportOptions& options = findings.options;
    std::vector<ResultFile> files;
    if (findings.analysis.searched() && options.page) {
        files.push_back(text_file(std::string(page_name), [&findings] { return cover_page(findings); }));
    }
    if (findings.analysis.searched() && options.figures) {
        for (const std::string& name : figure_names(findings)) {
            files.push_back(text_file("figures/" + name + ".svg",
                                      [&findings, name] { return draw_figure(findings, name); }));
        }
    }
    for (const TableKind& kind : table_kinds) {
        if (kind.set <= set && has(findings.analysis, kind) && kind.is_written(options)) {
            files.push_back(tsv_file(kind.file(), kind.make(findings)));
        }
    }
    if (set >= FileSet::of_cover && options.exports) {
        std::ranges::move(export_files(findings), std::back_inserter(files));
    }
    return files;
}

std::vector<std::string> usual_file_names(const ReportOptions& options, bool searched) {
    std::vector<std::string> names;
    for (const TableKind& kind : table_kinds) {
        if (kind.is_written(options) &&
            (kind.needs == Needs::tests || (kind.needs == Needs::search && searched))) {
            names.push_back(kind.file());
        }
    }
    if (searched && options.page) {
        names.emplace_back(page_name);
    }
    return names;
}

}  // namespace termcover
