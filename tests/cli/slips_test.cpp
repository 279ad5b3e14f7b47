#include "cli/program.hpp"

namespace termcover::testing {
namespace {

TEST_F(Program, AConfigThatIsNoJsonSaysWhy) {
    expect_refusal("run hits.tsv --terms terms.gmt", "hits follow --hits");
    scratch.write("comma.json", "{\"terms\": \"terms.gmt\",\n}");
    expect_refusal("run comma.json", "comma.json:2: this is not valid JSON: remove the comma");
}

TEST_F(Program, ATableWithNoSignificantRowBlamesTheRule) {
    scratch.write("limma.csv", "ID,logFC,P.Value,adj.P.Val\ng1,1,0.01,0.2\ng2,1,0.5,0.9\n");
    const std::string printed = succeed("run --terms terms.gmt --hits limma.csv");
    EXPECT_THAT(printed, HasSubstr("No row passes the rule"));
    EXPECT_THAT(printed, HasSubstr("Ids of background: 2 supplied, 2 used (100.0%).\n"));
}

TEST_F(Program, AMistypedFlagGetsTheNearestOne) {
    expect_refusal("run --terms terms.gmt --hit hits.tsv", "did you mean --hits?");
}

}  // namespace
}  // namespace termcover::testing
