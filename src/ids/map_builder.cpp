#include "ids/map_builder.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// Past this many ids, a map keeps only those that are wanted.
constexpr std::size_t most_unasked_ids = 400'000;

}  // namespace

MapBuilder::MapBuilder(const TableReader& table, const MapLayout& layout, const GeneFinder& finder,
                       const WantedIds& wanted)
    : layout_(layout), finder_(finder), get_wanted_(wanted), matches_(layout.kinds.size()) {
    map_->kinds = layout.kinds;
    has_aliases_ = std::any_of(layout.kinds.begin(), layout.kinds.end(), std::mem_fn(&IdKind::is_alias));
    rank_kinds(table);
}

void MapBuilder::add(const Record& record) {
    const FoundGenes found = genes_of(record);
    if (!found.genes.empty()) {
        ++(found.of_other_species ? recased_count_ : same_case_count_);
        keep(record, found.genes, found.of_other_species);
    } else if (has_aliases_) {
        keep(record, {}, false);
        remember_if_renamed(record);
    }
}

std::shared_ptr<IdMap> MapBuilder::finish() {
    // In a map of the terms' own species, a symbol in another letter case is another gene.
    if (recased_count_ < same_case_count_) {
        map_->forget_recased();
    }
    for (const auto& [gene, records] : renamed_) {
        const std::string& symbol = finder_.genes()[gene];
        const auto as_alias = map_->find(symbol, true);
        const auto is_other = [&, first = records.front().ids.front().text](const StoredRecord& record) {
            return record.ids.front().text != first;
        };
        if (!map_->find(symbol, false) && !(as_alias && as_alias->ambiguous) &&
            std::none_of(records.begin(), records.end(), is_other)) {
            for (const StoredRecord& record : records) {
                keep(record.ids, {gene}, false);
            }
        }
    }
    return map_;
}

std::optional<std::size_t> MapBuilder::gene_kind() const {
    const auto best = std::max_element(matches_.begin(), matches_.end());
    return best != matches_.end() && *best > 0 ? std::optional<std::size_t>(best - matches_.begin())
                                               : std::nullopt;
}

/// The kinds that match most genes in the first rows are tried first. One that matches far fewer, such as
/// a probe's number that happens to be an Entrez id, is tried only for an exact symbol.
void MapBuilder::rank_kinds(const TableReader& table) {
    std::vector<std::size_t> found(layout_.kinds.size());
    std::vector<std::size_t> exact(layout_.kinds.size());
    Record record;
    for (const Row& row : table.sample()) {
        layout_.add_ids(row, record);
    }
    for (const MapId& id : record) {
        const FoundGenes genes = layout_.kinds[id.kind].is_alias ? FoundGenes() : finder_.find_whole(id.text);
        found[id.kind] += genes.genes.empty() ? 0 : 1;
        exact[id.kind] += genes.way == FoundGenes::Way::exact ? 1 : 0;
    }
    const std::size_t most = found.empty() ? 0 : *std::max_element(found.begin(), found.end());
    for (std::size_t kind = 0; kind < found.size(); ++kind) {
        is_trusted_.push_back(layout_.gene_kind || 4 * found[kind] >= most);
        if (layout_.gene_kind ? kind == layout_.gene_kind
                              : !layout_.kinds[kind].is_alias && kind != layout_.id_kind) {
            gene_kinds_.push_back(kind);
        }
    }
    std::stable_sort(gene_kinds_.begin(), gene_kinds_.end(), [&](std::size_t a, std::size_t b) {
        return std::pair(exact[a], found[a]) > std::pair(exact[b], found[b]);
    });
}

FoundGenes MapBuilder::genes_of(const Record& record) {
    FoundGenes all;
    for (const bool exactly : {true, false}) {
        for (const std::size_t kind : gene_kinds_) {
            for (const MapId& id : record) {
                if (id.kind != kind || (!is_trusted_[kind] && (!exactly || is_digits(id.text)))) {
                    continue;
                }
                if (!exactly) {
                    const FoundGenes found = finder_.find_whole(id.text);
                    all.genes.insert(all.genes.end(), found.genes.begin(), found.genes.end());
                    all.of_other_species = all.of_other_species || found.of_other_species;
                } else if (const auto gene = finder_.genes().exact(id.text)) {
                    all.genes.emplace_back(*gene);
                }
            }
            if (!all.genes.empty()) {
                ++matches_[kind];
                return all;
            }
        }
    }
    return all;
}

bool MapBuilder::is_wanted(const MapId& id) {
    if (layout_.id_kind && id.kind != layout_.id_kind) {
        return false;
    }
    if (!wanted_ && get_wanted_ && map_->size() >= most_unasked_ids) {
        wanted_ = get_wanted_();
    }
    return !wanted_ || wanted_->find(loose_key(id.text));
}

void MapBuilder::keep(const Record& record, const Genes& genes, bool recased) {
    for (const MapId& id : record) {
        const bool is_alias = layout_.kinds[id.kind].is_alias;
        if ((genes.empty() && !is_alias && !looks_like_symbol(id.text)) || !is_wanted(id)) {
            continue;
        }
        if (genes.empty()) {
            map_->add(id.text, id.kind, std::nullopt);
        }
        for (const GeneIndex gene : genes) {
            map_->add(id.text, id.kind, gene, recased);
        }
    }
    if (genes.size() == 1 && !looks_like_symbol(finder_.genes()[genes.front()])) {
        keep_symbol(record, genes.front());
    }
}

void MapBuilder::keep_symbol(const Record& record, GeneIndex gene) {
    const auto symbol = std::find_if(record.begin(), record.end(), [&](const MapId& id) {
        return !layout_.kinds[id.kind].is_alias && looks_like_symbol(id.text);
    });
    if (symbol != record.end()) {
        map_->symbols.resize(finder_.genes().size());
        map_->symbols[gene] = symbol->text;
    }
}

/// Terms that are older than the map know a renamed gene by what is now its alias.
void MapBuilder::remember_if_renamed(const Record& record) {
    for (const MapId& alias : record) {
        const auto gene =
            layout_.kinds[alias.kind].is_alias ? finder_.genes().exact(alias.text) : std::nullopt;
        if (gene && renamed_[GeneIndex(*gene)].size() < 100) {
            StoredRecord& stored = renamed_[GeneIndex(*gene)].emplace_back();
            std::for_each(record.begin(), record.end(), [&](const MapId& id) { stored.add(id); });
        }
    }
}

}  // namespace termcover
