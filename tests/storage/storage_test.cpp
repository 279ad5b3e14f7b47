#include "termcover/storage/storage.hpp"

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <random>

#include "explain/studies.hpp"
#include "report/written_report.hpp"
#include "storage/snapshot.hpp"
#include "support/folder_contents.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using testing::WrittenReport;

const std::filesystem::path fixtures = STORAGE_TEST_DATA;

void expect_same_files(const CoverResult& a, const CoverResult& b) {
    const auto first = testing::contents_of(WrittenReport(a).path());
    const auto second = testing::contents_of(WrittenReport(b).path());
    ASSERT_EQ(first.size(), second.size());
    for (const auto& [name, bytes] : first) {
        EXPECT_TRUE(second.at(name) == bytes) << name;
    }
}

TEST(Storage, GivesTheSameFilesAgain) {
    const std::vector<Analysis> analyses{
        analyse(testing::planted_study(4),
                {.quality = {.beta = 0.8}, .choices = {.exclude = {"T0"}}, .covers = 2}),
        analyse(testing::planted_study(5),
                {.quality = {.method = Method::published}, .optimiser = {.size = 2}}),
        analyse(testing::planted_scores(6, true)), prepare(testing::planted_scores(7, false))};
    for (const Analysis& analysis : analyses) {
        const CoverResult result(analysis, {.max_p = 0.3, .figure_terms = 3}, R"({"z": 1, "a": [0.5]})");
        const CoverResult again = restore(store(result));
        expect_same_files(result, again);
        EXPECT_EQ(result.summary(), again.summary());
        if (analysis.searched()) {
            expect_same_files(result.with_cover(1), again.with_cover(1));
        }
    }
}

TEST(Storage, KeepsWhatWasComputedWhateverTheRulesWouldGiveNow) {
    Analysis analysis = analyse(testing::planted_study(4));
    const std::size_t candidates = analysis.candidates.terms.size();
    const CoverResult before(analysis);
    analysis.options.candidates = {.min_size = 30, .min_hits = 100, .max_fdr = 0};
    analysis.options.quality.epsilon = 1000;
    const CoverResult loaded = restore(store(CoverResult(analysis)));
    EXPECT_EQ(loaded.analysis().candidates.terms.size(), candidates);
    EXPECT_EQ(loaded.analysis().model.epsilon(), before.analysis().model.epsilon());
    EXPECT_EQ(WrittenReport(loaded).text("enrichment.tsv"), WrittenReport(before).text("enrichment.tsv"));
}

/// Each folder has the tables that the release wrote beside its result.
class StoredByARelease : public ::testing::TestWithParam<const char*> {};

TEST_P(StoredByARelease, OpensWithItsOwnCoversAndNumbers) {
    const std::filesystem::path folder = fixtures / GetParam();
    const CoverResult result = load_cover_result(folder);
    const WrittenReport now(result);
    const auto then = nlohmann::json::parse(testing::read_whole(folder / "result.json"));
    const auto again = nlohmann::json::parse(now.text("result.json"));
    for (const char* key : {"version", "config", "inputs", "optimum", "front", "further_covers"}) {
        EXPECT_EQ(again[key], then[key]) << key;
    }
    for (const auto& [key, value] : then["problem"].items()) {
        EXPECT_EQ(again["problem"][key], value) << key;
    }
    const auto expect_columns = [&](const std::string& table, const std::vector<std::string>& columns) {
        const auto expected = testing::parse_tsv(testing::read_whole(folder / table));
        const auto found = now.table(table);
        ASSERT_EQ(found.size(), expected.size());
        for (std::size_t row = 0; row < found.size(); ++row) {
            for (const std::string& column : columns) {
                EXPECT_EQ(found[row].at(column), expected[row].at(column)) << column;
            }
        }
    };
    expect_columns("enrichment.tsv",
                   {"experiment", "term", "term_size", "overlap", "universe", "log10_p", "fdr", "entities"});
    expect_columns("cover.tsv", {"term", "best_experiment", "best_fdr", "q_e", "replacement"});
    expect_same_files(result, restore(store(result)));
}

INSTANTIATE_TEST_SUITE_P(Formats, StoredByARelease,
                         ::testing::Values("format_1/groups", "format_1/backgrounds", "format_1/scores",
                                           "format_2/groups", "format_2/ranks"));

TEST(Storage, KeepsTheStabilityAndOddNamesOfFormat1) {
    const CoverResult result = load_cover_result(fixtures / "format_1/odd_names");
    EXPECT_EQ(result.analysis().study.experiments.at(0).name, "../x");
    EXPECT_THAT(result.methods(), HasSubstr("4 resamples"));
    EXPECT_FALSE(result.cut_short());
    EXPECT_NEAR(result.analysis().model.evaluate(result.cover().terms).q_sum, result.cover().quality.q_sum,
                1e-9);
    EXPECT_THAT([&] { result.with_size(2); }, ThrowsMessage<InputError>(HasSubstr("a new run")));
}

TEST(Storage, NamesWhatIsWrongWithAFolder) {
    const WrittenReport report(analyse(testing::planted_study(4)));
    const auto refused = [&](const std::string& name, const std::string& content,
                             const std::string& message) {
        const std::string original = report.text(name);
        report.write(name, content);
        EXPECT_THAT([&] { load_cover_result(report.path()); }, ThrowsMessage<InputError>(HasSubstr(message)));
        report.write(name, original);
    };
    const std::string result = report.text("result.json");
    refused("result.json", result.substr(0, result.size() / 2), "result.json: this is not a whole result");
    refused("result.json", "[1]", "not a whole result");
    refused("result.json", absl::StrReplaceAll(result, {{"\"format\":2", "\"format\":3"}}),
            "a later release");
    refused("result.json", WrittenReport(prepare(testing::planted_study(4))).text("result.json"), "`enrich`");
    refused("study.bin", WrittenReport(analyse(testing::planted_study(5))).text("study.bin"),
            "from another run");
    refused("study.bin", "", "study.bin: the file is damaged");
    EXPECT_THAT([&] { load_cover_result(report.path() / "figures"); },
                ThrowsMessage<InputError>(HasSubstr("cannot be read")));
}

TEST(Storage, RefusesAFormat1CoverOfUnknownTerms) {
    const std::filesystem::path folder = fixtures / "format_1/groups";
    const std::string result = testing::read_whole(folder / "result.json");
    for (const auto& [from, to] :
         {std::pair{"\"T", "\"U"}, {"\"optimum_cover\":", "\"optimum_cover\":9999"}}) {
        const StoredBytes bytes{absl::StrReplaceAll(result, {{from, to}}),
                                testing::read_whole(folder / "study.bin")};
        EXPECT_THAT([&] { restore(bytes); }, ThrowsMessage<InputError>(HasSubstr("damaged")));
    }
}

TEST(Snapshot, WithChangedBytesIsRefusedOrUsable) {
    const std::string bytes = encode_snapshot(CoverResult(analyse(testing::planted_study(4))));
    std::mt19937 random(1);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        EXPECT_THROW(decode_snapshot(bytes.substr(0, random() % bytes.size())), InputError);
        std::string changed = bytes;
        changed[random() % changed.size()] = static_cast<char>(random());
        try {
            const CoverResult result = decode_snapshot(changed);
            EXPECT_EQ(result.table("terms").row_count(), 60U);
            EXPECT_THAT(result.summary(), HasSubstr("60 loaded"));
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace termcover
