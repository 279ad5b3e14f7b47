#include "hits/list_columns.hpp"

#include <algorithm>

#include "hits/column_names.hpp"
#include "hits/column_profile.hpp"
#include "hits/defaults.hpp"
#include "table/rules.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

class ColumnFinder {
public:
    ColumnFinder(TableReader& table, const ListSource& source, const Preset* preset,
                 const ListContext& context)
        : table_(table), source_(source), preset_(preset), context_(context) {}

    ListColumns find() {
        add_named_candidates();
        if (!source_.id_column.empty()) {
            candidates_.insert(candidates_.begin(), table_.column(source_.id_column, "id_column"));
        } else if (candidates_.empty() && !source_.gene_column.empty()) {
            candidates_.push_back(table_.column(source_.gene_column, "gene_column"));
        } else if (candidates_.empty()) {
            columns_.shape = shape_without_names(table_, source_, is_result(), context_);
            candidates_.push_back(first_filled_column(table_));
        }
        if (columns_.shape != ListShape::id_in_each_row) {
            return columns_;
        }
        find_groups();
        choose_id_and_gene();
        if (!is_result() && source_.format != "list" && context_.role != ListRole::observed) {
            check_other_columns(table_, source_, used_columns(), !columns_.groups.empty(), context_);
        }
        return columns_;
    }

private:
    bool is_result() const {
        return preset_ != nullptr || has_selection(source_) || context_.role == ListRole::ranks;
    }

    ColumnProfile profile(std::size_t column) const { return profile_column(table_, column, context_); }

    bool is_taken(std::size_t column) const {
        return std::count(candidates_.begin(), candidates_.end(), column) +
                   std::count(columns_.groups.begin(), columns_.groups.end(), column) >
               0;
    }

    void add_candidates(const Names& names) {
        for (const std::string& name : names) {
            // Perseus marks a column of text with "T: ".
            const auto column =
                is_digits(name) ? table_.column(name) : table_.find_any_column({name, "T: " + name});
            if (column && !is_taken(*column)) {
                candidates_.push_back(*column);
            }
        }
    }

    void add_named_candidates() {
        if (preset_ != nullptr) {
            add_candidates(preset_->ids);
            add_candidates(preset_->genes);
            if (!candidates_.empty() && !preset_->markers) {
                return;
            }
        }
        add_candidates(entity_names);
        // Row names that are whole numbers are ids only if nothing else is.
        const std::optional<std::size_t> unnamed = row_name_column(table_);
        const ColumnProfile row_names = unnamed ? profile(*unnamed) : ColumnProfile();
        const bool numbered = unnamed == 0 && row_names.integers == row_names.filled;
        if (unnamed && row_names.numbers < row_names.filled) {
            candidates_.push_back(*unnamed);
        }
        add_candidates(gene_names);
        if (candidates_.empty() && numbered && table_.column_count() == 2 &&
            (row_names.counts_rows || !profile(1).measures())) {
            candidates_.push_back(1);
        } else if (candidates_.empty() && numbered && !row_names.counts_rows) {
            candidates_.push_back(0);
        }
    }

    void find_groups() {
        if (!source_.group_column.empty()) {
            std::vector<std::string_view> names;
            split_ids(source_.group_column, table_.find_column(source_.group_column) ? "" : "+", names);
            for (const std::string_view name : names) {
                columns_.groups.push_back(table_.column(name, "group_column"));
            }
        } else if (const auto group = table_.find_any_column(is_result() ? contrast_names : group_names);
                   group && context_.role != ListRole::observed) {
            columns_.groups.push_back(*group);
        }
    }

    /// Observed entities are matched by their own ids, where a column has them.
    std::size_t match_count(const ColumnProfile& column) const {
        return column.counts_rows && column.filled > 1 ? 0
               : context_.has_entities                 ? 3 * column.exact + column.known
                                                       : column.known;
    }

