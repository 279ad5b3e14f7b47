#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace termcover {

/// Whether the name stands for the shipped Gene Ontology: it is "go", "go:bp", "go:cc" or "go:mf", perhaps
/// after the folder of a config, and there is no such file.
bool is_shipped_go(const std::filesystem::path& name);

/// The files of terms behind such a name. Any other name is its own only file.
std::vector<std::filesystem::path> term_files(const std::filesystem::path& name);

/// The id map that goes with the shipped terms.
std::filesystem::path shipped_id_map();

/// Where the shipped data came from, as a paper would cite it.
struct ShippedRelease {
    std::string terms;
    std::string ids;
};

ShippedRelease shipped_release();

}  // namespace termcover
