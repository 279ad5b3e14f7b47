#include "batch/job_state.hpp"

#include <fcntl.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "publish/manifest.hpp"
#include "publish/open_file.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

std::filesystem::path failure_file(const Plan& plan, const Job& job) {
    return plan.out / private_folder / "failures" / job.name;
}

/// Empty unless the file is a whole record.
Json read_record(const std::filesystem::path& file) {
    const Json record = Json::parse(std::ifstream(file), nullptr, false);
    return record.is_object() ? record : Json::object();
}

bool is_intact(const std::filesystem::path& folder) {
    const Manifest manifest = read_manifest(folder);
    return !manifest.files.empty() && std::ranges::all_of(manifest.files, [&](const auto& file) {
        return manifest.owns(folder, file.first);
    });
}

}  // namespace

std::string_view name_of(Status status) {
    constexpr std::array names{"finished", "cut short", "failed", "outdated", "not run"};
    return names.at(static_cast<std::size_t>(status));
}

void take_fingerprints(Plan& plan, std::string_view program_version) {
    std::map<std::filesystem::path, std::optional<std::string>> checksums;
    for (Job& job : plan.jobs) {
        const Fields fields = fields_of(job.config);
        std::string identity = std::string(program_version) + resolved_config(fields, plan.folder);
        for (const std::filesystem::path& file : input_files(fields)) {
            const auto [entry, is_new] = checksums.try_emplace(file);
            if (std::error_code missing; is_new && is_regular_file(file, missing)) {
                entry->second = file_checksum(file);
            }
            if (!entry->second && job.fault.empty()) {
                job.fault =
                    plan.portable(file.string() + ": this is no file that can be read; check the path");
            }
            identity += entry->second.value_or("");
        }
        job.fingerprint = text_checksum(identity);
    }
}

JobState state_of(const Plan& plan, const Job& job) {
    if (!job.fault.empty()) {
        return {Status::failed, job.fault};
    }
    const Json record = read_record(job.config.out / job_record);
    const bool current = record.value("fingerprint", "") == job.fingerprint;
    if (current && is_intact(job.config.out)) {
        return {record.value("cut_short", true) ? Status::cut_short : Status::finished};
    }
    if (const Json failure = read_record(failure_file(plan, job));
        failure.value("fingerprint", "") == job.fingerprint) {
        return {Status::failed, failure.value("error", "")};
    }
    return {record.empty() ? Status::not_run : Status::outdated};
}

std::vector<JobState> states_of(const Plan& plan) {
    std::vector<JobState> states(plan.jobs.size());
    tbb::parallel_for(std::size_t(0), states.size(),
                      [&](std::size_t job) { states[job] = state_of(plan, plan.jobs[job]); });
    return states;
}

void record_success(const Job& job, const Analysis& analysis, bool cut_short, OutputFolder& folder) {
    const Quality& quality = analysis.optimum().quality;
    Json terms = Json::array();
    for (const WeightedTerm& chosen : analysis.optimum().terms) {
        const Term& term = analysis.study.term(chosen.term);
        terms.push_back({{"id", term.id}, {"name", term.name}});
    }
    const Json record{{"format", 1},
                      {"fingerprint", job.fingerprint},
                      {"cut_short", cut_short},
                      {"experiments", analysis.study.experiments.size()},
                      {"entities", analysis.study.entities.size()},
                      {"tested", analysis.enrichment.tested.size()},
                      {"candidates", analysis.candidates.terms.size()},
                      {"front_size", analysis.front.covers.size()},
                      {"cover_size", terms.size()},
                      {"q_sum", quality.q_sum},
                      {"q_e", quality.q_e},
                      {"q_r", quality.q_r},
                      {"q_u", quality.q_u},
                      {"q_c", quality.q_c},
                      {"terms", terms}};
    folder.write(job_record, json_text(record, 2) + "\n");
}

void record_failure(const Plan& plan, const Job& job, std::string_view error) {
    const std::filesystem::path path = failure_file(plan, job);
    if (error.empty()) {
        remove(path);
        return;
    }
    create_directories(path.parent_path());
    OpenFile file(path, O_WRONLY | O_CREAT | O_TRUNC, path);
    file.write(json_text({{"fingerprint", job.fingerprint}, {"error", plan.portable(error)}}));
    file.close();
}

}  // namespace termcover
