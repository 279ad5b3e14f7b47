#include "ids/map_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "ids/map_builder.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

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
