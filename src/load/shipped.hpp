#pragma once

#include <filesystem>

namespace termcover {

/// The folder of the shipped Gene Ontology and its id map: examples/go of the checkout, or its copy in
/// whichever package holds this code. The environment variable TERMCOVER_GO names another.
std::filesystem::path shipped_go_folder();

}  // namespace termcover
