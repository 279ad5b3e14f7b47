#include "hits/list_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_names.hpp"
#include "hits/column_profile.hpp"
#include "hits/list_shape.hpp"
#include "table/rules.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;
using Shape = ListColumns::Shape;

class ColumnFinder {
public:
    ColumnFinder(TableReader& table, const ListSource& source, const Preset* preset,
                 const ListContext& context)
        : table_(table), source_(source), preset_(preset), context_(context) {}

    ListColumns find() {
        ListColumns columns;
        std::vector<std::size_t> candidates = id_candidates();
        if (!source_.id_column.empty()) {
            candidates.insert(candidates.begin(), table_.column(source_.id_column, "id_column"));
        } else if (candidates.empty() && !source_.gene_column.empty()) {
            candidates.push_back(table_.column(source_.gene_column, "gene_column"));
        } else if (candidates.empty()) {
            columns.shape = shape_without_names(table_, source_, is_result(), context_);
            candidates.push_back(first_filled_column(table_));
        }
        if (columns.shape != Shape::rows) {
            return columns;
        }
        if (!source_.group_column.empty()) {
            columns.group = table_.column(source_.group_column, "group_column");
        } else if (context_.role != ListRole::observed) {
            columns.group = table_.find_any_column(is_result() ? contrast_names : group_names);
        }
        choose_id_and_gene(candidates, columns);
        if (!is_result() && source_.format != "list" && context_.role != ListRole::observed) {
            check_other_columns(candidates, columns);
        }
        return columns;
    }

private:
    bool is_result() const { return preset_ != nullptr || has_selection(source_); }

    ColumnProfile profile(std::size_t column) const { return profile_column(table_, column, context_.knows); }

    std::vector<std::size_t> id_candidates() const {
        std::vector<std::size_t> found;
        const auto add = [&](const Names& names) {
            for (const std::string& name : names) {
                if (const auto column = is_digits(name) ? table_.column(name) : table_.find_column(name)) {
                    found.push_back(*column);
                }
            }
        };
        if (preset_ != nullptr) {
            add(preset_->ids);
            add(preset_->genes);
            if (!found.empty() && !preset_->markers) {
                return found;
            }
        }
        add(entity_names);
        // R and pandas write row names under no name. Whole numbers there are ids only if nothing else is.
        const std::optional<std::size_t> unnamed =
            table_.column_count() > 1 && table_.column_name(0) == "X" ? 0 : table_.find_column("");
        const ColumnProfile row_names = unnamed ? profile(*unnamed) : ColumnProfile();
        const bool numbered = unnamed == 0 && row_names.integers == row_names.filled;
        if (unnamed && row_names.numbers < row_names.filled) {
            found.push_back(*unnamed);
        }
        add(gene_names);
        if (found.empty() && numbered && table_.column_count() == 2 &&
            (row_names.counts_rows || !profile(1).measures())) {
            found.push_back(1);
        } else if (found.empty() && numbered && !row_names.counts_rows) {
            found.push_back(0);
        }
        return found;
    }

    /// A table can have several kinds of id. The first is kept unless another matches the study far better.
    void choose_id_and_gene(const std::vector<std::size_t>& candidates, ListColumns& columns) const {
        columns.id = candidates.front();
        if (!source_.gene_column.empty()) {
            columns.gene = table_.column(source_.gene_column, "gene_column");
            return;
        }
        const bool is_observed = context_.role == ListRole::observed;
        const bool has_groups = preset_ != nullptr && !preset_->genes.empty();
        std::size_t best = columns.id;
        if (const auto named = table_.find_column("gene");
            is_observed && named && table_.find_column("entity") == columns.id) {
            best = *named;
        } else if (candidates.size() > 1) {
            std::size_t to_beat = 2 * profile(best).known;
            for (const std::size_t candidate : candidates) {
                if (const ColumnProfile other = profile(candidate);
                    other.known > to_beat && !other.counts_rows) {
                    best = candidate;
                    to_beat = other.known;
                }
            }
        }
        const bool brings_background = context_.role == ListRole::hits && is_result() &&
                                       source_.format != "list" &&
                                       (preset_ == nullptr || !preset_->markers) && !context_.has_backgrounds;
        if (is_observed ||
            (!context_.has_entities && (has_groups || (best != columns.id && brings_background)))) {
            columns.gene = best;
        } else if (source_.id_column.empty()) {
            columns.id = best;
        }
    }

    /// Every row is about to count, so no other column may suggest that only some should.
    void check_other_columns(const std::vector<std::size_t>& candidates, const ListColumns& columns) const {
        const bool spelled_out = !source_.id_column.empty() && !source_.group_column.empty();
        const std::optional<std::size_t> test = table_.find_any_column(test_names);
        for (std::size_t column = 0; column < table_.column_count(); ++column) {
            if (column == columns.gene || column == columns.group ||
                std::count(candidates.begin(), candidates.end(), column) > 0 ||
                (column == 0 && !table_.header().empty() && table_.header()[0].empty())) {
                continue;
            }
            const ColumnProfile other = profile(column);
            if (context_.role == ListRole::hits && (column == test || (other.measures() && !spelled_out))) {
                throw InputError(table_.file(),
                                 fmt::format("has values in column \"{0}\", so it may hold more than hits. "
                                             "Pick the hits with \"where\" (such as "
                                             "\"{0} {1}\") or with \"top\" and \"rank_by\", or set "
                                             "\"format\": \"list\" if every row is a hit",
                                             table_.column_name(column), column == test ? "< 0.05" : "> 1"));
            }
            if (!columns.group && source_.id_column.empty() && !other.measures() &&
                (other.repeats() || other.mostly_known())) {
                throw InputError(
                    table_.file(),
                    fmt::format("column \"{0}\" may name experiments or be one. Set \"group_column\": "
                                "\"{0}\", or \"format\": \"columns\" "
                                "if each column is an experiment, or \"format\": \"list\" for one list",
                                table_.column_name(column)));
            }
        }
    }

    TableReader& table_;
    const ListSource& source_;
    const Preset* preset_;
    const ListContext& context_;
};

}  // namespace

std::vector<std::string> list_column_names(const ListSource& source) {
    Names names{source.id_column, source.gene_column, source.group_column, source.split_by};
    for (const Names* more : {&entity_names, &gene_names, &lone_names, &group_names, &test_names}) {
        names.insert(names.end(), more->begin(), more->end());
    }
    for (const Preset& preset : presets()) {
        for (const Names* more : {&preset.signature, &preset.ids, &preset.genes}) {
            names.insert(names.end(), more->begin(), more->end());
        }
    }
    Rules::add_columns(source.keep, names);
    Rules::add_columns(source.where, names);
    return names;
}

bool has_selection(const ListSource& source) {
    return !source.where.empty() || source.top || source.top_percent;
}

ListColumns find_list_columns(TableReader& table, const ListSource& source, const Preset* preset,
                              const ListContext& context) {
    if (source.format == "columns") {
        return {.shape = Shape::column_for_each_list};
    }
    if (source.id_column.empty() && source.gene_column.empty() &&
        table.find_any_column({"NES", "GeneRatio", "NGenes"})) {
        throw InputError(table.file(),
                         R"(holds another tool's results for terms, not genes; give it as "scores")");
    }
    return ColumnFinder(table, source, preset, context).find();
}

}  // namespace termcover
