#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "figures/dot_plot_table.hpp"
#include "figures/drawn.hpp"
#include "termcover/gsea/gsea.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using testing::Drawn;
using ::testing::HasSubstr;
using ::testing::Not;

/// In the list "early" term 0 is first and term 1 is last, and in "late" it is the other way round. The other
/// genes are dealt out evenly, and the first statistic is infinite.
CoverResult ranked_result() {
    Study study = testing::study_with({{"unused"}});
    const auto place = [&](EntityIndex entity) {
        const int gene = std::stoi(study.entities[entity].substr(1));
        return gene < 40 ? -1 : gene < 80 ? 1000 : gene * 377 % 1000;
    };
    RankedList list;
    for (EntityIndex entity{0}; entity < study.entities.size(); ++entity) {
        list.entities.push_back(entity);
        list.statistics.push_back(
            entity == EntityIndex{0} ? HUGE_VAL : 5 - 0.01 * static_cast<double>(list.statistics.size()));
    }
    std::ranges::stable_sort(list.entities, {}, place);
    study.experiments.clear();
    for (const std::string name : {"early", "late"}) {
        for (const Trend trend : {Trend::up, Trend::down}) {
            study.experiments.push_back({.name = name + (trend == Trend::up ? "_up" : "_down"),
                                         .trend = trend,
                                         .contrast = name,
                                         .ranking = study.rankings.size()});
        }
        study.rankings.push_back(list);
        std::ranges::reverse(list.entities);
    }
    study.from_scores = study.scores_have_hits = true;
    run_gsea(study, {.max_size = 100});
    return CoverResult(analyse(std::move(study), {.candidates = {.max_size = 100}}));
}

TEST(RankedFigures, ShowTheNesAndARunningScoreForEachTerm) {
    const CoverResult result = ranked_result();
    EXPECT_THAT(Drawn(result.figure("dot_plot")).texts("legend"),
                AllOf(Contains("NES"), Not(Contains("FDR"))));
    const Table dots = dot_plot_table(result.findings());
    ASSERT_EQ(dots.row_count(), 4);
    for (std::size_t row = 0; row < dots.row_count(); ++row) {
        const bool up = (dots["term"].text(row) == "T0") == (dots["column_label"].text(row) == "early");
        EXPECT_GT(dots["colour_value"].number(row) * (up ? 1 : -1), 1);
    }

    const std::vector<std::string> names = result.figure_names();
    const std::string first = result.analysis().study.term(result.cover().terms.front().term).id;
    ASSERT_THAT(names, AllOf(Contains("running_score/1_" + first), Contains(HasSubstr("running_score/2_"))));
    const std::string svg = result.figure("running_score/1_" + first);
    EXPECT_TRUE(Drawn(svg).is_well_formed());
    EXPECT_THAT(svg, AllOf(HasSubstr("NES = "), Not(HasSubstr("nan")), Not(HasSubstr("inf"))));
    const std::string members =
        Drawn(svg).root().select_node("path[@stroke-width='0.4']").node().attribute("d").value();
    EXPECT_EQ(std::ranges::count(members, 'M'), 40);
}

}  // namespace
}  // namespace termcover
