#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "termcover/core/error.hpp"
#include "terms/ontology.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

std::string_view take_word(std::string_view& text) {
    const auto ends_word = [](char c) { return c == ' ' || c == '\t' || c == '!' || c == '{'; };
    const std::string_view word = text.substr(0, std::ranges::find_if(text, ends_word) - text.begin());
    text = trimmed(text.substr(word.size()));
    return word;
}

/// A value without its escapes, trailing {modifiers} and comment. Chemical names have braces too, so only
/// those that hold "=" count as modifiers.
std::string plain_text(std::string_view value) {
    value = trimmed(value.substr(0, value.find(" !")));
    const std::size_t brace = value.rfind(" {", value.find("=\""));
    if (value.ends_with('}') && value.find('=', brace) != std::string_view::npos) {
        value = trimmed(value.substr(0, brace));
    }
    std::string text;
    for (std::size_t mark = 0; (mark = value.find('\\')) < value.size() - 1 && !value.empty();
         value.remove_prefix(mark + 2)) {
        const char escaped = value[mark + 1];
        text.append(value.substr(0, mark)) +=
            escaped == 'W' || escaped == 'n' || escaped == 't' ? ' ' : escaped;
    }
    return text += value;
}

/// An edge with a "general class inclusion" holds only in some context, such as one taxon.
bool holds_always(std::string_view value) {
    return value.substr(0, value.find(" !")).find("gci_relation") == std::string_view::npos;
}

struct Stanza {
    OntologyTerm term;
    std::vector<std::string> parents;
    std::vector<std::string> replacements;
    std::vector<std::string> alternatives;
};

bool is_followed(std::string_view relation, bool regulates) {
    return relation == "part_of" || relation == "BFO:0000050" ||
           (regulates && (relation == "regulates" || relation == "positively_regulates" ||
                          relation == "negatively_regulates" || relation == "RO:0002211" ||
                          relation == "RO:0002212" || relation == "RO:0002213"));
}

void read_tag(std::string_view tag, std::string_view value, bool regulates, Stanza& stanza) {
    if (tag == "id") {
        stanza.term.id = take_word(value);
    } else if (tag == "name") {
        stanza.term.name = plain_text(value);
    } else if (tag == "namespace") {
        stanza.term.name_space = take_word(value);
    } else if (tag == "is_a" && holds_always(value)) {
        stanza.parents.emplace_back(take_word(value));
    } else if (tag == "relationship" && is_followed(take_word(value), regulates) && holds_always(value)) {
        // "A process is part of some process" is no cycle: it only says that parts are of the same kind.
        if (const std::string_view whole = take_word(value); whole != stanza.term.id) {
            stanza.parents.emplace_back(whole);
        }
    } else if (tag == "alt_id") {
        stanza.alternatives.emplace_back(take_word(value));
    } else if (tag == "replaced_by") {
        stanza.replacements.emplace_back(take_word(value));
    } else if (tag == "is_obsolete") {
        stanza.term.obsolete = take_word(value) == "true";
    }
}

/// The tags above the first stanza.
struct Header {
    std::string default_namespace;
    std::string ontology;
    std::string version;

    void read_tag(std::string_view tag, std::string_view value) {
        if (tag == "default-namespace") {
            default_namespace = value;
        } else if (tag == "ontology") {
            ontology = value;
        } else if (tag == "data-version") {
            // GO writes "releases/2024-01-17", and its subsets add their own path after the date.
            constexpr std::string_view folder = "releases/";
            const std::size_t start = value.find(folder);
            value.remove_prefix(start == std::string_view::npos ? 0 : start + folder.size());
            version = start == std::string_view::npos ? value : value.substr(0, value.find('/'));
        }
    }

    std::string release(const std::string& stem) const {
        const bool is_go =
            ontology == "go" || ontology.starts_with("go/") || default_namespace == "gene_ontology";
        return version.empty() ? "" : fmt::format("{} release {}", is_go ? "Gene Ontology" : stem, version);
    }
};

std::vector<Stanza> read_stanzas(TableReader& lines, bool regulates, Header& header) {
    std::vector<Stanza> stanzas;
    bool in_term = false;
    lines.for_each_row([&](const Row& row) {
        const std::string_view line = row[0];
        if (line.starts_with('[')) {
            in_term = line.starts_with("[Term]");
            if (in_term) {
                stanzas.push_back({{.name_space = header.default_namespace, .line = row.line}});
            }
        } else if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
            const std::string_view value = trimmed(line.substr(colon + 1));
            if (in_term) {
                read_tag(line.substr(0, colon), value, regulates, stanzas.back());
            } else {
                header.read_tag(line.substr(0, colon), value);
            }
        }
    });
    return stanzas;
}

/// Numbers the terms, and then their alternative ids. Returns each stanza's term.
std::vector<std::uint32_t> add_terms(const std::string& file, std::vector<Stanza>& stanzas,
                                     Ontology& ontology) {
    std::vector<std::uint32_t> term_of_stanza;
    for (Stanza& stanza : stanzas) {
        if (stanza.term.id.empty()) {
            throw InputError(file, stanza.term.line, "this [Term] has no id; is the file whole?");
        }
        // The format lets several stanzas describe one term.
        const std::uint32_t term = term_of_stanza.emplace_back(ontology.ids.add(stanza.term.id));
        if (term == ontology.terms.size()) {
            ontology.terms.push_back(std::move(stanza.term));
            ontology.term_of.push_back(term);
        }
    }
    for (std::size_t i = 0; i < stanzas.size(); ++i) {
        for (const std::string& id : stanzas[i].alternatives) {
            const std::uint32_t number = ontology.ids.add(id);
            if (number == ontology.term_of.size()) {
                ontology.term_of.push_back(term_of_stanza[i]);
            } else if (ontology.terms[ontology.term_of[number]].obsolete) {
                ontology.term_of[number] = term_of_stanza[i];
            }
        }
    }
    assert(ontology.term_of.size() == ontology.ids.size());
    return term_of_stanza;
}

}  // namespace

Ontology read_obo(const std::string& file, const Sources& tables, bool regulates) {
    TableReader lines = tables.open(file, {.whole_lines = true});
    Header header;
    std::vector<Stanza> stanzas = read_stanzas(lines, regulates, header);
    if (stanzas.empty()) {
        throw InputError(file, "has no [Term]; an ontology must be in OBO format, such as go-basic.obo");
    }
    Ontology ontology{.file = lines.record(), .release = header.release(lines.stem())};
    const std::vector<std::uint32_t> term_of_stanza = add_terms(file, stanzas, ontology);
    for (std::size_t i = 0; i < stanzas.size(); ++i) {
        OntologyTerm& term = ontology.terms[term_of_stanza[i]];
        for (const std::string& id : term.obsolete ? stanzas[i].replacements : stanzas[i].parents) {
            // A subset may name parents that it leaves out.
            if (const auto number = ontology.ids.find(id)) {
                term.heirs.push_back(ontology.term_of[*number]);
            }
        }
    }
    return ontology;
}

}  // namespace termcover
