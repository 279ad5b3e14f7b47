#include <algorithm>

#include "formats/text_stream.hpp"
#include "termcover/core/error.hpp"
#include "terms/ontology.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t!{"));
    text = trimmed(text.substr(word.size()));
    return word;
}

/// Without its escapes and the comment after it.
std::string plain_text(std::string_view value) {
    std::string text;
    for (std::size_t i = 0; i < value.size() && !value.substr(i).starts_with(" !"); ++i) {
        i += value[i] == '\\' && i + 1 < value.size() ? 1 : 0;
        text += value[i];
    }
    return std::string(trimmed(text));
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
    } else if (tag == "is_a") {
        stanza.parents.emplace_back(take_word(value));
    } else if (tag == "relationship" && is_followed(take_word(value), regulates)) {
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

std::vector<Stanza> read_stanzas(TextStream& stream, bool regulates) {
    std::vector<Stanza> stanzas;
    std::string default_namespace;
    bool in_term = false;
    std::size_t number = 0;
    for (std::string block; stream.append_lines(block); block.clear()) {
        for (std::string_view rest = block; !rest.empty();) {
            const std::size_t end = rest.find('\n');
            const std::string_view line = trimmed(rest.substr(0, end));
            rest.remove_prefix(end + 1);
            ++number;
            const std::size_t colon = line.find(':');
            if (line.starts_with('[')) {
                in_term = line.starts_with("[Term]");
                if (in_term) {
                    stanzas.push_back({{.name_space = default_namespace, .line = number}});
                }
            } else if (colon != std::string_view::npos && in_term) {
                read_tag(line.substr(0, colon), trimmed(line.substr(colon + 1)), regulates, stanzas.back());
            } else if (line.starts_with("default-namespace:")) {
                default_namespace = trimmed(line.substr(colon + 1));
            }
        }
    }
    return stanzas;
}

/// Numbers the terms, and then their alternative ids. Returns each stanza's term.
std::vector<std::uint32_t> add_terms(const std::filesystem::path& file, std::vector<Stanza>& stanzas,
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
    return term_of_stanza;
}

}  // namespace

Ontology read_obo(const std::filesystem::path& file, bool regulates) {
    TextStream stream(file);
    std::vector<Stanza> stanzas = read_stanzas(stream, regulates);
    if (stanzas.empty()) {
        throw InputError(file, "has no [Term]; an ontology must be in OBO format, such as go-basic.obo");
    }
    Ontology ontology{.file = stream.record()};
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
