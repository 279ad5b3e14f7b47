#include "report/columns.hpp"
#include "report/tables/tables.hpp"

namespace termcover {
namespace {

/// One term of one of several covers.
struct CoverTerm : WeightedTerm {
    std::size_t cover = 0;
    std::size_t position = 0;
};

using Entry = const CoverTerm&;

std::vector<CoverTerm> terms_of(const std::vector<Cover>& covers, std::size_t first, std::size_t last) {
    std::vector<CoverTerm> rows;
    for (std::size_t cover = first; cover < last; ++cover) {
        for (std::size_t position = 0; position < covers[cover].terms.size(); ++position) {
            rows.push_back({covers[cover].terms[position], cover, position});
        }
    }
    return rows;
}

void add_quality(const std::vector<Cover>& covers, Columns<std::vector<std::size_t>>& columns) {
    for (const auto& figure : quality_figures) {
        columns.add(std::string(figure.first),
                    [&](std::size_t cover) { return covers[cover].quality.*figure.second; });
    }
}

}  // namespace

Table front_table(const Findings& findings) {
    const Front& front = findings.analysis.front;
    const auto covers = positions(0, front.covers.size());
    Columns columns(covers);
    columns.add("cover", [](std::size_t cover) { return cover + 1; });
    columns.add("optimum", [&](std::size_t cover) { return cover == front.optimum; });
    columns.add("terms", [&](std::size_t cover) { return front.covers[cover].terms.size(); });
    add_quality(front.covers, columns);
    return columns.table();
}

TableBlocks front_term_table(const Findings& findings) {
    const std::vector<Cover>& covers = findings.analysis.front.covers;
    return in_blocks(covers.size(), 32, [&](std::size_t first, std::size_t last) {
        const std::vector<CoverTerm> rows = terms_of(covers, first, last);
        Columns columns(rows);
        columns.add("cover", [](Entry row) { return row.cover + 1; });
        columns.add("term", [&](Entry row) -> std::string_view { return findings.study.term(row.term).id; });
        columns.add("weight", &CoverTerm::weight);
        return columns.table();
    });
}

Table size_table(const Findings& findings) {
    const std::vector<Cover>& sizes = findings.analysis.front.sizes;
    const auto covers = positions(0, sizes.size());
    Columns columns(covers);
    columns.add("size", [&](std::size_t cover) { return sizes[cover].terms.size(); });
    columns.add("optimum",
                [&](std::size_t cover) { return sizes[cover].terms == findings.analysis.optimum().terms; });
    columns.add("below_price",
                [&](std::size_t cover) { return std::ranges::count(findings.pays_price[cover], 0); });
    add_quality(sizes, columns);
    return columns.table();
}

Table size_term_table(const Findings& findings) {
    const std::vector<Cover>& sizes = findings.analysis.front.sizes;
    const std::vector<CoverTerm> rows = terms_of(sizes, 0, sizes.size());
    Columns columns(rows);
    columns.add("size", [&](Entry row) { return sizes[row.cover].terms.size(); });
    columns.add("term", [&](Entry row) -> std::string_view { return findings.study.term(row.term).id; });
    columns.add("name", [&](Entry row) -> std::string_view { return findings.study.term(row.term).name; });
    columns.add("pays_price", [&](Entry row) { return findings.pays_price[row.cover][row.position] != 0; });
    return columns.table();
}

Table further_cover_table(const Findings& findings) {
    const Study& study = findings.study;
    const std::vector<Cover>& covers = findings.analysis.further_covers;
    const std::vector<CoverTerm> rows = terms_of(covers, 0, covers.size());
    Columns columns(rows);
    columns.add("round", [](Entry row) { return row.cover + 2; });
    columns.add("q_sum", [&](Entry row) { return covers[row.cover].quality.q_sum; });
    columns.add("term", [&](Entry row) { return study.term(row.term).id; });
    columns.add("name", [&](Entry row) { return study.term(row.term).name; });
    columns.add("weight", &CoverTerm::weight);
    columns.add("best_experiment", [&](Entry row) { return findings.best_name(row.term); });
    columns.add("best_fdr", [&](Entry row) { return probability(findings.best_test(row.term).log_fdr); });
    columns.add("closest_selected", [&](Entry row) {
        const std::optional<TermIndex> closest = findings.explanation.terms[row.term].closest;
        return closest ? std::optional(study.term(*closest).id) : std::nullopt;
    });
    return columns.table();
}

}  // namespace termcover
