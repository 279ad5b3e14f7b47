#include <absl/strings/str_split.h>

#include "cli/program.hpp"

namespace termcover::testing {
namespace {

class AdviceAsFlags : public Program {
protected:
    /// Pastes the first flag that the error suggests into the command, which must then work. Returns that
    /// flag.
    std::string follow(const std::string& arguments) const {
        const Outcome refused = call("enrich " + arguments);
        EXPECT_EQ(refused.code, 2) << arguments;
        const std::vector<std::string> parts = absl::StrSplit(refused.err, "\nAs flags: ");
        EXPECT_THAT(parts.front(), ::testing::Not(HasSubstr(" --"))) << "the library's message names a flag";
        std::string flag =
            parts.back().substr(0, std::min(parts.back().find(", --"), parts.back().find('\n')));
        succeed("enrich " + arguments + " " + flag);
        return flag;
    }

    /// A table with a row for each of 400 genes.
    template <class Row>
    void write_table(const std::string& name, const std::string& header, Row row) const {
        std::string text = header + "\n";
        for (int gene = 0; gene < 400; ++gene) {
            text += row(gene) + "\n";
        }
        scratch.write(name, text);
    }
};

TEST_F(AdviceAsFlags, ARuleIsQuotedForTheShell) {
    write_table("scored.csv", "gene,FDR",
                [](int gene) { return fmt::format("g{},{}", gene, gene < 40 ? 0.001 : 0.7); });
    EXPECT_THAT(follow("--terms terms.gmt --hits scored.csv"), ::testing::StartsWith("--where 'FDR <"));
}

TEST_F(AdviceAsFlags, APatternIsNotTakenForJson) {
    write_table("wide.csv", "gene,a logFC,a p,b logFC,b p",
                [](int gene) { return fmt::format("g{0},1,{1},1,{1}", gene, gene < 40 ? 0.001 : 0.7); });
    EXPECT_EQ(follow("--terms terms.gmt --hits wide.csv"), "--where '{} p < 0.05'");
}

TEST_F(AdviceAsFlags, ARuleIsOnTheTestAndNotOnTheFirstNumber) {
    write_table("volcano.csv", "gene,log2 FC,-log10(p-value),-log10(adj. p-value)",
                [](int gene) { return fmt::format("g{0},1.5,{1},{1}", gene, gene < 40 ? 3.5 : 0.1); });
    EXPECT_THAT(follow("--terms terms.gmt --hits volcano.csv"), HasSubstr("-log10(adj. p-value) > 1.301"));
}

TEST_F(AdviceAsFlags, AKeyIsSetOnlyInTheFileAtFault) {
    write_table("scored.csv", "gene,FDR",
                [](int gene) { return fmt::format("g{},{}", gene, gene < 40 ? 0.001 : 0.7); });
    EXPECT_THAT(follow("--terms terms.gmt --hits hits.tsv ./scored.csv"),
                ::testing::StartsWith("--set 'hits[2].where="));
    scratch.write("sub/config.json",
                  R"({"terms": "../terms.gmt", "hits": ["../scored.csv", "../hits.tsv"]})");
    EXPECT_THAT(follow("sub/config.json"), ::testing::StartsWith("--set 'hits[1].where="));
    expect_refusal("run config.json --set 'hits[2].top=1'", "hits has the items 1 to 1");
}

TEST_F(AdviceAsFlags, AFlagForTheHitsIsNotOfferedForAnotherInput) {
    write_table("seen.csv", "protein,note", [](int gene) { return fmt::format("g{},seen", gene); });
    EXPECT_EQ(follow("config.json --observed seen.csv --set observed.id_column=protien"),
              "--set observed.id_column=protein");
}

TEST_F(AdviceAsFlags, ItOverridesTheValueThatWasWrong) {
    EXPECT_EQ(follow("config.json --id-column entty"), "--id-column entity");
    EXPECT_EQ(follow("config.json --set hits.id_column=entty"), "--set hits.id_column=entity");
}

TEST_F(AdviceAsFlags, TheFlagsOfATableApplyToScoresToo) {
    scratch.write("tool.tsv", "term\tweird\nT1\t0.0001\nT30\t0.5\nT60\t0.9\n");
    EXPECT_EQ(follow("--terms terms.gmt --scores tool.tsv"), "--set scores.p_column=weird");
    scratch.write("tool.tsv", "term\tpvalue\tbatch\nT1\t0.0001\ta\nT1\t0.5\tb\n");
    succeed("enrich --terms terms.gmt --scores tool.tsv --group-column batch");
}

TEST_F(AdviceAsFlags, ASwitchAndAnInput) {
    scratch.write("mouse.txt", "Acta1\nMyh1\nMyh2\nTnnc1\nTnni1\nTnnt3\nTpm2\nTtn\nDes\nMyl1\nMyog\nMyod1\n");
    EXPECT_EQ(follow("--terms go:cc --hits mouse.txt"), "--allow-other-species");
    scratch.write("symbols.gmt", "muscle\tmuscle\tACTA1\tMYH1\tTTN\tDES\nother\tother\tTP53\tMDM2\tEGFR\n");
    scratch.write("ensembl.txt", "ENSG00000143632\nENSG00000109061\nENSG00000155657\nENSG00000175084\n");
    EXPECT_EQ(follow("--terms symbols.gmt --hits ensembl.txt --min-size 2"), "--ids go");
}

}  // namespace
}  // namespace termcover::testing
