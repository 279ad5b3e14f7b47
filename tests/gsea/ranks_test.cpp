#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "termcover/pipeline/analysis.hpp"
#include "termcover/study/load.hpp"

namespace termcover::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;

std::string gene(int number) {
    return fmt::format("G{}", number);
}

/// From 3 for the first of 200 genes down to almost -3.
double statistic(int number) {
    return 3 - 0.03 * number;
}

class Ranks : public ::testing::Test {
protected:
    using Line = std::function<std::string(int)>;

    static std::string table(const std::string& header, const Line& line, int count = 200) {
        std::string text = header.empty() ? "" : header + "\n";
        for (int i = 0; i < count; ++i) {
            text += line(i) + "\n";
        }
        return text;
    }

    static std::string rnk(const std::function<double(int)>& value = statistic, int count = 200) {
        return table(
            "", [&](int i) { return fmt::format("{}\t{}", gene(i), value(i)); }, count);
    }

    const Study& load(const std::string& content, ListSource source = {}, const std::string& file = "x.tsv") {
        source.file = scratch.write(file, content);
        StudyFiles files;
        files.ranks = {source};
        study = load_study(files, terms());
        return study;
    }

    /// Ten terms of 15 genes. The last 50 genes have no term.
    static std::shared_ptr<const TermCollection> terms() {
        std::vector<TermSet> sets(10);
        for (int i = 0; i < 150; ++i) {
            sets[i / 15].id = fmt::format("T{}", i / 15);
            sets[i / 15].genes.push_back(gene(i));
        }
        return make_terms(sets);
    }

    std::vector<std::string> order(std::size_t ranking = 0) const {
        std::vector<std::string> ids;
        for (const EntityIndex entity : study.rankings.at(ranking).entities) {
            ids.push_back(study.entities[entity]);
        }
        return ids;
    }

    std::vector<std::string> names() const {
        std::vector<std::string> all;
        std::ranges::transform(study.experiments, std::back_inserter(all), &Experiment::name);
        return all;
    }

    double top() const { return study.rankings.at(0).statistics.front(); }
    static double p_of(int i) { return std::pow(10, -2 * std::abs(statistic(i))); }

    Scratch scratch;
    Study study;
};

TEST_F(Ranks, OfAnRnkFileAreTheBackgroundWithOrWithoutATerm) {
    load(rnk(), {}, "x.rnk");
    EXPECT_THAT(names(), ElementsAre("x_up", "x_down"));
    EXPECT_EQ(study.background_size(ExperimentIndex(1)), 200U);
    EXPECT_EQ(order().front(), "G0");
    EXPECT_EQ(order().back(), "G199");
}

TEST_F(Ranks, OfTablesThatShareTheNamesOfContrastsAreToldApart) {
    const std::string content = table(
        "gene,logFC,t,cluster", [](int i) { return fmt::format("{0},{1},{1},T", gene(i), statistic(i)); });
    StudyFiles files;
    files.ranks = {{scratch.write("control.csv", content)}, {scratch.write("treated.csv", content)}};
    files.ranks[1].weight = 0;
    study = load_study(files, terms());
    EXPECT_EQ(study.experiments.at(0).name, "control_T_up");
    EXPECT_EQ(study.experiments.at(3).name, "treated_T_down");
    EXPECT_EQ(study.rankings.at(0).weight, 1);
    EXPECT_EQ(study.rankings.at(1).weight, 0);
}

TEST_F(Ranks, GiveACoverOfLeadingEdges) {
    const auto value = [](int i) { return i < 15 ? 4 + 0.1 * i : i < 30 ? -0.3 * i : std::sin(i * i); };
    const Analysis analysis = analyse(load(rnk(value)), {});
    ASSERT_EQ(analysis.optimum().terms.size(), 2U);
    const TermScore* down = analysis.study.score(TermIndex(1), ExperimentIndex(1));
    ASSERT_NE(down, nullptr);
    EXPECT_NEAR(*down->es, -1, 1e-9);
    EXPECT_EQ(down->hits.size(), 15U);
    EXPECT_EQ(analysis.study.score(TermIndex(1), ExperimentIndex(0)), nullptr);
}

