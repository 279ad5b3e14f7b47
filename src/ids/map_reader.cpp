#include "ids/map_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>

#include "ids/map_layout.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Past this many ids, a map keeps only those that are wanted.
constexpr std::size_t most_unasked_ids = 400'000;

/// The ids that a map gives one gene.
using Record = std::vector<MapId>;

/// A record that outlasts its block of rows.
struct StoredRecord {
    void add(const MapId& id) { ids.push_back({id.kind, texts.emplace_back(id.text)}); }

    Record ids;
    std::deque<std::string> texts;
};

class MapBuilder {
public:
    MapBuilder(const TableReader& table, const MapLayout& layout, const GeneFinder& finder,
               const WantedIds& wanted)
        : layout_(layout), finder_(finder), get_wanted_(wanted), matches_(layout.kinds.size()) {
        map_->kinds = layout.kinds;
        has_aliases_ = std::any_of(layout.kinds.begin(), layout.kinds.end(), std::mem_fn(&IdKind::is_alias));
        rank_kinds(table);
    }

    void add(const Record& record) {
        const FoundGenes found = genes_of(record);
        if (!found.genes.empty()) {
            ++(found.of_other_species ? recased_count_ : same_case_count_);
            keep(record, found.genes, found.of_other_species);
        } else if (has_aliases_) {
            keep(record, {}, false);
            remember_if_renamed(record);
        }
    }

