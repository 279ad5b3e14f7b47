#include "termcover/ranking/ranking_result.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "figures/parameters.hpp"
#include "ranking/report/figures.hpp"
#include "ranking/tables/tables.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

template <class Named>
std::vector<std::string> names_of(const std::vector<Named>& all) {
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Named::name);
    return names;
}

template <class Named>
Named find_named(std::vector<Named> all, std::string_view kind, std::string_view name) {
    for (Named& one : all) {
        if (one.name == name) {
            return std::move(one);
        }
    }
    throw InputError(
        fmt::format("this result has no {} \"{}\"; it has {}", kind, name, quoted_list(names_of(all), 40)));
}

}  // namespace

RankingResult::RankingResult(RankingResults results, RankingOrigin origin, RankingReportOptions options)
    : results_(std::make_shared<const RankingResults>(std::move(results))),
      origin_(std::move(origin)),
      options_(std::move(options)) {
    check_ranges(parameters_of(options_.figure));
}

std::vector<std::string> RankingResult::table_names() const {
    return names_of(ranking_tables(results_));
}

TableBlocks RankingResult::table_blocks(std::string_view name) const {
    return find_named(ranking_tables(results_), "table", name).blocks;
}

std::vector<std::string> RankingResult::figure_names() const {
    return names_of(draw_ranking_figures(*results_, options_.figure));
}

std::string RankingResult::figure(std::string_view name) const {
    return find_named(draw_ranking_figures(*results_, options_.figure), "figure", name).svg;
}

std::vector<std::string> RankingResult::warnings() const {
    std::vector<std::string> sentences = origin_.notes;
    if (!origin_.unmatched.empty()) {
        sentences.push_back("Validated ids that are in no table, and are not counted: " +
                            quoted_list(origin_.unmatched));
    }
    return sentences;
}

std::vector<ResultFile> RankingResult::files() const {
    std::vector<ResultFile> files;
    for (NamedTable& table : ranking_tables(results_)) {
        files.push_back(tsv_file(table.name + ".tsv", std::move(table.blocks)));
    }
    if (options_.figures) {
        for (RankingFigure& figure : draw_ranking_figures(*results_, options_.figure)) {
            files.push_back(
                text_file("figures/" + figure.name + ".svg", [svg = std::move(figure.svg)] { return svg; }));
        }
    }
    if (options_.page) {
        files.push_back(text_file("report.html", [*this] { return page(); }));
    }
    return files;
}

}  // namespace termcover
