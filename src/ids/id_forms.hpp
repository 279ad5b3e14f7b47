#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The ways in which one id can be written.

namespace termcover {

/// Without an Ensembl or RefSeq version, a database's prefix as in "hsa:5001", or the ".0" that pandas adds.
std::string_view bare_id(std::string_view id);

/// Equal for ids that differ only in letter case and in what `bare_id` removes.
std::string loose_key(std::string_view id);

/// The members of a group such as "A;B", "A///B" or "sp|P12345|NAME". Any other id is its own only member.
std::vector<std::string_view> group_members(std::string_view id);

/// The ids inside a compound such as "ENSG00000141510_TP53", "P04637-2" or "TP53_S15", the surest first.
std::vector<std::string_view> inner_ids(std::string_view id);

/// Whether it is a number such as 1.01E+08, which a spreadsheet has made of a long id.
bool is_rounded_number(std::string_view id);

/// Whether it reads as a gene's name, and not as a database's accession.
bool looks_like_symbol(std::string_view id);

/// The part of an Ensembl id that names the organism: "ENS" for human, "ENSMUS" for mouse. It is empty for
/// any other id.
std::string_view ensembl_organism(std::string_view id);

/// Human symbols are in capitals (GNAI3), and those of mouse and rat are capitalised (Gnai3).
enum class Casing : std::uint8_t { capitals, capitalised, other };

Casing casing_of(std::string_view id);

inline bool are_of_two_species(Casing a, Casing b) {
    return a != b && a != Casing::other && b != Casing::other;
}

}  // namespace termcover
