#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ids/id_map.hpp"
#include "termcover/ids/id_source.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

struct MapId {
    std::size_t kind = 0;
    std::string_view text;
};

/// Where the ids stand in one format of map.
struct MapLayout {
    std::vector<IdKind> kinds;
    /// Adds the ids of a row, which all belong to one gene.
    std::function<void(const Row&, std::vector<MapId>&)> add_ids;
    bool one_id_a_row = false;  ///< Consecutive rows that start with the same accession belong together.
    std::optional<std::size_t> taxon_column;
    std::optional<std::size_t> id_kind;    ///< The only kind that lists may use, if the source names one.
    std::optional<std::size_t> gene_kind;  ///< The terms' kind, if the source names one.
};

/// Names that the header of a map may hold.
std::vector<std::string> map_column_names(const IdSource& source);

/// Recognises a GTF or GFF3 and UniProt's two mapping files. In any other table, a column is a kind of id.
MapLayout find_map_layout(const TableReader& table, const IdSource& source);

}  // namespace termcover
