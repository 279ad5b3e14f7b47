#pragma once

#include <array>
#include <set>
#include <string>
#include <string_view>

#include "table/rules.hpp"
#include "terms/annotation_layout.hpp"

namespace termcover {

/// A taxon as its number, and a name in lower case. GAF may add a second, interacting taxon.
std::string organism_key(std::string_view cell);

/// Tests the rows of an annotation table against a source's keys.
class AnnotationFilter {
public:
    /// What removed a row, in the order of the tests.
    enum Verdict { organism, negation, evidence, aspect, rules, passed };
    static constexpr std::array<std::string_view, passed> names{"organism", "NOT qualifier", "evidence",
                                                                "namespace", "where"};

    /// Throws InputError if the table has no column for a key. `layout` outlives the filter.
    AnnotationFilter(const TableReader& table, const TermSource& source, const AnnotationLayout& layout);

    std::string_view organism_cell(const Row& row) const;
    Verdict test(const Row& row) const;

private:
    const AnnotationLayout& layout_;
    Rules rules_;
    std::string organism_;
    std::set<std::string> aspects_;
    std::set<std::string> evidence_;
    std::set<std::string> excluded_;
};

}  // namespace termcover
