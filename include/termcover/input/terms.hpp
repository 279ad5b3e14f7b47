#pragma once

#include <string>
#include <vector>

#include "termcover/core/index.hpp"
#include "termcover/core/set_list.hpp"

namespace termcover {

/// A file that was read, and the checksum of its content.
struct InputFile {
    std::string path;
    std::string checksum;
};

struct Term {
    std::string id;
    std::string name;        ///< The id again, where the source gives no name.
    std::string collection;  ///< Where it came from, such as "go-bp".
};

/// Annotation terms with distinct ids, from one or several sources.
struct TermCollection {
    std::vector<Term> terms;         ///< By TermIndex.
    std::vector<std::string> genes;  ///< By GeneIndex.
    SetList<GeneIndex> term_genes;   ///< A_i, by TermIndex, with no repeats.
    std::vector<InputFile> files;
};

}  // namespace termcover
