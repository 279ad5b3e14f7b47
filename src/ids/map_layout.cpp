#include "ids/map_layout.hpp"

#include <algorithm>
#include <initializer_list>

#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return text.find(part) != nowhere; });
}

/// Calls `use` for each clean, present id between the separators.
template <class Use>
void for_each_part(std::string_view cell, std::string_view separators, Use use) {
    while (!cell.empty()) {
        const std::size_t end =
            std::find_first_of(cell.begin(), cell.end(), separators.begin(), separators.end()) - cell.begin();
        if (const std::string_view id = clean_id(cell.substr(0, end)); !is_missing_id(id)) {
            use(id);
        }
        cell.remove_prefix(std::min(end + 1, cell.size()));
    }
}

std::optional<std::size_t> kind_named(const std::vector<IdKind>& kinds, std::string_view name) {
    const auto found =
        std::find_if(kinds.begin(), kinds.end(), [&](const IdKind& kind) { return kind.name == name; });
    return found == kinds.end() ? std::nullopt : std::optional<std::size_t>(found - kinds.begin());
}

/// A GTF has attributes such as `gene_id "X";`, and a GFF3 such as `gene_id=X;`.
MapLayout feature_layout() {
    MapLayout layout{.kinds = {{"gene_name"},
                               {"gene"},
                               {"Name"},
                               {"gene_id"},
                               {"GeneID"},
                               {"locus_tag"},
                               {"transcript_id"},
                               {"protein_id"},
                               {"gene_synonym", true}}};
    layout.add_ids = [kinds = layout.kinds](const Row& row, std::vector<MapId>& ids) {
        for_each_part(row[8], ";", [&](std::string_view attribute) {
            const std::size_t end = std::min(attribute.find_first_of(" ="), attribute.size() - 1);
            const std::string_view key = attribute.substr(0, end);
            const bool is_reference = key == "db_xref" || key == "Dbxref";
            const auto kind = kind_named(kinds, is_reference ? "GeneID" : key);
            if (!kind || (key == "Name" && !row[2].ends_with("gene"))) {
                return;
            }
            for_each_part(clean_id(attribute.substr(end + 1)), ",", [&](std::string_view id) {
                if (!is_reference || id.starts_with("GeneID:")) {
                    ids.push_back({*kind, id});
                }
            });
        });
    };
    return layout;
}

/// UniProt's idmapping.dat has an accession, a kind of id and one id in each row.
MapLayout uniprot_rows_layout() {
    MapLayout layout{.kinds = {{"UniProtKB-AC"},
                               {"Gene_Name"},
                               {"UniProtKB-ID"},
                               {"GeneID"},
                               {"Ensembl"},
                               {"EnsemblGenome"},
                               {"Ensembl_TRS"},
                               {"Ensembl_PRO"},
                               {"RefSeq"},
                               {"RefSeq_NT"},
                               {"Gene_OrderedLocusName"},
                               {"Gene_Synonym", true}},
                     .one_id_a_row = true};
    layout.add_ids = [kinds = layout.kinds](const Row& row, std::vector<MapId>& ids) {
        if (const auto kind = kind_named(kinds, row[1]); kind && !row[2].empty()) {
            ids.insert(ids.end(), {{0, row[0].substr(0, row[0].find('-'))}, {*kind, row[2]}});
        }
    };
    return layout;
}

struct IdColumn {
    enum class Form { ids, references, names };

    std::size_t position = 0;
    std::size_t kind = 0;
    bool takes_numbers =
        false;  ///< Elsewhere a number is a position or a count, and would pass for an Entrez id.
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
