#include <gmock/gmock.h>

#include <cmath>

#include "figures/dot_plot_table.hpp"
#include "figures/drawn.hpp"
#include "plot/text.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using testing::Drawn;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using testing::result_of;
using testing::study_with;
using testing::time_course;

Drawn dot_plot(FigureOptions options) {
    return Drawn(result_of(time_course(), std::move(options)).figure("dot_plot"));
}

TEST(DotPlot, KeepsTheUsersOrderAndPutsUpAboveDown) {
    const Drawn plot = dot_plot({});
    EXPECT_THAT(plot.texts("column-labels"), ElementsAre("2h", "10h", "24h"));
    EXPECT_THAT(plot.texts("row-labels"), ElementsAre("term 1", "term 0", "term 3", "term 2"));
    EXPECT_THAT(plot.texts("legend"), AllOf(Contains("Up"), Contains("Down"), Not(Contains("Other"))));
    EXPECT_EQ(plot.all("cells", "circle").size(), 5);
    EXPECT_EQ(plot.all("cells", "path[contains(@d, 'c')]").size(), 2) << "term 3 has two half dots";
}

TEST(DotPlot, ColumnsCanBeChosenHiddenSplitAndRenamed) {
    const auto columns = [](FigureOptions options) {
        return dot_plot(std::move(options)).texts("column-labels");
    };
    EXPECT_THAT(columns({.experiments = {"24h", "2h_down"}}), ElementsAre("24h", "2h_down"));
    EXPECT_THAT(columns({.hide = {"2h", "24h_up"}}), ElementsAre("10h", "24h_down"));
    EXPECT_THAT(columns({.hide_empty = true}), ElementsAre("2h", "24h"));
    EXPECT_THAT(columns({.hide_empty = true, .merge_directions = false, .labels = {{"2h", "early"}}}),
                ElementsAre("early up", "early down", "24h_up", "24h_down"));
    EXPECT_THAT(columns({.cluster = Clustered::experiments}), ElementsAre("10h", "2h", "24h"));
    EXPECT_THAT(dot_plot({.labels = {{"T1", "by id"}, {"term 0", "by name"}}}).texts("row-labels"),
                ElementsAre("by id", "by name", "term 3", "term 2"));
}

TEST(DotPlot, RefusesNamesThatTheStudyLacks) {
    const auto refusal = [](const char* text) {
        return ::testing::ThrowsMessage<InputError>(HasSubstr(text));
    };
    EXPECT_THAT([] { validate({.hide = {"24hr"}}, time_course()); }, refusal(R"(did you mean "24h")"));
    EXPECT_THAT([] { validate({.labels = {{"term 9", "x"}}}, time_course()); }, refusal("figure.labels"));
    EXPECT_THAT([] { validate({.hide = {"2h", "10h", "24h"}}, time_course()); }, refusal("no experiment"));
}

TEST(DotPlot, TableHasTheDotsThatAreDrawn) {
    const CoverResult result = result_of(study_with({{"a", {{0, 10}, {1, 30}}}, {"b", {{1, 20}}}}));
    const Table table = dot_plot_table(result.findings());
    const Drawn plot(result.figure("dot_plot"));
    const pugi::xpath_node_set circles = plot.all("cells", "circle");
    std::vector<double> sizes;
    std::vector<double> radii;
    for (std::size_t row = 0; row < table.row_count(); ++row) {
        if (table["significant"].number(row) == 1) {
            const pugi::xml_node circle = circles[sizes.size()].node();
            EXPECT_EQ(table["colour"].text(row), circle.attribute("fill").value());
            sizes.push_back(table["size"].number(row));
            radii.push_back(circle.attribute("r").as_double());
        }
    }
    EXPECT_EQ(table.row_count(), 4);
    ASSERT_THAT(sizes, ElementsAre(30, 20, 10));
    EXPECT_LT(radii[2], radii[1]);
    EXPECT_LT(radii[1], radii[0]);
}

TEST(DotPlot, OfOneContrastHasDownToTheLeft) {
    const CoverResult result =
        result_of(study_with({{"dex_up", {{0, 20}}}, {"dex_down", {{1, 10}, {2, 30}}}}));
    EXPECT_THAT(result.figure_names(), Not(Contains("best_experiment")));
    // 20 of 20 hits, 10 of 40 and 30 of 40, in terms that each hold 4% of the genes.
    EXPECT_THAT(dot_plot_table(result.findings())["effect"].numbers(),
                ::testing::Pointwise(::testing::DoubleNear(1e-9), {25.0, -6.25, -18.75}));
    EXPECT_THAT(Drawn(result.figure("dot_plot")).texts("cells"),
                ElementsAre("20", "10", "0", "10", "20", "Fold enrichment", "Down", "Up"));
}

