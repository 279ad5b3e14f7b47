#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <set>

#include "core/index_sorter.hpp"
#include "termcover/core/error.hpp"
#include "terms/ontology.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// By term, those that pass their genes to it.
using Children = std::vector<std::vector<std::uint32_t>>;

/// Names the terms of one cycle. A term that was never finished has a child that was not either, so following
/// such children must come back to some term.
InputError cycle_error(const Ontology& ontology, const Children& children,
                       const std::vector<std::size_t>& waiting) {
    const auto waits = [&](std::uint32_t term) { return waiting[term] > 0; };
    const auto down = [&](std::size_t term) { return *std::ranges::find_if(children[term], waits); };
    std::size_t start = std::ranges::find_if(waiting, [](std::size_t n) { return n > 0; }) - waiting.begin();
    for (std::vector<bool> seen(waiting.size()); !seen[start]; start = down(start)) {
        seen[start] = true;
    }
    std::vector<std::string> cycle{ontology.terms[start].id};
    for (std::size_t term = down(start); term != start; term = down(term)) {
        cycle.push_back(ontology.terms[term].id);
    }
    return {ontology.file.path, ontology.terms[start].line,
            fmt::format("the terms {} form a cycle; use a release with no cycles, such as go-basic.obo",
                        quoted_list(cycle))};
}

/// Visits the terms from the leaves up, so that each takes its children's finished sets.
void pass_up(const Ontology& ontology, std::size_t gene_count, std::vector<std::vector<GeneIndex>>& genes) {
    assert(genes.size() == ontology.terms.size());
    Children children(genes.size());
    std::vector<std::size_t> waiting(genes.size());
    for (std::uint32_t term = 0; term < genes.size(); ++term) {
        for (const std::uint32_t heir : ontology.terms[term].heirs) {
            children[heir].push_back(term);
            ++waiting[heir];
        }
    }
    std::vector<std::uint32_t> ready;
    for (std::uint32_t term = 0; term < genes.size(); ++term) {
        if (waiting[term] == 0) {
            ready.push_back(term);
        }
    }
    IndexSorter sorter(gene_count);
    std::vector<GeneIndex> pooled;
    for (std::size_t next = 0; next < ready.size(); ++next) {
        const std::uint32_t term = ready[next];
        pooled = genes[term];
        for (const std::uint32_t child : children[term]) {
            pooled.insert(pooled.end(), genes[child].begin(), genes[child].end());
        }
        sorter.sort_unique(pooled);
        genes[term] = pooled;
        for (const std::uint32_t heir : ontology.terms[term].heirs) {
            if (--waiting[heir] == 0) {
                ready.push_back(heir);
            }
        }
    }
    if (ready.size() < genes.size()) {
        throw cycle_error(ontology, children, waiting);
    }
}

std::string prefix_of(const std::string& id) {
    return id.substr(0, id.find(':') + 1);
}

std::set<std::string> wanted_namespaces(const Ontology& ontology,
                                        const std::vector<std::string>& namespaces) {
    std::set<std::string> wanted;
    for (const std::string& name : namespaces) {
        const std::string key = *wanted.insert(namespace_key(name)).first;
        const auto is_in = [&](const OntologyTerm& term) { return namespace_key(term.name_space) == key; };
        if (std::ranges::none_of(ontology.terms, is_in)) {
            throw InputError(
                ontology.file.path,
                fmt::format("has no namespace \"{}\" (key \"namespaces\"); those of GO are BP, MF and CC",
                            name));
        }
    }
    return wanted;
}

}  // namespace

std::string namespace_key(std::string_view name) {
    std::string key = name_key(name);
    if (key == "p" || key == "process" || key == "biologicalprocess") {
        return "bp";
    }
    if (key == "f" || key == "function" || key == "molecularfunction") {
        return "mf";
    }
    return key == "c" || key == "component" || key == "cellularcomponent" ? "cc" : key;
}

void propagate(const Ontology& ontology, const std::vector<std::string>& namespaces, RawTerms& terms) {
    const std::set<std::string> wanted = wanted_namespaces(ontology, namespaces);
    std::vector<std::vector<GeneIndex>> genes(ontology.terms.size());
    std::set<std::string> prefixes;
    std::vector<std::string> unknown;
    for (const RawTerm& term : terms.terms) {
        if (const auto number = ontology.ids.find(term.id)) {
            const std::uint32_t own = ontology.term_of[*number];
            genes[own].insert(genes[own].end(), term.genes.begin(), term.genes.end());
            prefixes.insert(prefix_of(ontology.terms[own].id));
        } else {
            unknown.push_back(term.id);
        }
    }
    if (!unknown.empty()) {
        std::sort(unknown.begin(), unknown.end());
        const std::string message = fmt::format(
            "{} of its {} terms are not in {}: {}", fmt::group_digits(unknown.size()),
            fmt::group_digits(terms.terms.size()),
            std::filesystem::path(ontology.file.path).filename().string(), quoted_list(unknown, 3));
        if (prefixes.empty()) {
            throw InputError(terms.file, message + "; give the ontology that these terms come from");
        }
        terms.note(message + "; they are left out");
        terms.count_removed("not in the ontology", unknown.size());
    }
    pass_up(ontology, terms.genes.size(), genes);
    terms.terms.clear();
    std::vector<std::string> dropped;
    std::vector<std::string> replaced;
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const OntologyTerm& term = ontology.terms[i];
        if (genes[i].empty()) {
            continue;
        }
        if (term.obsolete) {
            (term.heirs.empty() ? dropped : replaced).push_back(term.id);
        } else if (!prefixes.contains(prefix_of(term.id))) {
            terms.count_removed("imported from another ontology", 1);
        } else if (!wanted.empty() && !wanted.contains(namespace_key(term.name_space))) {
            terms.count_removed("namespace", 1);
        } else {
            terms.terms.push_back({term.id, term.name, 0, std::move(genes[i])});
        }
    }
    terms.count_removed("obsolete", dropped.size());
    if (!dropped.empty()) {
        terms.note("these terms are obsolete and have no replacement, so they are left out: " +
                   quoted_list(dropped, 50));
    }
    if (!replaced.empty()) {
        terms.note("these terms are obsolete, so their genes went to the terms that replace them: " +
                   quoted_list(replaced));
    }
    terms.files.push_back(ontology.file);
    if (!ontology.release.empty()) {
        terms.releases.insert(terms.releases.begin(), ontology.release);
    }
}

}  // namespace termcover
