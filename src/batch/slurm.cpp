#include "batch/slurm.hpp"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <stdexcept>

#include "termcover/core/error.hpp"
#include "termcover/report/output_folder.hpp"
#include "text/shell_word.hpp"

namespace termcover {
namespace {

/// What a shell command prints. Its own messages go to standard error.
std::string output_of(const std::string& command) {
    FILE* pipe = popen(command.c_str(), "r");
    std::string output;
    for (int letter = 0; pipe != nullptr && (letter = std::fgetc(pipe)) != EOF;) {
        output += static_cast<char>(letter);
    }
    if (pipe == nullptr || pclose(pipe) != 0) {
        throw std::runtime_error(
            fmt::format("{}`{}` failed; submit from a machine where Slurm's commands work", output, command));
    }
    return output;
}

std::string directive(std::string_view option, std::string_view value) {
    return value.empty() ? "" : fmt::format("#SBATCH {}{}\n", option, value);
}

std::string job_script(const SlurmBatch& batch, const SlurmOptions& options, std::string_view directives,
                       std::string_view arguments) {
    std::string script =
        fmt::format("#!/bin/sh\n{}#SBATCH --open-mode=append\n#SBATCH --ntasks=1\n", directives) +
        directive("--cpus-per-task=", std::to_string(options.cpus)) + directive("--mem=", options.memory) +
        directive("--time=", options.time) + directive("--partition=", options.partition);
    for (const std::string& option : options.options) {
        script += directive("", option);
    }
    return script + fmt::format("exec {} batch {} --out {} {}\n", shell_word(batch.program.string()),
                                shell_word(batch.file.string()), shell_word(batch.out.string()), arguments);
}

/// As --array takes them: "0-3,7".
std::string task_ranges(const std::vector<bool>& wanted, const SlurmOptions& options) {
    std::string ranges;
    for (auto first = wanted.begin(); (first = std::find(first, wanted.end(), true)) != wanted.end();) {
        const auto end = std::find(first, wanted.end(), false);
        ranges += fmt::format("{}{}", ranges.empty() ? "" : ",", first - wanted.begin());
        ranges += end - first > 1 ? fmt::format("-{}", end - 1 - wanted.begin()) : "";
        first = end;
    }
    return options.max_running && !ranges.empty() ? fmt::format("{}%{}", ranges, *options.max_running)
                                                  : ranges;
}

/// Slurm reads the whole path of a log as a pattern, the working folder too.
std::string log_pattern(const std::filesystem::path& folder, std::string_view name) {
    if (folder.string().find('\\') != std::string::npos) {
        throw InputError(folder,
                         "Slurm cannot write logs to a path with a backslash; choose another output folder")
            .advise("out");
    }
    return shell_word(fmt::format("{}/{}", absl::StrReplaceAll(folder.string(), {{"%", "%%"}}), name));
}

// With afterok, the merge would wait for ever on a task that failed. --parsable prints "ID" or "ID;CLUSTER".
std::string submit_script(const std::filesystem::path& folder, const std::string& ranges) {
    std::string script = fmt::format("#!/bin/sh\nset -eu\ncd {}\n", shell_word(folder.string()));
    if (!ranges.empty()) {
        script += fmt::format("array=$(sbatch --parsable --output={} --array={} array.sh)\n",
                              log_pattern(folder, "task-%A_%a.log"), ranges) +
                  "echo \"array job: ${array%%;*}\"\n";
    }
    return script +
           fmt::format("merge=$(sbatch --parsable --output={} {}merge.sh)\n",
                       log_pattern(folder, "merge-%j.log"),
                       ranges.empty() ? "" : "--dependency=\"afterany:${array%%;*}\" ") +
           "echo \"merge job: ${merge%%;*}\"\n";
}

}  // namespace

std::filesystem::path write_slurm_scripts(const SlurmBatch& batch, const SlurmOptions& options) {
    const std::size_t tasks = std::min(batch.pending.size(), options.max_tasks);
    std::vector<bool> wanted(tasks, false);
    for (std::size_t job = 0; job < batch.pending.size(); ++job) {
        wanted[job % tasks] = wanted[job % tasks] || batch.pending[job];
    }
    OutputFolder folder(batch.out / "slurm", "submit.sh");
    folder.write("array.sh",
                 job_script(batch, options,
                            "#SBATCH --job-name=termcover\n" +
                                directive("--array=", task_ranges(std::vector(tasks, true), options)),
                            fmt::format("--shard \"$((SLURM_ARRAY_TASK_ID + 1))/{}\"", tasks)));
    folder.write("merge.sh", job_script(batch, options, "#SBATCH --job-name=termcover-merge\n", "--merge"));
    folder.write("submit.sh", submit_script(folder.path(), task_ranges(wanted, options)));
    folder.publish();
    return folder.path() / "submit.sh";
}

std::size_t slurm_array_limit() {
    // Task ids stay below MaxArraySize; the scheduler's max_array_tasks may allow fewer.
    const std::string settings = output_of("scontrol show config");
    std::size_t limit = std::numeric_limits<std::size_t>::max();
    for (const char* name : {"MaxArraySize", "max_array_tasks"}) {
        if (const std::size_t equals = settings.find('=', settings.find(name)); equals != std::string::npos) {
            limit = std::min<std::size_t>(limit, std::strtoul(&settings[equals + 1], nullptr, 10));
        }
    }
    if (limit == 0) {
        throw std::runtime_error(
            "this cluster allows no job arrays; submit `termcover batch --shard I/N` as plain jobs");
    }
    return limit;
}

std::string submit_to_slurm(const std::filesystem::path& script) {
    return output_of("sh " + shell_word(script.string()));
}

}  // namespace termcover
