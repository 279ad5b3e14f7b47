#include "terms/set_file.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "terms/term_label.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Enrichr gives a member a weight: "GENE,1.0". Yeast has genes such as ARG5,6.
std::string_view without_weight(std::string_view cell) {
    if (cell.size() < 3 || !is_digit(cell.back())) {
        return cell;
    }
    const std::size_t comma = cell.rfind(',');
    if (comma == std::string_view::npos) {
        return cell;
    }
    const std::string_view weight = cell.substr(comma + 1);
    const bool is_weight = (weight == "1" || !is_digits(weight)) && parse_number(trimmed(weight));
    return is_weight ? cell.substr(0, comma) : cell;
}

bool is_description(std::string_view cell) {
    return cell.find_first_of(" /") != std::string_view::npos || cell == "na" || cell == "-666";
}

inline void add_member(RawTerms& sets, std::vector<GeneIndex>& members, std::string_view cell,
                       std::size_t line) {
    // Nearly every cell is a gene that has come before, and so needs no cleaning.
    if (const auto known = sets.genes.find(cell)) {
        members.emplace_back(*known);
    } else if (const std::string_view gene = clean_id(without_weight(cell)); !gene.empty()) {
        members.push_back(sets.add_gene(gene, line));
    }
}

/// Calls `use` for each row in order, while other threads split the next rows into their cells.
void for_each_split_row(TableReader& table, const std::function<void(const Row&)>& use) {
    table.for_each_block([&](RowBlock& block) {
        std::vector<Row> rows;
        while (const Row* row = block.next()) {
            rows.push_back({row->cells, row->line});
        }
        return [&use, rows = std::move(rows)] { std::ranges::for_each(rows, std::cref(use)); };
    });
}

void read_rows(TableReader& table, RawTerms& sets) {
    std::vector<std::string_view> joined;  // The genes of a set that has them all in one cell.
    for_each_split_row(table, [&](const Row& row) {
        if (row[0].empty()) {
            throw table.error(row, "the set has no id; a GMT line is an id, a description and the genes");
        }
        const std::size_t width = row.width();
        if (sets.terms.empty() && width == 3 &&
            (name_key(row[2]) == "genes" || name_key(row[2]) == "members")) {
            return;  // The format has no header, but people add one.
        }
        RawTerm& term =
            sets.terms.emplace_back(RawTerm{std::string(clean_id(row[0])), std::string(row[1]), row.line});
        std::span<const std::string_view> members =
            std::span(row.cells).first(width).subspan(std::min<std::size_t>(width, 2));
        if (members.size() == 1 && without_weight(members[0]).find_first_of(",;") != std::string_view::npos) {
            split_genes(members[0], joined);
            members = joined;
        }
        term.genes.reserve(members.size());
        for (const std::string_view member : members) {
            add_member(sets, term.genes, member, row.line);
        }
    });
}

/// Gives each gene to the term of its column.
void deal_out(std::span<const GeneIndex> genes, std::span<const std::uint32_t> columns,
              std::vector<RawTerm>& terms) {
    std::vector<std::uint32_t> counts(terms.size());
    for (const std::uint32_t column : columns) {
        ++counts[column];
    }
    for (std::size_t column = 0; column < terms.size(); ++column) {
        terms[column].genes.reserve(counts[column]);
    }
    for (std::size_t i = 0; i < genes.size(); ++i) {
        terms[columns[i]].genes.push_back(genes[i]);
    }
}

