#include "ids/map_layout.hpp"

#include <algorithm>
#include <initializer_list>

#include "ids/labelled_ids.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return text.find(part) != nowhere; });
}

struct IdColumn {
    enum class Form { ids, references, names };

    std::size_t position = 0;
    std::size_t kind = 0;
    /// Elsewhere a number is a position or a count, and would pass for an Entrez id.
    bool takes_numbers = false;
    bool is_alias = false;
    Form form = Form::ids;
};

void add_cell(std::string_view cell, const IdColumn& column, std::vector<MapId>& ids) {
    const std::size_t first = ids.size();
    bool is_prose = false;
    const char* separators = column.form == IdColumn::Form::names ? "; "
                             : has_any(cell, {"///"})             ? "/"
                                                                  : "|;,";
    for_each_part(cell, separators, [&](std::string_view id) {
        // NCBI writes "Ensembl:ENSG00000141510" and "HGNC:HGNC:11998", but "MIM:191170" needs its prefix.
        if (const std::size_t colon = id.find(':'); column.form == IdColumn::Form::references &&
                                                    colon != nowhere && !is_digits(id.substr(colon + 1))) {
            id.remove_prefix(colon + 1);
        }
        // UniProt lists a gene's synonyms after its name. They are the next kind.
        const bool is_synonym = column.form == IdColumn::Form::names && ids.size() > first;
        if (id.find(' ') != nowhere) {
            is_prose = true;
        } else if (!id.empty() && (column.takes_numbers || !is_digits(id))) {
            ids.push_back({column.kind + (is_synonym ? 1 : 0), id});
        }
    });
    if (is_prose && !column.is_alias) {
        ids.resize(first);
    }
}

void read_columns(std::vector<IdColumn> columns, MapLayout& layout) {
    layout.add_ids = [columns = std::move(columns)](const Row& row, std::vector<MapId>& ids) {
        for (const IdColumn& column : columns) {
            add_cell(row[column.position], column, ids);
        }
    };
}

/// UniProt's idmapping_selected.tab has no header. Its README lists the columns.
MapLayout uniprot_columns_layout() {
    MapLayout layout{.kinds = {{"UniProtKB-AC"},
                               {"UniProtKB-ID"},
                               {"GeneID"},
                               {"RefSeq"},
                               {"Ensembl"},
                               {"Ensembl_TRS"},
                               {"Ensembl_PRO"}},
                     .taxon_column = 12};
    read_columns({{0, 0}, {1, 1}, {2, 2, true}, {3, 3}, {18, 4}, {19, 5}, {20, 6}}, layout);
    return layout;
}

bool holds_numbers(const TableReader& table, std::size_t column) {
    const auto count = [&](auto test) {
        return std::count_if(table.sample().begin(), table.sample().end(),
                             [&](const Row& row) { return test(row[column]); });
    };
    return 2 * count(is_digits) > count(std::not_fn(is_missing_id));
}

MapLayout table_layout(const TableReader& table, const IdSource& source) {
    MapLayout layout{.taxon_column = table.find_any_column({"tax id", "taxon", "taxon id", "Organism (ID)"})};
    const auto named = [&](const std::string& name, std::string_view key) {
        return name.empty() ? table.column_count() : table.column(name, key);
    };
    const std::size_t id_column = named(source.id_column, "id_column");
    const std::size_t gene_column = named(source.gene_column, "gene_column");
    std::vector<IdColumn> columns;
    std::vector<std::size_t> numeric;
    for (std::size_t position = 0; position < table.column_count(); ++position) {
        const std::string key = table.header().empty() ? "" : name_key(table.header()[position]);
        const bool is_asked_for =
            position == id_column || position == gene_column || table.column_count() == 2;
        if (!is_asked_for && has_any(key, {"chrom", "type", "status", "location", "date", "descri",
                                           "designation", "strand", "tax", "organism", "start", "length"})) {
            continue;
        }
        IdColumn& column = columns.emplace_back(IdColumn{position, layout.kinds.size()});
        column.takes_numbers = is_asked_for || has_any(key, {"entrez", "geneid", "ncbi", "probe"});
        column.is_alias = position != gene_column && has_any(key, {"synonym", "alias", "prev", "former"});
        column.form = key == "dbxrefs"                                   ? IdColumn::Form::references
                      : key == "genenames" && table.find_column("Entry") ? IdColumn::Form::names
                                                                         : IdColumn::Form::ids;
        layout.id_kind = position == id_column ? column.kind : layout.id_kind;
        layout.gene_kind = position == gene_column ? column.kind : layout.gene_kind;
        layout.kinds.push_back(
            {key.empty() ? "column " + table.column_name(position) : table.column_name(position),
             column.is_alias});
        if (column.form == IdColumn::Form::names) {
            layout.kinds.push_back({"synonym", true});
        }
        if (holds_numbers(table, position) && (table.header().empty() || key.ends_with("id"))) {
            numeric.push_back(columns.size() - 1);
        }
    }
    if (numeric.size() == 1 &&
        std::none_of(columns.begin(), columns.end(), std::mem_fn(&IdColumn::takes_numbers))) {
        columns[numeric.front()].takes_numbers = true;
    }
    read_columns(std::move(columns), layout);
    return layout;
}

}  // namespace

std::vector<std::string> map_column_names(const IdSource& source) {
    return {source.id_column,
            source.gene_column,
            "tax id",
            "gene id",
            "symbol",
            "synonyms",
            "alias",
            "aliases",
            "gene",
            "gene name",
            "gene names",
            "gene symbol",
            "gene stable id",
            "gene synonym",
            "ensembl",
            "ensembl gene id",
            "external gene name",
            "entrez",
            "entrez id",
            "uniprot",
            "hgnc id",
            "approved symbol",
            "previous symbols",
            "alias symbols",
            "alias symbol",
            "prev symbol",
            "synonym",
            "entry",
            "from",
            "to"};
}

MapLayout find_map_layout(const TableReader& table, const IdSource& source) {
    const auto some_row = [&](auto test) {
        return std::any_of(table.sample().begin(), table.sample().end(), test);
    };
    if (table.column_count() == 9 && some_row([](const Row& row) {
            return is_digits(row[3]) && is_digits(row[4]) && has_any(row[8], {"gene_id ", "ID="});
        })) {
        return feature_layout();
    }
    if (table.column_count() == 3 &&
        some_row([](const Row& row) { return row[1] == "UniProtKB-ID" || row[1] == "Gene_Name"; })) {
        return uniprot_rows_layout();
    }
    if (table.header().empty() && some_row([](const Row& row) { return row[7].starts_with("UniRef100_"); })) {
        return uniprot_columns_layout();
    }
    return table_layout(table, source);
}

}  // namespace termcover
