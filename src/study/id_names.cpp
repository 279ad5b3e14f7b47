#include "study/id_names.hpp"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "core/distinct.hpp"
#include "core/in_parallel.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using Way = FoundGenes::Way;

std::vector<Match> distinct_ids(const IdList& list) {
    std::vector<std::pair<std::string_view, std::size_t>> ids;
    ids.reserve(list.ids.size());
    for (std::size_t i = 0; i < list.ids.size(); ++i) {
        ids.emplace_back(clean_id(list.ids[i]), i < list.lines.size() ? list.lines[i] : 0);
    }
    if (!std::is_sorted(ids.begin(), ids.end())) {
        std::sort(ids.begin(), ids.end());
    }
    std::vector<Match> matches;
    matches.reserve(ids.size());
    for (const auto& [id, line] : ids) {
        if (!id.empty() && (matches.empty() || matches.back().id != id)) {
            matches.push_back({id, line});
        }
    }
    return matches;
}

/// A list that has both `Dl` and `dl` shows that they are two genes, so neither may pass for the other.
void refuse_case_twins(std::vector<Match>& matches) {
    if (std::none_of(matches.begin(), matches.end(), std::mem_fn(&Match::respelled))) {
        return;
    }
    IdPool lower;
    std::vector<std::uint32_t> keys;
    std::vector<std::size_t> counts(matches.size());
    for (const Match& match : matches) {
        ++counts[keys.emplace_back(lower.add(lower_case(match.id)))];
    }
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (matches[i].respelled && counts[keys[i]] > 1) {
            matches[i] = {matches[i].id, matches[i].line, std::nullopt, DropReason::ambiguous};
        }
    }
}

/// Sorts the name's genes and joins `labels` into its label, which leaves them empty for the next name.
void finish(IdName& name, std::vector<std::string>& labels) {
    std::sort(name.genes.begin(), name.genes.end());
    name.genes.erase(std::unique(name.genes.begin(), name.genes.end()), name.genes.end());
    assert(!name.is_annotated || !name.genes.empty());
    labels = distinct(std::move(labels));
    name.label = labels.empty() ? name.id : absl::StrJoin(labels, ";");
    labels.clear();
}

}  // namespace

IdNames::IdNames(const GeneFinder& finder, std::span<const Observation> observations, bool complete,
                 Universe universe)
    : finder_(finder), complete_(complete), gene_count_(finder.genes().size()) {
    if (!observations.empty()) {
        observe(observations, universe);
    }
    names_.reserve(names_.size() + (complete ? 0 : finder.genes().size()));
    for (GeneIndex gene(0); !complete && gene < finder.genes().size(); ++gene) {
        const std::string& id = finder.genes()[gene];
        const std::string_view symbol = finder.symbol(gene);
        names_.push_back({.id = id, .genes = {gene}, .label = symbol.empty() ? id : std::string(symbol)});
    }
}

FoundGenes IdNames::translate(std::string_view id) {
    FoundGenes found = finder_.find(id);
    if (found.way != Way::none && found.way != Way::exact) {
        const auto spell = [&](std::string* text, GeneIndex gene) { text->append(finder_.genes()[gene]); };
        translations_.push_back(
            {std::string(id), absl::StrJoin(found.genes, ";", spell), std::string(found.route)});
    }
    if (found.map != nullptr) {
        ++routes_[found.map->name][std::string(found.route)];
    }
    return found;
}

/// A label keeps the user's spelling, unless that is an accession or an older name.
void IdNames::add_genes(std::string_view spelling, const FoundGenes& found, IdName& name,
                        std::vector<std::string>& labels) const {
    if (found.genes.empty()) {
        name.failure = found.failure == DropReason::not_annotated ? name.failure : found.failure;
        labels.emplace_back(spelling);
    }
    for (const GeneIndex gene : found.genes) {
        const std::string_view symbol = finder_.symbol(gene);
        labels.emplace_back(!symbol.empty()               ? symbol
                            : found.way == Way::respelled ? spelling
                                                          : finder_.genes()[gene]);
        name.genes.push_back(gene);
        name.is_annotated = true;
    }
    name.respelled = name.respelled || found.way == Way::respelled;
    name.of_other_species = name.of_other_species || found.of_other_species;
}

