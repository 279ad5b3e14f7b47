#include "terms/term_label.hpp"

#include <algorithm>
#include <array>

#include "text/cells.hpp"

namespace termcover {
namespace {

bool is_letters(std::string_view text) {
    return !text.empty() &&
           std::all_of(text.begin(), text.end(), [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; });
}

/// Enrichr puts the species between the name and the id.
std::string_view without_species(std::string_view name) {
    for (const std::string_view species : {"Homo sapiens", "Mus musculus"}) {
        if (name.size() > species.size() + 1 && name.ends_with(species)) {
            name.remove_suffix(species.size() + 1);
        }
    }
    return trimmed(name);
}

}  // namespace

bool is_accession(std::string_view text) {
    const std::size_t digits_start = text.find_last_not_of("0123456789") + 1;
    const std::string_view prefix = text.substr(0, digits_start);
    const std::size_t digits = text.size() - digits_start;
    if (prefix.empty() || digits == 0) {
        return false;
    }
    if (const std::size_t colon = prefix.find(':'); colon != std::string_view::npos) {
        return is_letters(prefix.substr(0, colon)) && prefix.find_first_of(" ,;|/") == std::string_view::npos;
    }
    const bool is_reactome = prefix.size() == 6 && prefix.starts_with("R-") && prefix.ends_with('-');
    const bool is_kegg =
        digits == 5 && (prefix == "K" || prefix == "M" ||
                        (prefix.size() <= 4 && is_letters(prefix) && prefix == lower_case(prefix)));
    return is_reactome || is_kegg || prefix == "WP" || prefix == "REACT_" || prefix == "IPR" ||
           (prefix == "PF" && digits == 5);
}

std::string_view name_in(std::string_view description) {
    const bool is_link =
        description.find("://") != std::string_view::npos && description.find(' ') == std::string_view::npos;
    return is_link || is_missing(description) || parse_number(description) ? std::string_view() : description;
}

TermLabel parse_label(std::string_view label, std::string_view description) {
    const std::string_view name = name_in(description);
    if (is_accession(label)) {
        return {label, name};
    }
    // WikiPathways and the Bader lab: name%source%id, and perhaps %species. A name can hold "%" too.
    if (std::count(label.begin(), label.end(), '%') >= 2) {
        std::string_view rest = label;
        std::array<std::string_view, 3> last;
        for (std::string_view& part : last) {
            const std::size_t mark = rest.rfind('%');
            part = trimmed(rest.substr(mark + 1));
            rest = rest.substr(0, mark == std::string_view::npos ? 0 : mark);
        }
        const bool has_species = !rest.empty() && is_accession(last[1]);
        const std::string_view id = last[has_species ? 1 : 0];
        const std::string_view title =
            has_species ? rest : label.substr(0, last[2].data() + last[2].size() - label.data());
        if (!id.empty() && label.find("% ") == std::string_view::npos) {
            return {id, name.empty() ? trimmed(title) : name};
        }
    }
    // Reactome: the name, then the id.
    if (is_accession(description)) {
        return {description, label};
    }
    // Enrichr: "name (id)", "name id" or "name_species_id".
    const bool bracketed = label.ends_with(')');
    const std::size_t mark = label.find_last_of(bracketed ? "(" : " _");
    if (name.empty() && mark != std::string_view::npos && mark > 0) {
        const std::string_view id = label.substr(mark + 1, label.size() - mark - (bracketed ? 2 : 1));
        const std::string_view title = trimmed(label.substr(0, mark));
        if (is_accession(id) && (label[mark] != '_' || label.find(' ') != std::string_view::npos)) {
            return {id, without_species(title)};
        }
    }
    return {label, name};
}

}  // namespace termcover