TEST_F(Ranks, OfAResultTableFollowItsStatisticOrItsSignedLogP) {
    const auto deseq2 = [](const std::function<double(int)>& stat) {
        return table(",baseMean,log2FoldChange,lfcSE,stat,pvalue,padj", [&](int i) {
            return fmt::format("{},{},{},0.5,{},{},NA", gene(i), i, statistic(i) / 2, stat(i), p_of(i));
        });
    };
    load(deseq2(statistic));
    EXPECT_EQ(top(), 3);
    load(deseq2(statistic), {.rank_by = "log2FoldChange"});
    EXPECT_EQ(top(), 1.5);
    load(deseq2(statistic), {.where = {"baseMean >= 50"}, .rank_by = "stat:low"});
    EXPECT_EQ(order().front(), "G199");
    EXPECT_EQ(order().size(), 150U);
    // The statistic goes against the fold change, as in old Cuffdiff's tables.
    load(deseq2([](int i) { return -statistic(i); }));
    EXPECT_EQ(order().front(), "G0");
    // A likelihood ratio test
    load(deseq2([](int i) { return statistic(i) * statistic(i); }));
    EXPECT_NEAR(top(), 6, 1e-9);
    EXPECT_EQ(order().back(), "G199");

    load(table("gene\tlogFC\tlogCPM\tF\tPValue\tFDR", [](int i) {
        return fmt::format("{}\t{}\t5\t7\t{}\t1", gene(i), statistic(i), i == 9 ? 0 : p_of(i));
    }));
    EXPECT_EQ(order().front(), "G9");
    EXPECT_NEAR(study.rankings[0].statistics.back(), 2 * statistic(199), 1e-9);
}

TEST_F(Ranks, OfSeveralContrastsComeLongWideOrAsAMatrix) {
    const auto two = [](const char* format) {
        return [format](int i) {
            return fmt::format(fmt::runtime(format), gene(i), statistic(i), -statistic(i), p_of(i));
        };
    };
    for (const std::string& content :
         {table("gene,a,b", two("{0},{1},{2}")), table("contrast,gene,stat", two("a,{0},{1}\nb,{0},{2}")),
          table("gene,a_logFC,a_P.Value,b_logFC,b_P.Value", two("{0},{1},{3},{2},{3}")),
          table("gene,a_logFC,a_pval,b_logFC,b_pval,max_pval", two("{0},{1},{3},{2},{3},{3}"))}) {
        load(content);
        EXPECT_THAT(names(), ElementsAre("a_up", "a_down", "b_up", "b_down"));
        EXPECT_EQ(order(0).front(), "G0");
        EXPECT_EQ(order(1).back(), "G0");
        EXPECT_EQ(study.backgrounds.size(), 1U);
    }
}

TEST_F(Ranks, TakeTheMedianOfARepeatedIdAndSkipMissingValues) {
    load(rnk() + "G0\t-7\nG0\t0.505\nG1\tNA\nG200\tNA\n");
    EXPECT_EQ(order().size(), 200U);
    EXPECT_EQ(order().front(), "G1");
    EXPECT_THAT(study.rankings[0].statistics, Contains(0.505));
    EXPECT_THAT(study.account.notes, Contains(mentions("no statistic: 2", "median: 2")));
}

TEST_F(Ranks, BreakTiesByNeitherTheRowsNorTheAlphabet) {
    const auto line = [](int i) { return fmt::format("{}\t{}", gene(i), std::round(statistic(i))); };
    load(table("", line));
    const std::vector<std::string> forwards = order();
    load(table("", [&](int i) { return line(199 - i); }));
    EXPECT_EQ(order(), forwards);
    EXPECT_FALSE(std::is_sorted(forwards.begin(), forwards.begin() + 17));
    EXPECT_FALSE(std::is_sorted(forwards.begin(), forwards.begin() + 17, std::greater{}));
}

TEST_F(Ranks, WithAWeightOfZeroCountOnlyTheOrder) {
    const auto goes_down = [&](double weight) {
        ListSource source;
        source.weight = weight;
        const auto value = [](int i) { return i == 0 ? 1e6 : i < 15 ? -9.0 - i : statistic(i); };
        const Analysis analysis = analyse(load(rnk(value), source), {});
        return analysis.study.score(TermIndex(0), ExperimentIndex(1)) != nullptr;
    };
    EXPECT_FALSE(goes_down(1));
    EXPECT_TRUE(goes_down(0));
}

TEST_F(Ranks, ThatCannotBeTestedAreRefusedWithTheReason) {
    const auto refused = [&](const std::string& content) { return refusal([&] { load(content); }); };
    const auto mean_and_change = [](int i) {
        return fmt::format("{},{},{}", gene(i), 9 + std::sin(i), statistic(i));
    };
    EXPECT_THAT(refused(table("gene,level,shift", mean_and_change)), mentions("rank_by"));
    EXPECT_THAT(refused(rnk(statistic, 99)), mentions("x.tsv", "only 99"));
    EXPECT_THAT(refused(rnk([](int i) { return i < 90 ? statistic(i) : 0; })),
                mentions("ties", "110 of its 200"));
    EXPECT_THAT(refused(rnk([](int i) { return statistic(i) + (i < 100 ? 2 : -2); })),
                mentions("only the significant"));
    EXPECT_THAT(refused(table("gene,logFC,P.Value,adj.P.Val",
                              [](int i) {
                                  return fmt::format("{},{},{},0.04", gene(i), statistic(i), p_of(i) / 100);
                              })),
                mentions("only significant", "P.Value", "0.01"));
}

}  // namespace
}  // namespace termcover::testing
