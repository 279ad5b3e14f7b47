#pragma once

#include <filesystem>

// A result may replace an earlier one only if it is no less complete.

namespace termcover {

/// Whether the folder holds a run whose search was not cut short.
bool holds_finished_run(const std::filesystem::path& folder);

/// Throws an InputError if a result of this kind would replace a more complete one in the folder.
void protect_earlier_run(const std::filesystem::path& folder, bool searched, bool cut_short);

}  // namespace termcover
