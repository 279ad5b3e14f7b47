#pragma once

#include <filesystem>

#include "termcover/ranking/ranking_result.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover {

/// Stages all files of the result, with ranking.bin and result.json. The caller publishes them.
void stage(const RankingResult& result, OutputFolder& folder, const Monitor& monitor = {});
/// Writes the same files, in place of an earlier result in that folder.
void save(const RankingResult& result, const std::filesystem::path& folder, const Monitor& monitor = {});
/// The result that a run left in a folder. It needs no input file. A missing or damaged file is an
/// InputError.
RankingResult load_ranking_result(const std::filesystem::path& folder);

/// The bytes of ranking.bin, which holds the whole result.
std::string store(const RankingResult& result);
void store(const RankingResult& result, const ByteSink& sink);
RankingResult restore_ranking(std::string_view bytes);

}  // namespace termcover
