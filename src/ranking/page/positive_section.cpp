#include "ranking/ids.hpp"
#include "ranking/page/page.hpp"
#include "ranking/page/short_table.hpp"

namespace termcover {
namespace {

std::string spread_table(const PageContent& page) {
    const std::vector<Scorer>& scorers = page.results.scorers;
    ShortTable table("scores.tsv", {"Data set", "Score", "Ranks best", "Positives: mean", "Median",
                                    "Quartiles", "Negatives: mean", "Median", "Quartiles"});
    for (const DatasetResult& dataset : page.datasets) {
        for (std::size_t scorer = 0; scorer < scorers.size(); ++scorer) {
            const ScoreResult& score = dataset.scores[scorer];
            std::vector<HtmlCell> row{page.dataset_cell(dataset.name), text_cell(scorers[scorer].name),
                                      scorers.size() > 1 ? number_cell(score.ranked_best) : HtmlCell()};
            for (const ScoreSpread& spread : {score.among_positives, score.among_negatives}) {
                row.insert(row.end(), {number_cell(spread.mean), number_cell(spread.quartiles[1]),
                                       range_cell(spread.quartiles[0], spread.quartiles[2])});
            }
            table.start_part();
            table.add(std::move(row));
        }
    }
    return table.html();
}

std::string rank_table(const PageContent& page) {
    const std::vector<Scorer>& scorers = page.results.scorers;
    std::vector<std::string> headings{"Data set", "Id", "Query", "Among"};
    for (const Scorer& scorer : scorers) {
        headings.push_back("Rank by " + scorer.name);
    }
    // Its rows are wide, so it gets half the usual number, and fewer still with many scores.
    ShortTable table("positives.tsv", headings, page.results.datasets.size() * (2 + scorers.size() / 30));
    for (const DatasetResult& dataset : page.datasets) {
        table.start_part();
        for (std::size_t at = 0; at < dataset.scores[0].ranks.size() && !table.full(); ++at) {
            std::vector<HtmlCell> row{page.dataset_cell(dataset.name), text_cell(positive_id(dataset, at)),
                                      text_cell(positive_query(dataset, at)),
                                      number_cell(dataset.scores[0].ranks[at].among)};
            for (const ScoreResult& score : dataset.scores) {
                row.push_back(number_cell(score.ranks[at].rank()));
            }
            table.add(std::move(row));
        }
    }
    return table.html();
}

}  // namespace

std::string positive_section(const PageContent& page) {
    std::string text = fmt::format("Each positive is ranked within its {}, and a tie gives the mean rank.",
                                   page.results.within_queries ? "query" : "data set");
    if (page.results.scorers.size() > 1) {
        text += R"( "Ranks best" counts the positives that no other score ranks better.)";
    }
    return html_paragraph(text) + page.figures_on(RankingFigure::Topic::positives) + spread_table(page) +
           rank_table(page);
}

}  // namespace termcover