    std::shared_ptr<IdMap> finish() {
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

    /// The kind that gave most records their genes, if any did.
    std::optional<std::size_t> gene_kind() const {
        const auto best = std::max_element(matches_.begin(), matches_.end());
        return best != matches_.end() && *best > 0 ? std::optional<std::size_t>(best - matches_.begin())
                                                   : std::nullopt;
    }

private:
    /// The kinds that match most genes in the first rows are tried first. One that matches far fewer, such as
    /// a probe's number that happens to be an Entrez id, is tried only for an exact symbol.
    void rank_kinds(const TableReader& table) {
        std::vector<std::size_t> found(layout_.kinds.size());
        std::vector<std::size_t> exact(layout_.kinds.size());
        Record record;
        for (const Row& row : table.sample()) {
            layout_.add_ids(row, record);
        }
        for (const MapId& id : record) {
            const FoundGenes genes =
                layout_.kinds[id.kind].is_alias ? FoundGenes() : finder_.find_whole(id.text);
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

    FoundGenes genes_of(const Record& record) {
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

    bool is_wanted(const MapId& id) {
        if (layout_.id_kind && id.kind != layout_.id_kind) {
            return false;
        }
        if (!wanted_ && get_wanted_ && map_->size() >= most_unasked_ids) {
            wanted_ = get_wanted_();
        }
        return !wanted_ || wanted_->find(loose_key(id.text));
    }

    void keep(const Record& record, const Genes& genes, bool recased) {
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

    void keep_symbol(const Record& record, GeneIndex gene) {
        const auto symbol = std::find_if(record.begin(), record.end(), [&](const MapId& id) {
            return !layout_.kinds[id.kind].is_alias && looks_like_symbol(id.text);
        });
        if (symbol != record.end()) {
            map_->symbols.resize(finder_.genes().size());
            map_->symbols[gene] = symbol->text;
        }
    }

    /// Terms that are older than the map know a renamed gene by what is now its alias.
    void remember_if_renamed(const Record& record) {
        for (const MapId& alias : record) {
            const auto gene =
                layout_.kinds[alias.kind].is_alias ? finder_.genes().exact(alias.text) : std::nullopt;
            if (gene && renamed_[GeneIndex(*gene)].size() < 100) {
                StoredRecord& stored = renamed_[GeneIndex(*gene)].emplace_back();
                std::for_each(record.begin(), record.end(), [&](const MapId& id) { stored.add(id); });
            }
        }
    }

    const MapLayout& layout_;
    const GeneFinder& finder_;
    const WantedIds& get_wanted_;
    std::optional<IdPool> wanted_;
    std::shared_ptr<IdMap> map_ = std::make_shared<IdMap>();
    bool has_aliases_ = false;
    std::vector<std::size_t> gene_kinds_;
    std::vector<bool> is_trusted_;      ///< By kind.
    std::vector<std::size_t> matches_;  ///< By kind.
    std::size_t same_case_count_ = 0;
    std::size_t recased_count_ = 0;
    std::map<GeneIndex, std::deque<StoredRecord>> renamed_;
};

/// Passes the rows of one organism. NCBI's file for a species also has a few rows of its subspecies, which do
/// no harm.
class OrganismFilter {
public:
    OrganismFilter(const IdSource& source, const MapLayout& layout)
        : source_(source), column_(layout.taxon_column) {}

    bool passes(const Row& row) {
        if (!column_ || !source_.organism.empty()) {
            return !column_ || row[*column_] == source_.organism;
        }
        const std::size_t taxon = taxa_.add(row[*column_]);
        counts_.resize(taxa_.size());
        ++counts_[taxon];
        if (constexpr std::size_t most_subspecies = 50; taxa_.size() > most_subspecies) {
            refuse();
        }
        return true;
    }

    void finish() const {
        if (!counts_.empty() && 5 * *std::max_element(counts_.begin(), counts_.end()) <
                                    4 * std::accumulate(counts_.begin(), counts_.end(), std::size_t{0})) {
            refuse();
        }
    }

private:
    [[noreturn]] void refuse() const {
        throw InputError(
            source_.file,
            fmt::format(
                R"(holds the ids of several organisms, such as taxa {} and {}; set "organism" to one)",
                taxa_[0], taxa_[1]))
            .advise(".organism");
    }

    const IdSource& source_;
    std::optional<std::size_t> column_;
    IdPool taxa_;
    std::vector<std::size_t> counts_;
};

/// A first row with no number is the header if it has even one usual name.
void find_header(TableReader& table, const IdSource& source) {
    if (!table.header().empty()) {
        return;
    }
    const std::vector<std::string_view>& cells = table.sample().front().cells;
    const auto is_there = [&](const std::string& name) {
        return name.size() > 2 && std::any_of(cells.begin(), cells.end(), [&](std::string_view cell) {
                   return name_key(cell) == name_key(name);
               });
    };
    const std::vector<std::string> names = map_column_names(source);
    if (std::none_of(cells.begin(), cells.end(), is_digits) &&
        std::any_of(names.begin(), names.end(), is_there)) {
        table.require_header();
    }
}

void add_records(TableReader& table, const IdSource& source, const MapLayout& layout, MapBuilder& builder) {
    OrganismFilter organism(source, layout);
    Record record;
    StoredRecord gathered;
    table.for_each_row([&](const Row& row) {
        record.clear();
        if (organism.passes(row)) {
            layout.add_ids(row, record);
        }
        if (record.empty()) {
            return;
        }
        if (!layout.one_id_a_row) {
            builder.add(record);
            return;
        }
        if (gathered.ids.empty() || gathered.ids.front().text != record.front().text) {
            builder.add(std::exchange(gathered, {}).ids);
            gathered.add(record.front());
        }
        gathered.add(record.back());
    });
    builder.add(gathered.ids);
    organism.finish();
}

}  // namespace

MapFile read_id_map(const IdSource& source, const Sources& tables, const GeneFinder& finder,
                    const WantedIds& wanted) {
    TableReader table =
        tables.open(source.file, {.known_columns = map_column_names(source), .sheet = source.sheet});
    if (table.column_count() < 2) {
        throw InputError(table.source(), "an id map needs two columns or more, each with one kind of id; " +
                                             table.describe_columns());
    }
    find_header(table, source);
    const MapLayout layout = find_map_layout(table, source);
    MapBuilder builder(table, layout, finder, wanted);
    add_records(table, source, layout, builder);
    const std::optional<std::size_t> gene_kind = builder.gene_kind();
    if (!gene_kind) {
        throw InputError(table.source(),
                         fmt::format("none of its ids{} is a gene of the terms, which have ids such as "
                                     "\"{}\"; {}. Use a map that has that kind of id",
                                     source.organism.empty() ? "" : " of taxon " + source.organism,
                                     finder.genes()[finder.genes().size() / 2], table.describe_columns()));
    }
    MapFile result{builder.finish(), table.record()};
    result.map->name = source.file.filename().string();
    result.note = fmt::format("{}: the terms' genes are found by \"{}\"", result.map->name,
                              layout.kinds[*gene_kind].name);
    return result;
}

}  // namespace termcover
