#include "terms/term_label.hpp"

#include <algorithm>
#include <array>

#include "text/cells.hpp"

namespace termcover {
namespace {

bool is_letters(std::string_view text) {
    return !text.empty() &&
           std::ranges::all_of(text, [](char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; });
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

/// `description`, unless it is a link or a placeholder.
std::string_view name_in(std::string_view description) {
    const bool is_link =
        description.find("://") != std::string_view::npos && description.find(' ') == std::string_view::npos;
    return is_link || is_missing(description) || parse_number(description) ? std::string_view() : description;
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

std::string_view find_ontology_id(std::string_view text) {
    const auto continues_word = [&](std::size_t i) {
        return i < text.size() && (is_digit(text[i]) || text[i] == '_' || is_letters(text.substr(i, 1)));
    };
    for (std::size_t colon = text.find(':', 2); colon != std::string_view::npos;
         colon = text.find(':', colon + 1)) {
        const std::size_t start = colon - 2;
        const std::string_view prefix = text.substr(start, 2);
        const std::size_t end =
            std::find_if_not(text.begin() + colon + 1, text.end(), is_digit) - text.begin();
        if ((prefix == "GO" || prefix == "HP") && end > colon + 1 && !continues_word(end) &&
            (start == 0 || !continues_word(start - 1))) {
            return text.substr(start, end - start);
        }
    }
    return {};
}

void add_ontology_terms(std::string_view cell, std::vector<TermLabel>& terms) {
    for (std::string_view id = find_ontology_id(cell); !id.empty(); id = find_ontology_id(cell)) {
        std::string_view before = cell.substr(0, id.data() - cell.data());
        cell.remove_prefix(before.size() + id.size());
        std::string_view name;
        if (cell.starts_with('^')) {  // Trinotate: "GO:0005634^cellular_component^nucleus`GO:...".
            name = cell.substr(0, cell.find('`'));
            name.remove_prefix(name.rfind('^') + 1);
            cell.remove_prefix(name.data() + name.size() - cell.data());
        } else if (before.ends_with(" [") ||
                   before.ends_with(" (")) {  // UniProt: "nucleus [GO:0005634]; ...".
            before.remove_suffix(1);
            name = before.substr(std::min(before.find_first_not_of("]);,| "), before.size()));
        }
        terms.push_back({id, trimmed(name)});
    }
}

std::string_view without_kegg_prefix(std::string_view id) {
    return id.starts_with("path:") || id.starts_with("md:") ? id.substr(id.find(':') + 1) : id;
}

bool says_no_term(std::string_view cell) {
    return is_missing_id(cell) || cell == "." || cell == "---NA---" || cell == "no GO terms" ||
           cell == "no IPS match";
}

TermLabel parse_label(std::string_view label, std::string_view description) {
    const std::string_view name = name_in(description);
    if (is_accession(label)) {
        return {label, name};
    }
    // WikiPathways and the Bader lab: name%source%id, and perhaps %species. A name can hold "%" too.
    if (std::ranges::count(label, '%') >= 2) {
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
