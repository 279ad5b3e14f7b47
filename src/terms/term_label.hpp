#pragma once

#include <string_view>

namespace termcover {

/// Whether it has the form of a term's id in a database: GO:0008150, R-HSA-109582, WP23, hsa04110.
bool is_accession(std::string_view text);

struct TermLabel {
    std::string_view id;
    std::string_view name;  ///< Empty where there is none.
};

/// The id and the name that a collection packs into a set's first two fields, each in its own way.
TermLabel parse_label(std::string_view label, std::string_view description = {});

/// `description`, unless it is a link or a placeholder.
std::string_view name_in(std::string_view description);

}  // namespace termcover
