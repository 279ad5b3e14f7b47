#include "termcover/run/run.hpp"

#include <gmock/gmock.h>

#include "run/steps.hpp"
#include "support/scratch.hpp"
#include "termcover/run/arguments.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<std::string> genes(int first, int count) {
    std::vector<std::string> names;
    for (int gene = first; gene < first + count; ++gene) {
        names.push_back("g" + std::to_string(gene));
    }
    return names;
}

Argument texts(const std::string& name, const std::vector<std::string>& values) {
    return {name, Column::of_texts("", values)};
}

/// Ten terms of 20 genes, and hits that are the second of them.
RunRequest request_for(std::string_view config) {
    std::vector<std::string> terms;
    for (std::size_t gene = 0; gene < 200; ++gene) {
        terms.push_back("T" + std::to_string(gene / 20));
    }
    return {parse_run_config(config),
            {{"sets", {{Column::of_texts("term", terms), Column::of_texts("gene", genes(0, 200))}}},
             {"mine", {{Column::of_texts("", genes(20, 20))}}}}};
}

TEST(Calls, TakeTablesByNameAndALoadedCollection) {
    const char* config = R"({"terms": "sets", "hits": "mine", "threads": 2})";
    const Outcome outcome = run(request_for(config));
    EXPECT_EQ(outcome.result.table("cover")["term"].text(0), "T1");
    EXPECT_TRUE(outcome.folder.empty());

    RunRequest again = request_for(config);
    again.collection = load_collection(again);
    again.tables.erase("sets");
    EXPECT_EQ(run(again).result.summary(), outcome.result.summary());
}

TEST(Calls, CheckOptionsThatCameFromNoConfig) {
    RunRequest request = request_for(R"({"terms": "sets", "hits": "mine"})");
    request.config.threads = 0;
    EXPECT_THAT([&] { enrich(request); }, ThrowsMessage<InputError>(HasSubstr("threads must be")));
    request.config.threads = 1;
    request.config.analysis.covers = 0;
    EXPECT_THAT([&] { score(request, {"T1"}); }, ThrowsMessage<InputError>(HasSubstr("covers must be")));
}

TEST(Calls, WriteNothingWhenTheyAreStoppedBeforeTheSearch) {
    const Scratch scratch;
    RunRequest request = request_for(R"({"terms": "sets", "hits": "mine"})");
    request.config.out = scratch.path() / "results";
    EXPECT_THROW(run(request, {.should_stop = [] { return true; }}), Stopped);
    EXPECT_FALSE(exists(request.config.out));
}

TEST(Calls, CanBeCancelledInEveryStageAndLeaveTheEarlierResult) {
    const Scratch scratch;
    const char* config = R"({"terms": "sets", "hits": "mine"})";
    const CoverResult earlier = run(request_for(config)).result;
    save(earlier, scratch.path());
    for (const std::string_view last : {"load", "tests", "searching", "stability", "explaining", "writing"}) {
        const Monitor monitor{.progress = [&](std::string_view stage, double done) {
            if (stage == last && (done > 0 || stage == "load")) {
                throw std::domain_error("cancelled");
            }
        }};
        RunRequest request = request_for(config);
        request.config.analysis.optimiser.seed = 2;
        request.config.analysis.candidates.max_fdr = 1;
        EXPECT_THROW(save(compute_result(request, true, monitor), scratch.path(), monitor), std::domain_error)
            << last;
        EXPECT_EQ(store(load_cover_result(scratch.path())).result_json, store(earlier).result_json) << last;
    }
}

TEST(Arguments, AShortNameBelongsToTheInputThatIsGiven) {
    const RunConfig config = run_request({texts("sheet", {"one"}), texts("terms_sheet", {"two"}),
                                          texts("scores", {"a.xlsx"}), texts("terms", {"b.xlsx"})})
                                 .config;
    EXPECT_EQ(config.study.scores.at(0).sheet, "one");
    EXPECT_EQ(config.study.terms.at(0).sheet, "two");
    EXPECT_THAT(
        [] {
            run_request({texts("scores", {"a.tsv"}), texts("id_column", {"x"})});
        },
        ThrowsMessage<InputError>(HasSubstr("hits_id_column or ")));
}

TEST(Arguments, TakeABackgroundUnderTheNamesThatOtherToolsGiveIt) {
    for (const char* name : {"universe", "background"}) {
        const RunRequest request = run_request({texts(name, genes(0, 3))});
        EXPECT_EQ(request.tables.at(request.config.study.backgrounds.at(0).file).row_count(), 3);
    }
    EXPECT_EQ(run_request({texts("universe", {"observed"})}).config.study.universe, Universe::observed);
}

TEST(Arguments, AdviceIsWordedInEachLanguage) {
    const InputError error =
        InputError("reason").advise("hits.split", "true").advise("terms.where", R"(["a > 1", "b > 2"])");
    EXPECT_EQ(with_argument_advice(error, Language::python),
              "reason\nAs arguments: split=True, terms_where=[\"a > 1\", \"b > 2\"]");
    EXPECT_EQ(with_argument_advice(error, Language::r),
              "reason\nAs arguments: split = TRUE, terms_where = c(\"a > 1\", \"b > 2\")");
}

}  // namespace
}  // namespace termcover::testing
