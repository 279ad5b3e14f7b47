#include <gmock/gmock.h>

#include <cmath>

#include "html/html.hpp"
#include "plot/dot_plot.hpp"
#include "plot/heatmap.hpp"
#include "plot/text.hpp"
#include "plot/xy_chart.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

std::vector<std::string> labels_of(const Scale& scale) {
    std::vector<std::string> labels;
    for (const Tick& tick : scale.ticks()) {
        labels.push_back(tick.label);
    }
    return labels;
}

TEST(Markup, StaysTextAndWellFormed) {
    EXPECT_EQ(escape_markup("</script> a&b \"β\""), "&lt;/script&gt; a&amp;b &quot;β&quot;");
    EXPECT_EQ(escape_markup("bell\a caf\xe9!"), "bell\uFFFD caf\uFFFD!");
}

TEST(Wrapping, BreaksBetweenWordsAndInsideLongOnes) {
    EXPECT_THAT(wrap_text("regulation of cell growth", 90, 10), ElementsAre("regulation of", "cell growth"));
    EXPECT_THAT(wrap_text("HALLMARK_HYPOXIA", 70, 10), ElementsAre("HALLMARK_", "HYPOXIA"));
    EXPECT_THAT(wrap_text("", 60, 10), ElementsAre(""));
    const std::string word = std::string(90, 'W') + "ββββββββββββββββββββ";
    std::string joined;
    for (const std::string& line : wrap_text(word, 100, 10)) {
        EXPECT_LE(text_width(line, 10), 100);
        EXPECT_EQ(escape_markup(line), line) << "a character was cut in two";
        joined += line;
    }
    EXPECT_EQ(joined, word);
}

TEST(Scales, HaveRoundTicks) {
    EXPECT_THAT(labels_of({0, 1}), ElementsAre("0", "0.2", "0.4", "0.6", "0.8", "1"));
    EXPECT_THAT(labels_of({-1130, 40}), ElementsAre("−1000", "−800", "−600", "−400", "−200", "0"));
    EXPECT_THAT(labels_of({1.3, 60, true}), ElementsAre("2", "5", "10", "20", "50"));
}

TEST(Scales, FitConstantMissingAndHugeValues) {
    for (const std::vector<double>& values :
         {std::vector<double>{}, {3, 3}, {NAN, 0}, {1e120, 1.0000000000001e120}, {-1e100, 1e-100}}) {
        for (const bool logarithmic : {false, true}) {
            const Scale scale = fit_scale(values, logarithmic);
            EXPECT_LT(scale.low, scale.high);
            EXPECT_FALSE(scale.ticks().empty());
        }
    }
}

TEST(Charts, KeepNamesAsTextAndLeaveOutMissingPoints) {
    const std::string name = "<b>&";
    const auto safe = AllOf(HasSubstr("&lt;b&gt;&amp;"), Not(HasSubstr("<b>")), Not(HasSubstr("nan")));
    EXPECT_THAT(draw_xy_chart({{name, name}, {name}, {name}, {{name, {{0, 1}, {NAN, 2}, {3, 4}}}}}), safe);
    EXPECT_THAT(draw_heatmap({{name}, {name}, {name}, {{0.5}}, {name}, {name}}), safe);
    EXPECT_THAT(
        draw_dot_plot({{name}, {name}, {name}, {name}, {{0, 2, 3, 4}}, name, name, name, name, {name}}),
        safe);
    EXPECT_THAT(
        render_page({name, name, {{"a", name, html_table({name}, {{{name}}}) + html_paragraph(name)}}}),
        AllOf(HasSubstr("&lt;b&gt;&amp;"), Not(HasSubstr(name))));
}

TEST(Heatmap, JoinsEqualNeighboursAndMarksStates) {
    const std::string svg =
        draw_heatmap({.rows = {"r"},
                      .columns = {"a", "b", "c", "d"},
                      .cells = {{1}, {1}, {0, 0}, {1}},
                      .states = {{"not testable", Mark::slashed_square, colours::white}}});
    EXPECT_THAT(svg, HasSubstr("h60v20h-60zm90 0h30v20h-30z"));
    EXPECT_THAT(svg, HasSubstr("l-30 20"));
}

}  // namespace
}  // namespace termcover
