#include "ids/gene_finder.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

using Way = FoundGenes::Way;

FoundGenes from_answer(const IdMap& map, const IdMap::Answer& answer) {
    if (answer.genes.empty()) {
        return {.failure = answer.ambiguous ? DropReason::ambiguous : DropReason::not_annotated};
    }
    return {.genes = answer.genes,
            .way = Way::mapped,
            .route = answer.kind->name,
            .map = &map,
            .of_other_species = answer.of_other_species};
}

}  // namespace

GeneFinder::GeneFinder(const TermCollection& collection)
    : genes_(std::make_shared<IdMatcher>(collection.genes)) {
    for (const std::string& gene : collection.genes) {
        if (const std::string_view organism = ensembl_organism(gene); !organism.empty()) {
            ensembl_organisms_.emplace(organism);
        }
    }
    if (collection.aliases.empty()) {
        return;
    }
    auto map = std::make_shared<IdMap>();
    map->name = "the annotation file";
    map->kinds = {{"database id"}, {"synonym", true}};
    for (const GeneAlias& alias : collection.aliases) {
        map->add(alias.alias, alias.is_synonym ? 1 : 0, alias.gene);
    }
    add_map(std::move(map));
}

void GeneFinder::add_map(std::shared_ptr<const IdMap> map) {
    ensembl_organisms_.insert(map->ensembl_organisms.begin(), map->ensembl_organisms.end());
    maps_.insert(maps_.begin(), std::move(map));
}

FoundGenes GeneFinder::find_whole(std::string_view id) const {
    const IdMatcher::Match match = genes_->match(id);
    if (match.exact) {
        return {.genes = {GeneIndex(*match.target)}, .way = Way::exact};
    }
    std::optional<FoundGenes> current;
    bool as_spelled = false;
    for (auto map = maps_.begin(); map != maps_.end() && (!current || current->genes.empty()); ++map) {
        if (const auto answer = (*map)->find(id, false)) {
            current = from_answer(**map, *answer);
            as_spelled = answer->as_spelled;
        }
    }
    // A map that has the id in this very spelling knows better: it may name an orthologue, or a gene that
    // differs from one of the terms' only in letter case, as the fly's dl does from Dl.
    if (match.target && !as_spelled) {
        const std::string& gene = (*genes_)[*match.target];
        return {.genes = {GeneIndex(*match.target)},
                .way = Way::respelled,
                .route = bare_id(id) == bare_id(gene) ? "version or prefix" : "letter case",
                .of_other_species = are_of_two_species(casing_of(id), casing_of(gene))};
    }
    if (current || match.ambiguous) {
        return current.value_or(FoundGenes{.failure = DropReason::ambiguous});
    }
    for (const auto& map : maps_) {
        if (const auto answer = map->find(id, true)) {
            return from_answer(*map, *answer);
        }
    }
    return {.failure = is_date(id)             ? DropReason::date
                       : is_rounded_number(id) ? DropReason::rounded
                                               : DropReason::not_annotated};
}

FoundGenes GeneFinder::find_member(std::string_view id) const {
    FoundGenes whole = find_whole(id);
    if (whole.genes.empty()) {
        for (const std::string_view inner : inner_ids(id)) {
            if (FoundGenes found = find_whole(inner); !found.genes.empty()) {
                found.way = Way::taken_apart;
                found.route = found.map != nullptr ? found.route : "part of the id";
                return found;
            }
        }
    }
    return whole;
}

FoundGenes GeneFinder::find(std::string_view id) const {
    if (id.find_first_of(";,|/") == std::string_view::npos) {
        return find_member(id);
    }
    FoundGenes group = find_whole(id);
    if (!group.genes.empty() || group.failure != DropReason::not_annotated) {
        return group;
    }
    for (const std::string_view member : group_members(id)) {
        if (const FoundGenes found = find_member(member); !found.genes.empty()) {
            group.genes.insert(group.genes.end(), found.genes.begin(), found.genes.end());
            group.way = Way::taken_apart;
            group.route = found.map != nullptr ? found.route : "part of the id";
            group.map = found.map;
            group.of_other_species = found.of_other_species;
        }
    }
    std::sort(group.genes.begin(), group.genes.end());
    group.genes.erase(std::unique(group.genes.begin(), group.genes.end()), group.genes.end());
    return group;
}

std::string_view GeneFinder::symbol(GeneIndex gene) const {
    for (const auto& map : maps_) {
        if (gene < map->symbols.size() && !map->symbols[gene].empty()) {
            return map->symbols[gene];
        }
    }
    return {};
}

GeneFinder finder_of(const TermCollection& collection) {
    return collection.finder ? *collection.finder : GeneFinder(collection);
}

}  // namespace termcover
