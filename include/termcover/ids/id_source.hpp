#pragma once

#include <filesystem>
#include <string>

namespace termcover {

/// An id map: a table whose columns are kinds of id. What is left empty is recognised from the table.
struct IdSource {
    std::filesystem::path file;
    std::string sheet;
    std::string id_column;    ///< The only column in which the lists' ids are sought.
    std::string gene_column;  ///< The column that has the terms' kind of id.
    std::string organism;     ///< The NCBI taxon to keep, in a table of several.

    bool operator==(const IdSource&) const = default;
};

}  // namespace termcover