/// The left and right ends of each level text, by the widths that the layout counts on.
void expect_texts_inside(const Drawn& figure, double width) {
    for (const pugi::xpath_node& found : figure.root().select_nodes("//text[not(@transform)]")) {
        const pugi::xml_node text = found.node();
        const std::string anchor = text.attribute("text-anchor").value();
        const double length = text_width(text.text().get(), text.attribute("font-size").as_double(10));
        const double left = text.attribute("x").as_double() - length * (anchor == "end"  ? 1
                                                                        : anchor.empty() ? 0
                                                                                         : 0.5);
        EXPECT_TRUE(left >= 0 && left + length <= width) << text.text().get();
    }
}

TEST(Figures, HaveTheWidthAndTypeSizeThatWereSet) {
    const CoverResult result =
        result_of(time_course("a very long name that goes on and on, <β> & 細胞周期, for term "));
    for (const auto& [millimetres, points] : {std::pair{89.0, 7.0}, {120, 6}, {183, 10}}) {
        const CoverResult sized =
            result.with_options({.figure = {.width = millimetres, .font_size = points}});
        for (const std::string& name : sized.figure_names()) {
            SCOPED_TRACE(name + " at " + std::to_string(millimetres));
            const Drawn figure(sized.figure(name));
            ASSERT_TRUE(figure.is_well_formed());
            const double units = figure.root().child("rect").attribute("width").as_double();
            EXPECT_EQ(figure.root().attribute("width").as_double(), millimetres);
            EXPECT_NEAR(10 * millimetres / units * 72 / 25.4, points, 0.01);
            expect_texts_inside(figure, units);
        }
    }
}

TEST(Figures, SayWhatTheyLeaveOutAndWhatWasNotTested) {
    const Analysis analysis =
        analyse(study_with({{"a", {{0, 30}}}, {"none"}, {"c", {{1, 25}}}, {"d", {{2, 20}}}}));
    EXPECT_THAT(Drawn(CoverResult(analysis).figure("heatmap")).texts("legend"),
                AllOf(Contains("Not significant"), Contains("Not tested")));
    const std::string svg =
        CoverResult(analysis, {.figure_terms = 2, .figure_experiments = 2}).figure("heatmap");
    EXPECT_THAT(svg, AllOf(HasSubstr("the strongest 2 of 3"), HasSubstr("Of 4 columns")));
    EXPECT_THAT(Drawn(svg).texts("column-labels"), ElementsAre("a", "c"));
}

TEST(Figures, OfAnEmptyCoverSayWhy) {
    const CoverResult result = result_of(study_with({{"a", {{0, 1}}}}));
    EXPECT_THAT(result.figure("dot_plot"),
                AllOf(HasSubstr("The cover is empty"), HasSubstr("No term is significant")));
    EXPECT_EQ(dot_plot_table(result.findings()).row_count(), 0);
}

TEST(FrontFigure, CallsOnlyAProvenCoverTheOptimum) {
    Analysis analysis = analyse(time_course());
    for (const bool proven : {true, false}) {
        analysis.front.proven = proven;
        EXPECT_THAT(Drawn(CoverResult(analysis, {.stability = 0}).figure("front")).texts("legend"),
                    Contains(HasSubstr(proven ? "Optimum" : "Best found")));
    }
}

TEST(GeneFigure, GivesEachTermItsTurn) {
    const Study study = study_with({{"a", {{1, 30}}}, {"b", {{1, 2}, {2, 20}}}, {"c", {{1, 12}}}});
    const Drawn figure(result_of(study, {.genes = 4}).figure("genes"));
    EXPECT_THAT(figure.texts("column-labels"), ElementsAre("g40", "g41", "g80", "g81"));
}

TEST(GeneFigure, ShowsTheHitsThatRecurInATermsThemeAndSaysSo) {
    const auto genes = [](int first, int end) {
        std::vector<std::string> names;
        for (int gene = first; gene < end; ++gene) {
            names.push_back("g" + std::to_string(gene));
        }
        return names;
    };
    const auto terms = make_terms({{"whole", genes(10, 50)},
                                   {"part", genes(30, 42)},
                                   {"other part", genes(40, 50)},
                                   {"rest", genes(50, 1000)}});
    const std::string svg =
        result_of(make_study(terms, {.hits = {{"a", genes(10, 50)}}}), {.genes = 3}).figure("genes");
    EXPECT_THAT(Drawn(svg).texts("column-labels"), ElementsAre("g40", "g41", "g30"));
    EXPECT_THAT(svg, AllOf(HasSubstr("3 of the 40 hits"), HasSubstr("alphabet")));
}

}  // namespace
}  // namespace termcover
