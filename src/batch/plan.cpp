#include "batch/plan.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "batch/batch_file.hpp"
#include "config/config_file.hpp"
#include "load/config.hpp"
#include "publish/manifest.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

constexpr std::size_t max_jobs = 100000;

Axis make_axis(const BatchFile& batch, const std::string& key, const Json& values) {
    const std::set<std::string> data_keys{"terms",  "observed", "hits", "backgrounds",
                                          "scores", "ranks",    "ids"};
    Axis axis{.key = key, .varies_data = data_keys.contains(key) || (key.ends_with(".file"))};
    std::set<std::string> seen;
    for (const auto& item : values.items()) {
        const Json label = values.is_object() ? Json(item.key()) : item.value();
        axis.labels.push_back(label.is_string() ? label.get<std::string>() : json_text(label));
        if (!seen.insert(axis.labels.back()).second) {
            throw InputError(batch.file,
                             fmt::format("axes.{} has {} twice; keep one", key, json_text(label)));
        }
        if (const Json number = Json::parse(axis.labels.back(), nullptr, false); number.is_number()) {
            axis.numbers.push_back(number.get<double>());
        }
    }
    if (axis.numbers.size() < axis.labels.size()) {
        axis.numbers.clear();
    }
    return axis;
}

/// Readable as far as that is safe. A checksum keeps names apart that had to be changed.
std::string job_name(const Job& job, const std::vector<Axis>& axes) {
    constexpr std::size_t max_length = 120;
    const auto safe = [](std::string text) {
        std::ranges::replace_if(
            text, [](char letter) { return !absl::ascii_isalnum(letter) && letter != '.' && letter != '-'; },
            '_');
        return text;
    };
    std::string exact = job.run;
    std::string name = safe(job.run);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        const std::string& label = axes[axis].labels[job.values[axis]];
        exact += fmt::format("+{}={}", axes[axis].key, label);
        name += fmt::format("+{}={}", safe(axes[axis].key), safe(label));
    }
    if (name.empty() || !absl::ascii_isalnum(name.front())) {
        name.insert(0, "run");
    }
    if (name == exact && name.size() <= max_length) {
        return name;
    }
    return name.substr(0, max_length) + "~" + text_checksum(exact).substr(0, 10);
}

void configure(Job& job, const BatchFile& batch, const Json& run, const Plan& plan) {
    const Value config = object_value(fields_of(job.config));
    const Place place = place_on_disk(plan.folder);
    for (const auto& setting : run.items()) {
        config.set(setting.key(), setting.value(), place);
    }
    std::size_t position = 0;
    for (const auto& axis : batch.axes.items()) {
        const Json::json_pointer nested("/" + absl::StrReplaceAll(axis.key(), {{".", "/"}, {"~", "~0"}}));
        if (run.contains(axis.key()) || run.contains(nested)) {
            throw InputError(fmt::format("{} is set by this run and by an axis; keep one", axis.key()));
        }
        config.set(axis.key(), *std::next(axis.value().begin(), job.values[position++]), place);
    }
    validate(job.config.analysis);
}

RunConfig read_base(const BatchFile& batch, const Plan& plan) {
    RunConfig base{.folder = plan.folder};
    if (batch.base.is_string()) {
        read_config(fields_of(base), plan.folder / batch.base.get<std::string>());
    } else {
        read_config(fields_of(base), batch.base, plan.folder / batch.file.filename());
    }
    return base;
}

}  // namespace

std::string Plan::portable(std::string_view message) const {
    const std::string prefix = (folder / "").string();
    return absl::StrReplaceAll(std::string(message),
                               {{(out / "").string(), ""}, {prefix == "/" ? "" : prefix, ""}});
}

Plan make_plan(const BatchFile& batch) {
    Plan plan{.folder = canonical(absolute(batch.file).parent_path()),
              .out = weakly_canonical(absolute(batch.out))};
    const RunConfig base = read_base(batch, plan);
    const Json runs = batch.runs.empty() ? Json{{"base", Json::object()}} : batch.runs;
    std::size_t combinations = 1;
    for (const auto& axis : batch.axes.items()) {
        plan.axes.push_back(make_axis(batch, axis.key(), axis.value()));
        combinations = std::min(combinations * axis.value().size(), max_jobs + 1);
    }
    if (runs.size() * combinations > max_jobs) {
        throw InputError(batch.file, fmt::format("a batch has at most {} jobs; split it", max_jobs));
    }
    plan.jobs.reserve(runs.size() * combinations);
    for (const auto& run : runs.items()) {
        for (std::size_t combination = 0; combination < combinations; ++combination) {
            Job job{.run = run.key(), .values = std::vector<std::size_t>(plan.axes.size()), .config = base};
            for (std::size_t axis = plan.axes.size(), rest = combination; axis-- > 0;) {
                job.values[axis] = rest % plan.axes[axis].labels.size();
                rest /= plan.axes[axis].labels.size();
            }
            job.name = job_name(job, plan.axes);
            try {
                configure(job, batch, run.value(), plan);
            } catch (const InputError& error) {
                job.fault = plan.portable(error.what());
            }
            job.config.out = plan.out / "jobs" / job.name;
            job.config.report.job = job.name;
            plan.jobs.push_back(std::move(job));
        }
    }
    return plan;
}

void keep_shard(Plan& plan, std::size_t index, std::size_t count) {
    std::vector<Job> kept;
    for (std::size_t job = index; job < plan.jobs.size(); job += count) {
        kept.push_back(std::move(plan.jobs[job]));
    }
    plan.jobs = std::move(kept);
}

}  // namespace termcover
