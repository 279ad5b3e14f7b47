#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "termcover/report/cover_result.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {

/// Stages these files, several at a time. The caller publishes them.
void stage(const std::vector<ResultFile>& files, OutputFolder& folder, const Monitor& monitor = {});
/// Stages all files of the result, with study.bin and result.json.
void stage(const CoverResult& result, OutputFolder& folder, const Monitor& monitor = {});
/// Stages a set of its files without those two. `prefix` is a subfolder with its "/", or empty.
void stage(const CoverResult& result, OutputFolder& folder, FileSet set, const std::string& prefix = {});

/// Writes all files of the result, in place of an earlier result in that folder.
void save(const CoverResult& result, const std::filesystem::path& folder, const Monitor& monitor = {});
/// The result that a run of this or an earlier release left in a folder. It needs no input file. Files that
/// are missing, damaged or from two runs are an InputError.
CoverResult load_cover_result(const std::filesystem::path& folder);

/// The two files that hold a whole result.
struct StoredBytes {
    std::string result_json;
    std::string study_bin;
};

/// The same result always gives the same bytes.
StoredBytes store(const CoverResult& result);
CoverResult restore(const StoredBytes& bytes);

}  // namespace termcover
