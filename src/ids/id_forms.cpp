#include "ids/id_forms.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <array>

#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

template <class Test>
std::size_t skip(std::string_view text, std::size_t start, Test test) {
    while (start < text.size() && test(text[start])) {
        ++start;
    }
    return start;
}

/// The length of the Ensembl id that starts the text, without its version, or 0.
std::size_t ensembl_length(std::string_view text) {
    constexpr std::size_t digit_count = 11;
    if (!text.starts_with("ENS") && !text.starts_with("ens")) {
        return 0;
    }
    const std::size_t letters = skip(text, 0, absl::ascii_isalpha);
    return letters > 3 && skip(text, letters, is_digit) == letters + digit_count ? letters + digit_count : 0;
}

/// The length of the UniProt accession that starts the text, or 0. UniProt's help page on accession numbers
/// gives their form: six or ten characters, of which the second, the sixth and the last are digits.
std::size_t uniprot_length(std::string_view text) {
    const std::size_t length = skip(text, 0, [](char c) { return absl::ascii_isupper(c) || is_digit(c); });
    const bool fits = (length == 6 || length == 10) && !is_digit(text[0]) && is_digit(text[1]) &&
                      is_digit(text[5]) && is_digit(text[length - 1]);
    return fits && ((length == 6 && text[0] >= 'O' && text[0] <= 'Q') || !is_digit(text[2])) ? length : 0;
}

bool is_refseq(std::string_view id) {
    return id.size() > 3 && (id[0] == 'N' || id[0] == 'X') && id[2] == '_' && is_digits(id.substr(3));
}

/// KEGG starts a gene with its organism's code. The prefixes of MGI and HGNC belong to the id, since their
/// numbers are not NCBI's.
bool is_database_prefix(std::string_view prefix) {
    static constexpr std::array names{"geneid",  "ncbi-geneid", "ncbigene", "entrez",
                                      "ensembl", "uniprot",     "uniprotkb"};
    static constexpr std::array own_numbers{"mgi", "hgnc", "rgd", "mim", "omim"};
    const std::string key = lower_case(prefix);
    const auto is_in = [&](const auto& list) { return std::count(list.begin(), list.end(), key) > 0; };
    const bool is_code =
        (prefix.size() == 3 || prefix.size() == 4) && skip(prefix, 0, absl::ascii_islower) == prefix.size();
    return is_in(names) || (is_code && !is_in(own_numbers) && !key.starts_with("chr"));
}

/// A modified residue, such as "S15".
bool is_site(std::string_view text) {
    return text.size() > 1 && std::string_view("STYK").find(text[0]) != nowhere && is_digits(text.substr(1));
}

}  // namespace

std::string_view bare_id(std::string_view id) {
    if (const std::size_t colon = id.find(':'); colon != nowhere && is_database_prefix(id.substr(0, colon))) {
        id.remove_prefix(colon + 1);
    }
    const std::size_t dot = id.rfind('.');
    if (dot == nowhere || dot == 0 || !is_digits(id.substr(dot + 1))) {
        return id;
    }
    // In "AC022400.6" or "SPAC25B8.17", what follows the dot tells genes apart.
    const std::string_view stem = id.substr(0, dot);
    return ensembl_length(stem) == dot || is_refseq(stem) || (is_digits(stem) && id.substr(dot) == ".0")
               ? stem
               : id;
}

std::string loose_key(std::string_view id) {
    return lower_case(bare_id(id));
}

std::vector<std::string_view> group_members(std::string_view id) {
    std::vector<std::string_view> members;
    std::vector<std::string_view> listed;
    std::vector<std::string_view> fields;
    split_genes(id, listed);
    for (const std::string_view one : listed) {
        split_ids(one, one.find("///") != nowhere ? "/" : "|", fields);
        // A FASTA header also has the database's name and the sequence's length among its fields.
        const bool is_header = one.find('|') != nowhere && fields.size() > 2 &&
                               !std::all_of(fields.begin(), fields.end(), is_digits);
        std::copy_if(fields.begin(), fields.end(), std::back_inserter(members), [&](std::string_view field) {
            return field != "sp" && field != "tr" && !(is_header && is_digits(field));
        });
    }
    return members;
}

std::vector<std::string_view> inner_ids(std::string_view id) {
    for (std::size_t start = id.find("ENS"); start != nowhere; start = id.find("ENS", start + 1)) {
        if (const std::size_t length = ensembl_length(id.substr(start))) {
            const std::size_t end = skip(id, start + length, [](char c) { return c == '.' || is_digit(c); });
            std::string_view name = start > 0 ? id.substr(0, start) : id.substr(end);
            name.remove_prefix(std::min(name.find_first_not_of("_-:. ("), name.size()));
            name = name.substr(0, name.find_last_not_of("_-:. ()") + 1);
            return name.empty() || is_digits(name) ? std::vector{id.substr(start, length)}
                                                   : std::vector{id.substr(start, length), name};
        }
    }
    if (const std::size_t length = uniprot_length(id); length > 0 && length + 1 < id.size()) {
        const bool is_isoform = id[length] == '-' && is_digit(id[length + 1]);
        return is_isoform || id[length] == '_' ? std::vector{id.substr(0, length)}
                                               : std::vector<std::string_view>();
    }
    if (const std::size_t open = id.find(" (");
        open != nowhere && id.ends_with(')') && is_digits(id.substr(open + 2, id.size() - open - 3))) {
        return {id.substr(open + 2, id.size() - open - 3), id.substr(0, open)};
    }
    if (const std::size_t mark = id.rfind('_'); mark != nowhere && is_site(id.substr(mark + 1))) {
        return {id.substr(0, mark)};
    }
    return {};
}

bool is_rounded_number(std::string_view id) {
    const std::size_t plus = id.find('+');
    return plus != nowhere && plus > 1 && absl::ascii_tolower(id[plus - 1]) == 'e' && parse_number(id);
}

bool looks_like_symbol(std::string_view id) {
    const auto both_digits = [](char c, char) { return is_digit(c); };
    return !id.empty() && absl::ascii_isalpha(id[0]) && id.find_first_of("_:") == nowhere &&
           uniprot_length(id) == 0 && std::search_n(id.begin(), id.end(), 5, '0', both_digits) == id.end();
}

std::string_view ensembl_organism(std::string_view id) {
    // Ensembl keeps the ids of FlyBase and WormBase for those organisms' genes.
    for (const std::string_view borrowed : {"FBgn", "WBGene"}) {
        if (id.starts_with(borrowed)) {
            return borrowed;
        }
    }
    const bool is_ensembl = id.starts_with("ENS") && ensembl_length(id) > 0;
    return id.substr(0, is_ensembl ? skip(id, 0, absl::ascii_isalpha) - 1 : 0);
}

Casing casing_of(std::string_view id) {
    if (id.empty() || !absl::ascii_isupper(id[0])) {
        return Casing::other;
    }
    if (std::none_of(id.begin(), id.end(), absl::ascii_islower)) {
        return Casing::capitals;
    }
    return std::none_of(id.begin() + 1, id.end(), absl::ascii_isupper) ? Casing::capitalised : Casing::other;
}

}  // namespace termcover
