#include "batch/job_state.hpp"

#include <fcntl.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "config/config_file.hpp"
#include "load/config.hpp"
#include "load/shipped_terms.hpp"

#include "publish/manifest.hpp"
#include "publish/open_file.hpp"
#include "run/steps.hpp"

namespace termcover {
namespace {

constexpr const char* job_record = "job.json";
constexpr const char* job_tables = "job.bin";

/// The job's own folder, and the one for a result that was cut short while the first holds a finished one.
std::array<std::filesystem::path, 2> folders_of(const Job& job) {
    return {job.config.out, job.config.out.string() + "~cut-short"};
}

std::filesystem::path failure_file(const Plan& plan, const Job& job) {
    return plan.out / private_folder / "failures" / job.name;
}

std::vector<std::filesystem::path> files_behind(const Fields& fields) {
    std::vector<std::filesystem::path> files;
    for (const std::filesystem::path& name : input_files(fields)) {
        std::ranges::move(term_files(name), std::back_inserter(files));
        if (is_shipped_go(name)) {
            files.push_back(shipped_id_map());
        }
    }
    return files;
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

/// Whether a result in the folder is no longer as termcover wrote it, or the record of that is gone.
bool is_damaged(const std::filesystem::path& folder) {
    const Manifest manifest = read_manifest(folder);
    const auto is_changed = [&](const std::string& name) {
        return exists(symlink_status(folder / name)) && !manifest.owns(folder, name);
    };
    return is_changed("result.json") ||
           std::ranges::any_of(manifest.files, [&](const auto& file) { return is_changed(file.first); });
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
        for (const std::filesystem::path& file : files_behind(fields)) {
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
    for (const std::filesystem::path& folder : folders_of(job)) {
        const Json record = read_record(folder / job_record);
        if (record.value("fingerprint", "") == job.fingerprint && is_intact(folder)) {
            return {record.value("cut_short", true) ? Status::cut_short : Status::finished, "", folder};
        }
    }
    if (const Json failure = read_record(failure_file(plan, job));
        failure.value("fingerprint", "") == job.fingerprint) {
        return {Status::failed, failure.value("error", "")};
    }
    return {exists(job.config.out / "result.json") ? Status::outdated : Status::not_run};
}

std::vector<JobState> states_of(const Plan& plan) {
    std::vector<JobState> states(plan.jobs.size());
    tbb::parallel_for(std::size_t(0), states.size(),
                      [&](std::size_t job) { states[job] = state_of(plan, plan.jobs[job]); });
    return states;
}

void set_damaged_aside(const Plan& plan, const Job& job) {
    for (const std::filesystem::path& folder : folders_of(job)) {
        if (is_damaged(folder)) {
            const std::filesystem::path first = plan.out / "set-aside" / folder.filename();
            std::filesystem::path target = first;
            for (int copy = 2; exists(target); ++copy) {
                target = first.string() + "~" + std::to_string(copy);
            }
            create_directories(target.parent_path());
            rename(folder, target);
        }
    }
}

void record_success(const Job& job, const CoverResult& result) {
    const Json record{{"format", 2}, {"fingerprint", job.fingerprint}, {"cut_short", result.cut_short()}};
    const auto [own, aside] = folders_of(job);
    publish_result(result, own, aside,
                   {text_file(job_record, [&] { return json_text(record, 2) + "\n"; }),
                    text_file(job_tables, [&] { return encode_job_tables(result, job.fingerprint); })});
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

JobTables read_job_tables(const Job& job, const JobState& state) {
    const std::string bytes =
        (std::ostringstream() << std::ifstream(state.folder / job_tables, std::ios::binary).rdbuf()).str();
    JobTables tables = bytes.empty() ? JobTables() : decode_job_tables(bytes);
    if (tables.fingerprint != job.fingerprint) {
        throw std::runtime_error("the job " + job.name + " changed during the merge; merge again");
    }
    return tables;
}

}  // namespace termcover
