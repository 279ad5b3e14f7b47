#include "termcover/storage/storage.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/stage_progress.hpp"
#include "publish/finished_run.hpp"
#include "publish/manifest.hpp"
#include "report/result_json.hpp"
#include "storage/renderings.hpp"
#include "storage/snapshot.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

constexpr const char* result_name = "result.json";

std::string read_result_file(const std::filesystem::path& file) {
    std::error_code unreadable;
    const std::ifstream stream(is_regular_file(file, unreadable) ? file : "", std::ios::binary);
    if (!stream) {
        throw InputError(file, "cannot be read; give the whole results folder of a finished run");
    }
    return (std::ostringstream() << stream.rdbuf()).str();
}

/// The checksum of the study.bin that belongs to this result.json.
std::string snapshot_checksum(const std::string& result_json, const std::filesystem::path& file) {
    using Document = nlohmann::json;
    const auto only_keys = [](int depth, Document::parse_event_t, const Document&) { return depth < 2; };
    try {
        const Document result = Document::parse(result_json, only_keys);
        if (result.at("format").get<int>() > result_format) {
            throw InputError(file, "a later release of termcover wrote this file; open it with that release");
        }
        if (result.contains("problem") && !result.contains("snapshot")) {
            throw InputError(file, "these are the results of `enrich`, which finds no cover; use `run`");
        }
        return result.at("snapshot").get<std::string>();
    } catch (const Document::exception&) {
        throw InputError(file, "this is not a whole result of termcover; copy it again, or repeat the run");
    }
}

CoverResult restore(const StoredBytes& bytes, const std::string& checksum,
                    const std::filesystem::path& file) {
    if (checksum != text_checksum(bytes.study_bin)) {
        throw InputError(file,
                         "the file is damaged, or from another run than result.json; copy the results again");
    }
    try {
        return decode_snapshot(bytes.study_bin, bytes.result_json);
    } catch (const InputError& error) {
        throw InputError(file, error.reason());
    }
}

void stage_record(const CoverResult& result, OutputFolder& folder) {
    if (!result.analysis().searched()) {
        folder.write(result_name, result_json(result.findings(), ""));
        return;
    }
    const StoredBytes bytes = store(result);
    folder.write(snapshot_name, bytes.study_bin);
    folder.write(result_name, bytes.result_json);
}

}  // namespace

void stage(const std::vector<ResultFile>& files, OutputFolder& folder, const Monitor& monitor) {
    StageProgress progress(monitor, "writing", files.size());
    const auto write = [&](std::size_t file) {
        folder.stream(files[file].name, [&](const ByteSink& sink) {
            files[file].write([&](std::string_view piece) {
                sink(piece);
                progress.advance(0);
            });
        });
        progress.advance();
    };
    tbb::parallel_for(std::size_t{0}, files.size(), write, tbb::simple_partitioner());
}

void stage(const CoverResult& result, OutputFolder& folder, const Monitor& monitor) {
    tbb::parallel_invoke(
        [&] { stage(with_renderings(result.files(), result.options().figure), folder, monitor); },
        [&] { stage_record(result, folder); });
}

void stage(const CoverResult& result, OutputFolder& folder, FileSet set, const std::string& prefix) {
    std::vector<ResultFile> files = with_renderings(result.files(set), result.options().figure);
    for (ResultFile& file : files) {
        file.name.insert(0, prefix);
    }
    stage(files, folder);
}

void save(const CoverResult& result, const std::filesystem::path& folder, const Monitor& monitor) {
    protect_earlier_run(folder, result.analysis().searched(), result.cut_short());
    OutputFolder output(folder);
    stage(result, output, monitor);
    output.publish();
}

CoverResult load_cover_result(const std::filesystem::path& folder) {
    StoredBytes bytes{read_result_file(folder / result_name)};
    const std::string checksum = snapshot_checksum(bytes.result_json, folder / result_name);
    bytes.study_bin = read_result_file(folder / snapshot_name);
    return restore(bytes, checksum, folder / snapshot_name);
}

StoredBytes store(const CoverResult& result) {
    std::string snapshot = encode_snapshot(result);
    return {result_json(result.findings(), text_checksum(snapshot)), std::move(snapshot)};
}

CoverResult restore(const StoredBytes& bytes) {
    return restore(bytes, snapshot_checksum(bytes.result_json, result_name), snapshot_name);
}

}  // namespace termcover