void IdNames::observe(std::span<const Observation> observations, Universe universe) {
    IdPool entities;
    IdPool spellings;
    std::vector<std::vector<std::uint32_t>> spellings_of;
    bool is_plain_list = complete_;
    for (const Observation& observation : observations) {
        assert(observation.entities.ids.size() == observation.genes.size());
        for (std::size_t row = 0; row < observation.genes.size(); ++row) {
            const std::uint32_t entity = entities.add(clean_id(observation.entities.ids[row]));
            spellings_of.resize(entities.size());
            for (const std::string& gene : observation.genes[row]) {
                spellings_of[entity].push_back(spellings.add(clean_id(gene)));
                is_plain_list = is_plain_list && entities[entity].find(gene) != std::string::npos;
            }
        }
    }
    std::vector<FoundGenes> found(spellings.size());
    std::vector<std::optional<GeneIndex>> own_gene(spellings.size());
    for (const std::uint32_t spelling : spellings.sorted()) {
        found[spelling] = translate(spellings[spelling]);
        if (universe == Universe::observed && found[spelling].genes.empty() && !spellings[spelling].empty()) {
            own_gene[spelling] = GeneIndex(gene_count_++);
        }
    }
    std::vector<std::string> ids;
    std::vector<std::string> labels;
    ids.reserve(entities.size());
    names_.reserve(entities.size() + (complete_ ? 0 : gene_count_));
    translations_.reserve(translations_.size() + entities.size());
    for (const std::uint32_t entity : entities.sorted()) {
        IdName& name = names_.emplace_back(IdName{
            .id = ids.emplace_back(entities[entity]), .kind = IdName::Kind::observed, .is_annotated = false});
        for (const std::uint32_t spelling : spellings_of[entity]) {
            add_genes(spellings[spelling], found[spelling], name, labels);
            if (own_gene[spelling]) {
                name.genes.push_back(*own_gene[spelling]);
            }
        }
        // Where its symbols are missing, damaged or too new, its own id may still lead to its genes.
        const std::size_t translated = translations_.size();
        if (!name.is_annotated && !spellings.find(name.id) &&
            (!complete_ || finder_.find(name.id).map != nullptr)) {
            if (const FoundGenes by_id = translate(name.id); !by_id.genes.empty()) {
                name.genes.clear();
                labels.clear();
                add_genes(name.id, by_id, name, labels);
            }
        }
        finish(name, labels);
        if (translations_.size() == translated && name.label != name.id && !spellings.find(name.id)) {
            translations_.push_back({name.id, name.label, complete_ ? "observed" : "its row"});
        }
        if (is_plain_list && name.is_annotated) {
            observed_by_genes_.try_emplace(name.genes, names_.size() - 1);
        }
    }
    observed_.emplace(ids);
}

void IdNames::match_by_spelling(Match& match) const {
    if (observed_ && complete_) {
        const IdMatcher::Match found = observed_->match(match.id);
        match.name = found.target;
        match.respelled = found.target && !found.exact;
        match.failure = found.ambiguous ? DropReason::ambiguous : match.failure;
    } else if (const auto entity = observed_ ? observed_->exact(match.id) : std::nullopt) {
        match.name = entity;
    } else if (const auto gene = finder_.genes().exact(match.id)) {
        match.name = (observed_ ? observed_->size() : 0) + *gene;
    }
}

void IdNames::match_by_genes(Match& match) {
    if (complete_) {
        for (const std::string_view inner : inner_ids(match.id)) {
            match.name = match.name ? match.name : observed_->exact(inner);
        }
        if (!match.name && !observed_by_genes_.empty()) {
            match.name = find_by_genes(observed_by_genes_, translate(match.id).genes);
        }
        match.failure = is_date(match.id)             ? DropReason::date
                        : is_rounded_number(match.id) ? DropReason::rounded
                                                      : DropReason::not_observed;
        return;
    }
    const FoundGenes found = translate(match.id);
    match.name = names_.size();
    match.respelled = found.way == Way::respelled;
    IdName& name = names_.emplace_back(
        IdName{.id = std::string(match.id),
               .kind = match.respelled ? IdName::Kind::respelled_gene : IdName::Kind::translated,
               .is_annotated = false});
    std::vector<std::string> labels;
    add_genes(match.id, found, name, labels);
    finish(name, labels);
}

std::vector<std::vector<Match>> IdNames::match(const std::vector<const IdList*>& lists) {
    std::vector<std::vector<Match>> all(lists.size());
    in_parallel(lists.size(), [&](std::size_t i) {
        all[i] = distinct_ids(*lists[i]);
        std::ranges::for_each(all[i], [&](Match& match) { match_by_spelling(match); });
    });
    // Any other id is looked up once, however many lists have it.
    for (std::vector<Match>& matches : all) {
        for (Match& match : matches) {
            if (match.name || match.failure == DropReason::ambiguous) {
                continue;
            }
            const std::uint32_t other = others_.add(match.id);
            if (other == other_matches_.size()) {
                match_by_genes(other_matches_.emplace_back(match));
            }
            const Match& known = other_matches_[other];
            match = {match.id, match.line, known.name, known.failure, known.respelled};
        }
    }
    in_parallel(all.size(), [&](std::size_t i) { refuse_case_twins(all[i]); });
    return all;
}

void IdNames::describe_translations(IdAccount& account) const {
    account.translations = translations_;
    std::ranges::sort(account.translations, {}, &Translation::id);
    for (const auto& [map, counts] : routes_) {
        const auto describe = [](std::string* text, const auto& count) {
            *text += fmt::format("{} by \"{}\"", count.second, count.first);
        };
        account.notes.push_back(
            fmt::format("Ids that {} translates: {}", map, absl::StrJoin(counts, ", ", describe)));
        account.id_map += (account.id_map.empty() ? "" : " and ") + map;
    }
}

}  // namespace termcover
