#include "termcover/report/cover_result.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include "figures/figures.hpp"
#include "page/cover_page.hpp"
#include "report/outputs.hpp"
#include "report/wording.hpp"
#include "termcover/core/error.hpp"
#include "termcover/pipeline/resampling.hpp"
#include "text/json_writer.hpp"

namespace termcover {
namespace {

Stability resample(const Analysis& analysis, std::optional<std::size_t> count, const Monitor& monitor) {
    constexpr std::size_t usual_count = 20;
    if (!analysis.searched() || analysis.chosen().terms.empty()) {
        return {};
    }
    const bool by_default = !analysis.front.cut_short && resampling_is_quick(analysis, usual_count);
    Stability stability{.planned = count.value_or(by_default ? usual_count : 0)};
    if (stability.planned > 0) {
        stability.covers = resampled_covers(analysis, stability.planned, monitor);
    }
    return stability;
}

std::vector<std::vector<std::uint8_t>> find_paying_terms(const Analysis& analysis) {
    const std::vector<Cover>& sizes = analysis.front.sizes;
    std::vector<std::vector<std::uint8_t>> pays(sizes.size());
    tbb::parallel_for(std::size_t{0}, sizes.size(), [&](std::size_t cover) {
        for (const SelectedTerm& term : outline(analysis, sizes[cover])) {
            pays[cover].push_back(term.pays_price() ? 1 : 0);
        }
    });
    return pays;
}

void require_search(const Analysis& analysis) {
    if (!analysis.searched()) {
        throw InputError("this result has the tests alone: no cover was sought");
    }
}

/// "1 to 20, 25 and 30"
std::string list_sizes(const std::vector<Cover>& covers) {
    std::vector<std::string> runs;
    for (std::size_t first = 0, last = 0; first < covers.size(); first = ++last) {
        while (last + 1 < covers.size() && covers[last + 1].terms.size() == covers[last].terms.size() + 1) {
            ++last;
        }
        runs.push_back(std::to_string(covers[first].terms.size()) +
                       (last > first ? fmt::format(" to {}", covers[last].terms.size()) : ""));
    }
    return listed(runs);
}

}  // namespace

CoverResult::CoverResult(Analysis analysis, ReportOptions options, std::string_view config_json,
                         const Monitor& monitor)
    : analysis_(std::make_shared<const Analysis>(std::move(analysis))) {
    validate(options, analysis_->study);
    Findings findings(*analysis_);
    findings.config = indented_json(config_json);
    findings.stability = resample(*analysis_, options.stability, monitor);
    findings.options = std::move(options);
    findings.show(analysis_->front.optimum, analysis_->options.optimiser.size, monitor);
    findings.pays_price = find_paying_terms(*analysis_);
    findings_ = std::make_shared<const Findings>(std::move(findings));
}

CoverResult::CoverResult(std::shared_ptr<const Analysis> analysis, Findings findings)
    : analysis_(std::move(analysis)), findings_(std::make_shared<const Findings>(std::move(findings))) {}

const Analysis& CoverResult::analysis() const {
    return *analysis_;
}

const ReportOptions& CoverResult::options() const {
    return findings_->options;
}

const Cover& CoverResult::cover() const {
    require_search(*analysis_);
    return findings_->cover();
}

bool CoverResult::cut_short() const {
    return findings_->is_cut_short();
}

std::vector<std::string> CoverResult::warnings() const {
    return warnings_of(*findings_);
}

std::vector<std::string> CoverResult::table_names() const {
    return termcover::table_names(*findings_);
}

Table CoverResult::table(std::string_view name) const {
    return table_named(*findings_, name).whole();
}

TableBlocks CoverResult::table_blocks(std::string_view name) const {
    TableBlocks blocks = table_named(*findings_, name);
    // The copy of this result keeps the findings alive for as long as the blocks.
    return {blocks.count,
            [result = *this, make = std::move(blocks.block)](std::size_t block) { return make(block); }};
}

std::vector<std::string> CoverResult::figure_names() const {
    return analysis_->searched() ? termcover::figure_names(*findings_) : std::vector<std::string>();
}

std::string CoverResult::figure(std::string_view name) const {
    require_search(*analysis_);
    if (const std::vector<std::string> names = figure_names(); std::ranges::count(names, name) == 0) {
        throw InputError(fmt::format("this result has no figure \"{}\"; it has {}", name, listed(names)));
    }
    return draw_figure(*findings_, name);
}

std::string CoverResult::page() const {
    require_search(*analysis_);
    return cover_page(*findings_);
}

std::string CoverResult::summary() const {
    return summary_text(*findings_);
}

std::string CoverResult::methods() const {
    return methods_paragraph(*findings_);
}

std::vector<ResultFile> CoverResult::files(FileSet set) const {
    std::vector<ResultFile> files = result_files(*findings_, set);
    for (ResultFile& file : files) {
        file.write = [result = *this, write = std::move(file.write)](const ByteSink& sink) { write(sink); };
    }
    return files;
}

CoverResult CoverResult::with_size(std::size_t size) const {
    require_search(*analysis_);
    const std::vector<Cover>& sizes = analysis_->front.sizes;
    if (size != analysis_->options.optimiser.size &&
        std::ranges::none_of(sizes, [&](const Cover& cover) { return cover.terms.size() == size; })) {
        throw InputError(fmt::format("this result has no cover of {}{}; a new run with that size seeks one",
                                     counted(size, "term"),
                                     sizes.empty() ? "" : ", only of " + list_sizes(sizes)));
    }
    return size == findings_->size ? *this : showing(analysis_->front.optimum, size);
}

CoverResult CoverResult::with_cover(std::size_t number) const {
    require_search(*analysis_);
    if (const std::size_t count = analysis_->front.covers.size(); number < 1 || number > count) {
        throw InputError(fmt::format("the front has the covers 1 to {}, and no cover {}", count, number));
    }
    return number - 1 == findings_->shown ? *this : showing(number - 1, std::nullopt);
}

CoverResult CoverResult::with_options(ReportOptions options) const {
    validate(options, analysis_->study);
    Findings findings = *findings_;
    findings.options = std::move(options);
    return CoverResult(analysis_, std::move(findings));
}

CoverResult CoverResult::showing(std::size_t position, std::optional<std::size_t> size) const {
    Findings findings = *findings_;
    findings.show(position, size);
    return CoverResult(analysis_, std::move(findings));
}

}  // namespace termcover
