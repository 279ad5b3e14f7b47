#pragma once

#include <algorithm>
#include <string_view>

#include "ids/map_layout.hpp"
#include "text/cells.hpp"

// Maps in which each id comes with the name of its kind, and not in that kind's column.

namespace termcover {

/// A GTF has attributes such as `gene_id "X";`, and a GFF3 such as `gene_id=X;`.
MapLayout feature_layout();

/// UniProt's idmapping.dat has an accession, a kind of id and one id in each row.
MapLayout uniprot_rows_layout();

/// Calls `use` for each clean, present id between the separators.
template <class Use>
void for_each_part(std::string_view cell, std::string_view separators, Use use) {
    while (!cell.empty()) {
        const std::size_t end =
            std::find_first_of(cell.begin(), cell.end(), separators.begin(), separators.end()) - cell.begin();
        if (const std::string_view id = clean_id(cell.substr(0, end)); !is_missing_id(id)) {
            use(id);
        }
        cell.remove_prefix(std::min(end + 1, cell.size()));
    }
}

}  // namespace termcover