    /// The first candidate, unless another matches far better. If none matches most of its cells, any column
    /// may.
    std::size_t best_match() {
        std::size_t best = candidates_.front();
        ColumnProfile best_profile = profile(best);
        std::size_t to_beat = 2 * match_count(best_profile);
        const auto consider = [&](std::size_t column, const ColumnProfile& other) {
            if (match_count(other) > to_beat) {
                best = column;
                best_profile = other;
                to_beat = match_count(other);
            }
        };
        std::for_each(candidates_.begin() + 1, candidates_.end(),
                      [&](std::size_t column) { consider(column, profile(column)); });
        // Row numbers pass for Entrez ids about half of the time.
        const bool may_be_row_numbers =
            best == 0 && best_profile.integers == best_profile.filled && row_name_column(table_) == 0;
        to_beat /= may_be_row_numbers ? 2 : 1;
        const bool is_in_doubt = may_be_row_numbers || !best_profile.mostly_known();
        for (std::size_t column = 0; is_in_doubt && column < table_.column_count(); ++column) {
            if (const ColumnProfile other = is_taken(column) ? ColumnProfile() : profile(column);
                4 * other.known > other.filled && !other.measures() && 10 * other.distinct > other.filled &&
                (other.integers == 0 ||
                 (other.mostly_known() && 2 * other.distinct > other.filled && best_profile.known == 0))) {
                consider(column, other);
            }
        }
        candidates_.push_back(best);
        return best;
    }

    /// Where a map translates the ids, the table's own symbols are still the user's word on their genes.
    std::size_t symbols_or(std::size_t best) const {
        const ColumnProfile own = profile(best);
        if (!own.mostly_symbols() && 2 * own.exact < own.known) {
            for (const std::size_t candidate : candidates_) {
                if (const ColumnProfile other = profile(candidate);
                    other.mostly_symbols() && 2 * other.known >= own.known) {
                    return candidate;
                }
            }
        }
        return best;
    }

    void choose_id_and_gene() {
        columns_.id = candidates_.front();
        const bool is_observed = context_.role == ListRole::observed;
        if (!source_.gene_column.empty()) {
            columns_.gene = table_.column(source_.gene_column, "gene_column");
            return;
        }
        if (const auto named = table_.find_column("gene");
            is_observed && named && table_.find_column("entity") == columns_.id) {
            columns_.gene = named;
            return;
        }
        const std::size_t best =
            table_.column_count() > columns_.groups.size() + 1 ? best_match() : columns_.id;
        const ColumnProfile own = best == columns_.id ? ColumnProfile() : profile(columns_.id);
        if (source_.id_column.empty() &&
            (own.numbers > own.integers || 2 * own.phrases > own.filled ||
             (own.counts_rows && own.filled > 1) || 2 * own.filled < table_.sample().size())) {
            columns_.id = best;
        }
        const bool lists_all_tested =
            context_.role == ListRole::ranks ||
            (context_.role == ListRole::hits && is_result() && source_.format != "list" &&
             (preset_ == nullptr || !preset_->is_filtered) && !context_.has_backgrounds);
        const bool has_own_genes = lists_all_tested || (preset_ != nullptr && !preset_->genes.empty());
        if (is_observed || (has_own_genes && !context_.has_entities)) {
            const std::size_t gene = symbols_or(best);
            columns_.gene = is_observed || gene != columns_.id ? std::optional(gene) : std::nullopt;
        } else if (source_.id_column.empty()) {
            columns_.id = best;
        }
    }

    std::vector<std::size_t> used_columns() const {
        std::vector<std::size_t> used = candidates_;
        used.insert(used.end(), columns_.groups.begin(), columns_.groups.end());
        used.push_back(columns_.gene.value_or(columns_.id));
        return used;
    }

    TableReader& table_;
    const ListSource& source_;
    const Preset* preset_;
    const ListContext& context_;
    std::vector<std::size_t> candidates_;  ///< For the ids, in order of preference.
    ListColumns columns_;
};

}  // namespace

std::vector<std::string> list_column_names(const ListSource& source) {
    Names names{source.id_column, source.gene_column, source.group_column, source.split_by};
    for (const TestStem& stem : test_stems()) {
        // A short stem such as "t" or "fc" may as well be a gene.
        if (stem.key.size() > 4) {
            names.emplace_back(stem.key);
        }
    }
    for (const Names* more :
         {&entity_names, &gene_names, &lone_names, &unnamed_names, &group_names, &significance_names}) {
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

ListColumns find_list_columns(TableReader& table, const ListSource& source, const Preset* preset,
                              const ListContext& context) {
    return ColumnFinder(table, source, preset, context).find();
}

}  // namespace termcover
