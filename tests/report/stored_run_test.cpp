#include "storage/stored_run.hpp"

#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include <random>

#include "report/written_report.hpp"
#include "storage/snapshot.hpp"
#include "support/planted_study.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using testing::WrittenReport;

TEST(StoredRun, GivesTheSameFilesAgain) {
    const Analysis analysis = analyse(
        testing::planted_study(4), {.quality = {.beta = 0.8}, .choices = {.exclude = {"T0"}}, .covers = 2});
    const WrittenReport first(analysis);
    const WrittenReport second(read_stored_run(first.path()).analysis);
    for (const char* name : {"report.html", "study.bin", "cover.tsv", "terms.tsv", "enrichment.tsv",
                             "ids.tsv", "front.tsv", "further_covers.tsv", "exports/cover.gmt"}) {
        EXPECT_TRUE(first.text(name) == second.text(name)) << name;
    }
}

TEST(StoredRun, OfFormat1StillOpens) {
    const StoredRun run = read_stored_run(REPORT_TEST_DATA "/format_1");
    const Analysis& analysis = run.analysis;
    EXPECT_EQ(analysis.study.experiments.at(0).name, "../x");
    EXPECT_EQ(analysis.study.term_count(), 11U);
    EXPECT_EQ(run.stability.resamples, 4U);
    ASSERT_EQ(analysis.optimum().terms.size(), 5U);
    EXPECT_NEAR(analysis.model.evaluate(analysis.optimum().terms).q_sum, analysis.optimum().quality.q_sum,
                1e-9);
}

TEST(StoredRun, NamesWhatIsWrongWithAFolder) {
    const WrittenReport report(analyse(testing::planted_study(4)));
    const auto refused = [&](const std::string& name, const std::string& content,
                             const std::string& message) {
        const std::string original = report.text(name);
        report.write(name, content);
        EXPECT_THAT([&] { read_stored_run(report.path()); }, ThrowsMessage<InputError>(HasSubstr(message)));
        report.write(name, original);
    };
    const std::string result = report.text("result.json");
    const auto edited = [&](const char* from, const char* to) {
        return absl::StrReplaceAll(result, {{from, to}});
    };
    refused("result.json", result.substr(0, result.size() / 2), "result.json: this is not a whole result");
    refused("result.json", "[1]", "not a whole result");
    refused("result.json", edited("\"format\":1", "\"format\":2"), "a later release");
    refused("result.json", edited("\"T", "\"U"), "damaged");
    refused("result.json", edited("\"optimum_cover\":", "\"optimum_cover\":9999"), "damaged");
    refused("result.json", WrittenReport(prepare(testing::planted_study(4))).text("result.json"), "`enrich`");
    refused("study.bin", WrittenReport(analyse(testing::planted_study(5))).text("study.bin"),
            "from another run");
    refused("study.bin", "", "study.bin: the file is damaged");
    EXPECT_THAT([&] { read_stored_run(report.path() / "figures"); },
                ThrowsMessage<InputError>(HasSubstr("cannot be read")));
}

TEST(Snapshot, WithChangedBytesIsRefusedOrUsable) {
    const std::string bytes = encode_snapshot(analyse(testing::planted_study(4)));
    std::mt19937 random(1);
    int refused = 0;
    for (int trial = 0; trial < 400; ++trial) {
        EXPECT_THROW(decode_snapshot(bytes.substr(0, random() % bytes.size())), InputError);
        std::string changed = bytes;
        changed[random() % changed.size()] = static_cast<char>(random());
        try {
            Snapshot snapshot = decode_snapshot(changed);
            EXPECT_EQ(prepare(std::move(snapshot.study), snapshot.options).study.term_count(), 60U);
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace termcover
