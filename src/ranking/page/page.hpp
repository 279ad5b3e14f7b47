#pragma once

#include <span>
#include <string>
#include <vector>

#include "html/html.hpp"
#include "ranking/report/figures.hpp"
#include "ranking/report/groups.hpp"

// What the sections of a ranking's page share. RankingResult::page, in page.cpp, puts them together.

namespace termcover {

struct PageContent {
    const RankingResults& results;
    std::vector<Group> groups;                ///< All together first, then each of `datasets`.
    std::span<const DatasetResult> datasets;  ///< All of them, or none if they are too many for a page.
    std::vector<RankingFigure> figures;

    /// Empty where there is only one data set.
    HtmlCell dataset_cell(std::string_view name) const;
    std::string figures_on(RankingFigure::Topic topic) const;
};

// The HTML of each section.

std::string overview_section(const PageContent& page);
std::string metric_section(const PageContent& page);
std::string difference_section(const PageContent& page);

std::string combination_section(const PageContent& page);
std::string tier_section(const PageContent& page);
std::string comparison_section(const PageContent& page);

std::string positive_section(const PageContent& page);

}  // namespace termcover
