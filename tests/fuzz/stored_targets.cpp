// Random bytes would fail in the first field of a stored file. So an input is a list of edits to a whole
// file, and the checksums are made to fit the edited bytes.

#include "batch/job_tables.hpp"
#include "fuzz/targets.hpp"
#include "publish/manifest.hpp"
#include "report/tsv_writer.hpp"
#include "support/scratch.hpp"
#include "termcover/ranking/ranking.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover::fuzz {
namespace {

/// Each three bytes of `edits` are a place and its new value.
std::string edited(std::string bytes, std::string_view edits) {
    for (; edits.size() >= 3; edits.remove_prefix(3)) {
        const std::size_t place =
            static_cast<unsigned char>(edits[0]) * 256 + static_cast<unsigned char>(edits[1]);
        bytes[place % bytes.size()] = edits[2];
    }
    return bytes;
}

/// Everything that can be asked of a result relies on what was checked when it was opened.
void use(const auto& result) {
    result.summary();
    for (const ResultFile& file : result.files()) {
        file.bytes();
    }
}

StoredBytes stored_run(int format, unsigned choice) {
    const std::filesystem::path folder = std::filesystem::path(STORED_RUNS) /
                                         ("format_" + std::to_string(format)) /
                                         (choice % 2 == 0 ? "groups"
                                          : format == 1   ? "scores"
                                                          : "ranks");
    return {testing::read_whole(folder / "result.json"), testing::read_whole(folder / "study.bin")};
}

void edit_study(int format, unsigned choice, std::string_view edits) {
    StoredBytes run = stored_run(format, choice);
    const std::string checksum = text_checksum(run.study_bin);
    run.study_bin = edited(run.study_bin, edits);
    run.result_json.replace(run.result_json.find(checksum), checksum.size(), text_checksum(run.study_bin));
    use(restore(run));
}

void edit_result_json(unsigned choice, std::string_view edits) {
    StoredBytes run = stored_run(choice / 2 % 2 == 0 ? 1 : 2, choice);
    run.result_json = edited(run.result_json, edits);
    use(restore(run));
}

void edit_job(unsigned /*choice*/, std::string_view edits) {
    static const std::string stored = encode_job_tables(restore(stored_run(2, 0)), "fingerprint");
    const JobTables job = decode_job_tables(edited(stored, edits));
    for (const Table& table : {job.counts, job.cover, job.front, job.front_terms}) {
        TsvWriter().add_rows(table);
    }
}

std::string stored_ranking() {
    Dataset dataset{.name = "set", .labels = {1, 0, 1, 0}, .scores = {{1, 2, 3, 3}, {4, no_value, 2, 1}}};
    for (const std::string_view id : {"A", "B", "C", "D"}) {
        dataset.ids.push_back(id);
    }
    return store(
        RankingResult(evaluate_rankings({{"a", Direction::low}, {"b", Direction::high}}, {dataset},
                                        {.percents = {50}, .tiers = {50}, .powers = {}, .bootstrap = 2})));
}

void edit_ranking(unsigned /*choice*/, std::string_view edits) {
    constexpr std::size_t digits = 16;  // Of a frame's length, and of its checksum.
    static const std::string stored = stored_ranking();
    std::string bytes = edited(stored, edits);
    for (std::size_t start = stored.find('\n') + 1; start < stored.size();) {
        const std::size_t size = std::stoul(stored.substr(start, digits), nullptr, 16);
        bytes.replace(start + digits + size, digits, text_checksum(bytes.substr(start + digits, size)));
        start += size + 2 * digits;
    }
    use(restore_ranking(bytes));
}

}  // namespace

std::vector<Target> stored_targets() {
    return {{"study_1", [](unsigned choice, std::string_view edits) { edit_study(1, choice, edits); }, {""}},
            {"study_2", [](unsigned choice, std::string_view edits) { edit_study(2, choice, edits); }, {""}},
            {"result_json", edit_result_json, {""}},
            {"job_bin", edit_job, {""}},
            {"ranking_bin", edit_ranking, {""}}};
}

}  // namespace termcover::fuzz
