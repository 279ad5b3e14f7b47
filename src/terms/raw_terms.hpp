#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/id_pool.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

struct RawTerm {
    std::string id;
    std::string name;
    std::size_t line = 0;
    std::vector<GeneIndex> genes;  ///< In the source's own pool, in any order, perhaps with repeats.
};

/// The terms of one source, before they join the collection.
struct RawTerms {
    std::filesystem::path file;
    std::string collection;
    std::vector<RawTerm> terms;
    IdPool genes;
    std::vector<InputFile> files;
    std::vector<FilterCount> filters;
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
    std::vector<GeneAlias> aliases;
    std::vector<std::string> releases;
    std::vector<std::string> dates;  ///< Genes that are dates, each with its line.

    GeneIndex add_gene(std::string_view gene, std::size_t line);
    void count_removed(std::string_view filter, std::size_t term_count, std::size_t row_count = 0);
    void note(const std::string& text) { notes.push_back(file.filename().string() + ": " + text); }
};

/// Sorts genes and terms, so that no result depends on the order of the rows or files.
TermCollection merge_terms(std::vector<RawTerms> sources);

}  // namespace termcover
