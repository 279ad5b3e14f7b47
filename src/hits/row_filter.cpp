#include "hits/row_filter.hpp"

#include <algorithm>

#include "hits/column_names.hpp"
#include "hits/defaults.hpp"
#include "text/cells.hpp"

namespace termcover {

RowFilter::RowFilter(const RowTable& input)
    : input_(input),
      keep_(input.table, input.source.keep, "keep"),
      failing_keep_("for failing " + quoted_list(input.source.keep)),
      may_have_decoys_(input.preset != nullptr || has_selection(input.source) ||
                       input.context.role == ListRole::ranks),
      protein_(input.table.find_column("Protein").value_or(input.columns.id)) {
    for (const std::string name : {"Reverse", "Decoy", "Potential contaminant", "Contaminant"}) {
        // Perseus marks a column of categories with "C: ".
        if (const auto column = input.table.find_any_column({name, "C: " + name})) {
            decoy_flags_.push_back(*column);
        }
    }
}

std::string_view RowFilter::reason_against(const Row& row, std::string_view id) const {
    if (std::ranges::equal(row.cells, input_.table.header())) {
        return "that repeat the header";
    }
    if (is_total(id)) {
        return "that sum the table up";
    }
    if (!keep_.passes(row)) {
        return failing_keep_;
    }
    return may_have_decoys_ && is_decoy(row, id) ? "as decoys or contaminants" : "";
}

bool RowFilter::is_total(std::string_view id) const {
    id.remove_suffix(id.ends_with(':') ? 1 : 0);
    const auto is_it = [&](const std::string& name) {
        return name.size() == id.size() && name == lower_case(id);
    };
    return std::ranges::any_of(total_names, is_it) && input_.context.knows(id) != Known::as_it_is;
}

/// As MaxQuant, FragPipe and Proteome Discoverer mark them.
bool RowFilter::is_decoy(const Row& row, std::string_view id) const {
    const auto is_set = [&](std::size_t flag) {
        const std::string cell = lower_case(row[flag]);
        return cell == "+" || cell == "true" || cell == "yes";
    };
    // A group of MaxQuant's that only starts with a contaminant is one unless its flag says otherwise.
    const bool has_prefix = id.starts_with("REV__") || (decoy_flags_.empty() && id.starts_with("CON__")) ||
                            row[protein_].starts_with("rev_") || row[protein_].starts_with("contam_");
    return has_prefix || std::ranges::any_of(decoy_flags_, is_set);
}

}  // namespace termcover