void read_columns(TableReader& table, RawTerms& sets) {
    std::size_t label_line = 0;
    bool is_second = true;
    // A data frame has its labels as the names of its columns, and no descriptions.
    for (const std::string& label : table.header()) {
        sets.terms.push_back({label});
        is_second = false;
    }
    // A row touches every set, so adding its genes to them at once would miss the cache each time.
    std::vector<GeneIndex> genes;
    std::vector<std::uint32_t> columns;
    std::vector<bool> has_id;
    table.for_each_row([&](const Row& row) {
        if (sets.terms.empty()) {
            label_line = row.line;
            for (const std::string_view label : row.cells) {
                sets.terms.push_back({std::string(clean_id(label)), "", row.line});
            }
            return;
        }
        for (std::size_t i = has_id.size(); i < sets.terms.size(); ++i) {
            has_id.push_back(!sets.terms[i].id.empty());
        }
        // The reader skips empty rows, so after a gap this may be the descriptions or the first genes.
        const bool holds_descriptions =
            std::exchange(is_second, false) &&
            (row.line == label_line + 1 || std::ranges::any_of(row.cells, is_description));
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            if (row[i].empty()) {
                continue;
            }
            if (i >= has_id.size() || !has_id[i]) {
                throw table.error(
                    row, fmt::format("column {} has no id in the first row; a GMX column is an id, a "
                                     "description and the genes",
                                     i + 1));
            }
            if (holds_descriptions) {
                sets.terms[i].name = row[i];
            } else {
                add_member(sets, genes, row[i], row.line);
                columns.resize(genes.size(), i);
            }
        }
    });
    deal_out(genes, columns, sets.terms);
    std::erase_if(sets.terms, [](const RawTerm& term) { return term.id.empty(); });
}

/// Whether the second fields are descriptions. If most are members of other sets, they are genes.
bool has_descriptions(RawTerms& sets) {
    std::size_t members = 0;
    std::size_t symbols = 0;
    const RawTerm* example = nullptr;
    for (const RawTerm& term : sets.terms) {
        const std::string_view field = without_weight(term.name);
        if (field.empty() || (field.size() == 2 && lower_case(field) == "na") ||
            term.id.find(field) != std::string::npos) {
            continue;
        }
        const bool is_member = sets.genes.find(field).has_value() || field != term.name;
        const bool is_word = field.find_first_of(" :/_") == std::string_view::npos && !is_accession(field) &&
                             field.front() != '-' && (field != lower_case(field) || is_digit(field.back()));
        members += is_member ? 1 : 0;
        symbols += is_member || is_word ? 1 : 0;
        example = is_member || (is_word && members == 0) ? &term : example;
    }
    if (2 * members > sets.terms.size()) {
        sets.note(
            fmt::format("has no descriptions, so the field after each id, such as \"{}\", is read as a gene; "
                        "\"descriptions\": true says otherwise",
                        example->name));
        return false;
    }
    if (members > 0 || (symbols > 0 && symbols == sets.terms.size())) {
        sets.note(
            fmt::format("\"{}\" (line {}) is read as a description, but may be a gene; if the file has no "
                        "descriptions, set \"descriptions\": false",
                        example->name, example->line));
    }
    return true;
}

}  // namespace

bool looks_like_gmx(const TableReader& table) {
    const std::vector<Row>& rows = table.sample();
    return rows.size() > 2 && rows[1].width() == rows[0].width() &&
           std::all_of(rows[1].cells.begin(), rows[1].cells.begin() + rows[1].width(), is_description);
}

void read_sets(TableReader& table, SetLayout layout, std::optional<bool> descriptions, RawTerms& sets) {
    (layout == SetLayout::gmt ? read_rows : read_columns)(table, sets);
    if (!(descriptions ? *descriptions : has_descriptions(sets))) {
        for (RawTerm& term : sets.terms) {
            add_member(sets, term.genes, term.name, term.line);
            term.name.clear();
        }
    }
}

void clean_labels(RawTerms& sets) {
    std::vector<TermLabel> labels(sets.terms.size());
    tbb::parallel_for(std::size_t{0}, labels.size(),
                      [&](std::size_t i) { labels[i] = parse_label(sets.terms[i].id, sets.terms[i].name); });
    TextMap<std::string_view> label_of_id(labels.size());  // Empty for an id that several labels give.
    for (std::size_t i = 0; i < labels.size(); ++i) {
        std::string_view& first = label_of_id.try_emplace(labels[i].id, sets.terms[i].id).first->second;
        first = first == sets.terms[i].id ? first : std::string_view();
    }
    // The labels are views of the terms, so no term changes until all are copied.
    std::vector<std::tuple<RawTerm*, std::string, std::string>> changes;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (RawTerm& term = sets.terms[i]; labels[i].id != term.id || labels[i].name != term.name) {
            changes.emplace_back(&term, label_of_id[labels[i].id].empty() ? term.id : labels[i].id,
                                 labels[i].name);
        }
    }
    for (auto& [term, id, name] : changes) {
        term->id = std::move(id);
        term->name = std::move(name);
    }
}

}  // namespace termcover
