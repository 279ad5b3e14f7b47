#include "terms/row_filter.hpp"

#include <fmt/core.h>

#include "terms/column_content.hpp"
#include "terms/ontology.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

bool is_negated(std::string_view qualifiers) {
    for (std::size_t start = 0; start + 3 <= qualifiers.size();
         start = std::min(qualifiers.find('|', start), qualifiers.size()) + 1) {
        const std::string word =
            (qualifiers[start] | 32) == 'n' ? lower_case(qualifiers.substr(start, 4)) : "";
        if (word == "not" || word == "not|" || word == "not " || word == "not_") {
            return true;
        }
    }
    return false;
}

/// GPAD gives evidence as ECO ids, so a code such as IEA would match no row.
void check_evidence_codes(const TableReader& table, std::size_t column,
                          const std::vector<std::string>& codes) {
    for (const std::string& code : codes) {
        if (!lower_case(code).starts_with("eco:") &&
            most_rows(table, [&](const Row& row) { return row[column].starts_with("ECO:"); })) {
            throw InputError(
                table.source(),
                fmt::format("gives its evidence as ids such as {}, so \"{}\" matches no row; name "
                            "the ECO ids, or use a GAF",
                            table.sample().front()[column], code));
        }
    }
}

}  // namespace

std::string organism_key(std::string_view cell) {
    cell = cell.substr(0, cell.find('|'));
    return lower_case(cell.substr(cell.find(':') + 1));
}

AnnotationFilter::AnnotationFilter(const TableReader& table, const TermSource& source,
                                   const AnnotationLayout& layout)
    : layout_(layout), rules_(table, source.where, "where"), organism_(organism_key(source.organism)) {
    const auto need = [&](bool asked, AnnotationLayout::Column column, std::string_view key) {
        if (asked && !column) {
            throw InputError(
                table.source(),
                fmt::format("has no column for the key \"{}\"; {}. The key \"where\" tests any column", key,
                            table.describe_columns()));
        }
    };
    // With an ontology, the namespace is tested after propagation, since part_of can cross namespaces.
    for (const std::string& name : source.ontology.empty() ? source.namespaces : std::vector<std::string>()) {
        aspects_.insert(namespace_key(name));
    }
    for (const std::string& code : source.evidence) {
        evidence_.insert(lower_case(code));
    }
    for (const std::string& code : source.exclude_evidence) {
        excluded_.insert(lower_case(code));
    }
    need(!organism_.empty(), layout.organism, "organism");
    need(!evidence_.empty(), layout.evidence, "evidence");
    need(!excluded_.empty(), layout.evidence, "exclude_evidence");
    need(!aspects_.empty(), layout.aspect, "namespaces");
    if (layout.evidence) {
        check_evidence_codes(table, *layout.evidence, source.evidence);
        check_evidence_codes(table, *layout.evidence, source.exclude_evidence);
    }
}

std::string_view AnnotationFilter::organism_cell(const Row& row) const {
    return layout_.organism ? row[layout_.organism_is_last ? row.width() - 1 : *layout_.organism] : "";
}

AnnotationFilter::Verdict AnnotationFilter::test(const Row& row) const {
    if (!organism_.empty() && organism_key(organism_cell(row)) != organism_) {
        return organism;
    }
    if (layout_.qualifier && is_negated(row[*layout_.qualifier])) {
        return negation;
    }
    if (layout_.evidence && (!evidence_.empty() || !excluded_.empty())) {
        const std::string code = lower_case(row[*layout_.evidence]);
        if (excluded_.contains(code) || (!evidence_.empty() && !evidence_.contains(code))) {
            return evidence;
        }
    }
    if (layout_.aspect && !aspects_.empty() && !aspects_.contains(namespace_key(row[*layout_.aspect]))) {
        return aspect;
    }
    return rules_.passes(row) ? passed : rules;
}

}  // namespace termcover
