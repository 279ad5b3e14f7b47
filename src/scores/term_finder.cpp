#include "scores/term_finder.hpp"

#include <algorithm>
#include <vector>

#include "terms/term_label.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// MSigDB writes "DNA-templated transcription" as "DNA_TEMPLATED_TRANSCRIPTION".
std::string loose_name(std::string_view name) {
    std::string key = lower_case(name);
    std::erase_if(key, [](char c) { return std::string_view(" _-,'/()").find(c) != std::string_view::npos; });
    return key;
}

/// What the label may be without a tool's decoration.
std::vector<std::string_view> undecorated(std::string_view label) {
    std::vector<std::string_view> forms;
    // GOATOOLS indents an id by its depth, with dots.
    if (const std::size_t start = label.find_first_not_of('.');
        start != 0 && start != std::string_view::npos) {
        forms.push_back(label.substr(start));
    }
    // GSEApy writes LIBRARY__TERM.
    if (const std::size_t mark = label.find("__"); mark != std::string_view::npos) {
        forms.push_back(label.substr(mark + 2));
    }
    // DAVID writes ID~NAME.
    if (const std::size_t mark = label.find('~'); mark != std::string_view::npos) {
        forms.push_back(label.substr(0, mark));
    }
    // g:Profiler puts a database before its ids, and MSigDB an ontology before its names.
    for (const std::string_view prefix : {"REAC:", "WP:", "GOBP_", "GOCC_", "GOMF_", "GO_", "REACTOME_"}) {
        if (label.starts_with(prefix)) {
            forms.push_back(label.substr(prefix.size()));
        }
    }
    return forms;
}

}  // namespace

TermFinder::TermFinder(const TermCollection& collection) : collection_(collection) {
    for (TermIndex term{0}; term < collection.terms.size(); ++term) {
        const auto add = [term](auto& terms, std::string key) {
            if (const auto [entry, is_new] = terms.try_emplace(std::move(key), term); !is_new) {
                entry->second.reset();
            }
        };
        add(by_loose_id_, lower_case(collection.terms[term].id));
        add(by_loose_name_, loose_name(collection.terms[term].name));
    }
}

TermMatch TermFinder::find(std::string_view label) const {
    if (const TermMatch match = find_plain(label); match.term || match.ambiguous) {
        return match;
    }
    for (const std::string_view form : undecorated(label)) {
        if (const TermMatch match = find_plain(form); match.term || match.ambiguous) {
            return {.term = match.term, .ambiguous = match.ambiguous};
        }
    }
    return {};
}

TermMatch TermFinder::find_plain(std::string_view label) const {
    const std::vector<Term>& terms = collection_.terms;
    for (const std::string_view id : {label, parse_label(label).id}) {
        const auto found = std::ranges::lower_bound(terms, id, std::less{}, &Term::id);
        if (found != terms.end() && found->id == id) {
            return {.term = TermIndex(found - terms.begin()), .exact = true};
        }
        if (const auto loose = by_loose_id_.find(lower_case(id)); loose != by_loose_id_.end()) {
            return {.term = loose->second, .ambiguous = !loose->second};
        }
    }
    const auto named = by_loose_name_.find(loose_name(label));
    if (named == by_loose_name_.end()) {
        return {};
    }
    const std::optional<TermIndex> term = named->second;
    return {.term = term, .exact = term && terms[*term].name == label, .ambiguous = !term};
}

}  // namespace termcover
