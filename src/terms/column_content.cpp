#include "terms/column_content.hpp"

#include <set>

#include "terms/term_label.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// No table of annotations is wider, while a GMT can be so wide that testing each column would be slow.
constexpr std::size_t most_columns = 64;
/// Rows of one width suggest a table rather than a GMT, but only if there are more than this many.
constexpr std::size_t telling_rows = 20;

enum class IdKind { other, accession, term };

IdKind kind_of(std::string_view cell) {
    if (!find_ontology_id(cell).empty() || without_kegg_prefix(cell) != cell) {
        return IdKind::term;
    }
    const std::string_view id = trimmed(cell.substr(0, cell.find_first_of(",;|")));
    const std::string_view prefix = id.substr(0, id.find(':'));
    // These databases write their genes' ids in the form of a term's. KEGG's are such as "hsa:5001".
    const bool is_gene = prefix == "MGI" || prefix == "HGNC" || prefix == "RGD" || prefix == "UniProtKB" ||
                         prefix == "NCBIGene" ||
                         (prefix != id && prefix.size() > 2 && prefix == lower_case(prefix));
    return is_accession(id) && !is_gene ? IdKind::accession : IdKind::other;
}

/// The kind that most of a column's values have, and how many have it.
std::pair<IdKind, std::size_t> kind_of_column(const TableReader& table, std::size_t column) {
    std::size_t values = 0;
    std::size_t accessions = 0;
    std::size_t terms = 0;
    for (const Row& row : table.sample()) {
        if (!says_no_term(row[column])) {
            const IdKind kind = kind_of(row[column]);
            ++values;
            accessions += kind != IdKind::other ? 1 : 0;
            terms += kind == IdKind::term ? 1 : 0;
        }
    }
    return 2 * terms > values        ? std::pair(IdKind::term, terms)
           : 2 * accessions > values ? std::pair(IdKind::accession, accessions)
                                     : std::pair(IdKind::other, std::size_t{0});
}

bool is_phrase(std::string_view cell) {
    return cell.find(' ') != std::string_view::npos && cell.find_first_of(";,") == std::string_view::npos;
}

bool is_constant(const TableReader& table, std::size_t column) {
    const std::vector<Row>& rows = table.sample();
    return std::ranges::all_of(rows, [&](const Row& row) { return row[column] == rows[0][column]; });
}

}  // namespace

std::optional<std::size_t> find_term_id_column(const TableReader& table) {
    std::vector<std::pair<IdKind, std::size_t>> kinds;
    for (std::size_t column = 0; column < std::min(table.column_count(), most_columns); ++column) {
        kinds.push_back(kind_of_column(table, column));
    }
    const auto best = std::ranges::max_element(kinds);
    const auto is_rival = [&](const auto& kind) { return kind.first == best->first; };
    if (best == kinds.end() || best->first == IdKind::other ||
        (best->first == IdKind::accession && std::ranges::count_if(kinds, is_rival) > 1)) {
        return std::nullopt;
    }
    return best - kinds.begin();
}

bool holds_ontology_ids(const TableReader& table, std::size_t column) {
    return kind_of_column(table, column).first == IdKind::term;
}

bool holds_phrases(const TableReader& table, std::size_t column) {
    return most_rows(table, [&](const Row& row) { return is_phrase(row[column]); });
}

bool may_hold_genes(const TableReader& table, std::size_t column) {
    const std::size_t lines_above = table.sample().empty() ? 0 : table.sample().front().line - 1;
    const auto is_numbered = [&](const Row& row) {
        const std::size_t number = row.line - lines_above;  // R counts from 1, and pandas from 0.
        return row[column] == std::to_string(number) || row[column] == std::to_string(number - 1);
    };
    return !holds_phrases(table, column) && !is_constant(table, column) && !most_rows(table, is_numbered) &&
           most_rows(table, [&](const Row& row) { return !is_missing_id(row[column]); });
}

bool may_hold_sets(const TableReader& table) {
    const std::vector<Row>& rows = table.sample();
    std::set<std::string_view> ids;
    for (const Row& row : rows) {
        ids.insert(row[0]);
    }
    const bool same_width =
        std::ranges::all_of(rows, [&](const Row& row) { return row.width() == rows[0].width(); });
    const bool is_grid = same_width && rows.size() > telling_rows;
    if (10 * ids.size() < 9 * rows.size() || (is_grid && table.column_count() <= 4)) {
        return false;
    }
    for (std::size_t column = 2; column < std::min(table.column_count(), most_columns); ++column) {
        const auto is_no_gene = [&](const Row& row) {
            const std::string_view cell = row[column];
            return cell.empty() ? column < row.width()
                                : is_phrase(cell) || (!is_digits(cell) && parse_number(cell));
        };
        if (most_rows(table, is_no_gene) || holds_ontology_ids(table, column) ||
            (is_grid && is_constant(table, column))) {
            return false;
        }
    }
    return true;
}

}  // namespace termcover
