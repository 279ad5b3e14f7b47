#include "scores/score_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "core/in_parallel.hpp"
#include "hits/list_file.hpp"
#include "scores/group_candidates.hpp"
#include "scores/score_cells.hpp"
#include "table/rules.hpp"
#include "text/cells.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// A 0 only says "less than the tool can tell". It becomes half the least other value of its column, and at
/// most 0.001, the resolution of the usual thousand permutations.
template <class ValueOf>
void replace_zeros(std::vector<ScoreList>& lists, const ValueOf& value_of) {
    double bound = std::log(0.001);
    std::vector<double*> zeros;
    for (ScoreList& list : lists) {
        for (ScoreRow& row : list.rows) {
            if (double& value = value_of(row.score); std::isfinite(value)) {
                bound = std::min(bound, value - std::numbers::ln2);
            } else {
                zeros.push_back(&value);
            }
        }
    }
    for (double* zero : zeros) {
        *zero = bound;
    }
}

class ScoreReader {
public:
    ScoreReader(TableReader& table, const ScoreSource& source, const TermFinder& terms)
        : table_(table),
          source_(source),
          terms_(terms),
          columns_(find_score_columns(table, source, terms)),
          where_(table, source.where, "where"),
          group_candidates_(table, columns_) {}

    ScoreFile read() {
        table_.for_each_row([&](const Row& row) { add(row); });
        ScoreFile file{.file = table_.record(), .notes = table_.notes()};
        if (!columns_.group && groups_.empty()) {
            start_group("");
        }
        for (Group& group : groups_) {
            file.lists.push_back(finish(group));
        }
        replace_zeros(file.lists, [](TermScore& score) -> double& { return score.log_p; });
        if (columns_.fdr) {
            replace_zeros(file.lists, [](TermScore& score) -> double& { return *score.log_fdr; });
        }
        file.split = source_.split.value_or(!source_.split_by.empty() || (has_up_ && has_down_));
        file.trend = has_up_ == has_down_ ? Trend::none : has_up_ ? Trend::up : Trend::down;
        file.genes = std::move(genes_);
        const std::string name = file.name();
        file.notes.push_back(name + ": " + columns_.describe(table_));
        for (const auto& [reason, count] : left_out_) {
            file.notes.push_back(fmt::format("{}: rows left out for {}: {}", name, reason, count));
        }
        return file;
    }

private:
    struct Entry {
        ScoreRow row;
        std::size_t line = 0;
        std::size_t number = 0;  ///< As `group_candidates_` counts the rows.
    };

    struct Group {
        ListAccount account;
        std::map<TermIndex, Entry> entries;
        std::map<std::string, DroppedId> dropped;
    };

    void start_group(std::string_view name) {
        const std::string own_name = source_.name.empty() ? table_.stem() : source_.name;
        groups_.push_back({{.role = "scores",
                            .name = name.empty() ? list_name("", own_name) : list_name(source_.name, name),
                            .file = table_.source()}});
    }

    Group& group_of(const Row& row) {
        const std::string_view name = columns_.group ? clean_id(row[*columns_.group]) : "";
        if (columns_.group && name.empty()) {
            throw table_.error(row, fmt::format("the row has no experiment in column \"{}\"; fill it in",
                                                table_.column_name(*columns_.group)));
        }
        const std::size_t position = group_names_.add(composed(name));
        if (position == groups_.size()) {
            start_group(name);
        }
        return groups_[position];
    }

    void add(const Row& row) {
        // Files that were joined end to end repeat their header.
        if (!table_.header().empty() && row[columns_.p] == table_.header()[columns_.p]) {
            return;
        }
        const std::string_view label = clean_id(row[columns_.term]);
        if (!where_.passes(row) || is_missing_id(label)) {
            ++left_out_[is_missing_id(label) ? "having no term" : "failing \"where\""];
            return;
        }
        Group& group = group_of(row);
        const RowSign direction =
            columns_.direction ? direction_in(table_, row, *columns_.direction) : RowSign::none;
        if (direction == RowSign::depleted && source_.split != true) {
            ++left_out_["being depleted, not enriched"];
            return;
        }
        if (columns_.direction && direction == RowSign::none && source_.split != false) {
            ++left_out_["having no direction"];
            return;
        }
        has_up_ = has_up_ || direction == RowSign::up;
        has_down_ = has_down_ || direction == RowSign::down;

        ++group.account.supplied;
        ScoreRow result = parse(row, direction);
        const TermMatch match = terms_.find(label);
        if (!match.term) {
            const DropReason reason = match.ambiguous ? DropReason::ambiguous : DropReason::unknown_term;
            group.dropped.emplace(label, DroppedId{std::string(label), row.line, reason});
            return;
        }
        result.score.term = *match.term;
        group_candidates_.add(row);
        Entry entry{std::move(result), row.line, row_count_++};
        if (const auto first = group.entries.find(*match.term); first != group.entries.end()) {
            check_repeat(label, first->second, entry);
            return;
        }
        group.account.respelled += match.exact ? 0 : 1;
        group.entries.emplace(*match.term, std::move(entry));
    }

    ScoreRow parse(const Row& row, RowSign direction) {
        const auto number = [&](std::optional<std::size_t> column) {
            return column ? table_.number(row, *column) : std::nullopt;
        };
        ScoreRow result{
            .score = {.log_p = log_probability(table_, row, columns_.p),
                      .es = number(columns_.es),
                      .nes = number(columns_.nes)},
            .trend = direction == RowSign::down || direction == RowSign::depleted ? Trend::down : Trend::up};
        if (columns_.fdr) {
            result.score.log_fdr = log_probability(table_, row, *columns_.fdr);
        }
        if (columns_.genes) {
            split_gene_list(row[*columns_.genes], table_.column_name(*columns_.genes), cell_genes_);
            for (const std::string_view gene : cell_genes_) {
                result.genes.push_back(gene_pool_.add(gene));
                if (result.genes.back() == genes_.ids.size()) {
                    genes_.ids.emplace_back(gene);
                    genes_.lines.push_back(row.line);
                }
            }
        }
        return result;
    }

    void check_repeat(std::string_view label, const Entry& first, const Entry& second) const {
        const auto result = [](const ScoreRow& row) {
            return std::tie(row.score.log_p, row.score.log_fdr, row.trend, row.genes);
        };
        if (result(first.row) == result(second.row)) {
            return;
        }
        const std::string reason =
            fmt::format("the term \"{}\" has another result on line {}", label, first.line);
        const std::string column = group_candidates_.column_between(first.number, second.number);
        if (column.empty()) {
            throw InputError(table_.source(), second.line, reason + "; keep one of the two rows");
        }
        if (columns_.group) {
            throw InputError(
                table_.source(), second.line,
                fmt::format("{}, in the same experiment. Column \"{}\" tells them apart; pick one of its "
                            "values with \"where\"",
                            reason, column));
        }
        throw InputError(
            table_.source(), second.line,
            fmt::format("{}. If column \"{}\" tells the experiments apart, set \"group_column\" to it",
                        reason, column))
            .advise(".group_column", column);
    }

    ScoreList finish(Group& group) const {
        ScoreList list{.account = std::move(group.account)};
        for (auto& [term, entry] : group.entries) {
            list.rows.push_back(std::move(entry.row));
        }
        ListAccount& account = list.account;
        for (auto& [id, dropped] : group.dropped) {
            account.dropped.push_back(std::move(dropped));
        }
        account.observed = account.annotated = account.used = list.rows.size();
        account.distinct = account.used + account.dropped.size();
        account.split_by = columns_.direction ? table_.column_name(*columns_.direction) : "";
        return list;
    }

    TableReader& table_;
    const ScoreSource& source_;
    const TermFinder& terms_;
    ScoreColumns columns_;
    Rules where_;
    GroupCandidates group_candidates_;
    std::size_t row_count_ = 0;

    IdPool group_names_;
    std::vector<Group> groups_;
    bool has_up_ = false;
    bool has_down_ = false;
    std::map<std::string_view, std::size_t> left_out_;  ///< The number of rows, by the reason.

    IdPool gene_pool_;
    IdList genes_{.name = table_.stem(), .file = table_.source()};
    std::vector<std::string_view> cell_genes_;
};

}  // namespace

std::vector<ScoreFile> read_scores(const std::vector<ScoreSource>& sources, const TermCollection& collection,
                                   const Sources& tables) {
    std::vector<ScoreSource> sheets;
    for (const ScoreSource& source : sources) {
        std::ranges::move(sheets_of(source, tables), std::back_inserter(sheets));
    }
    const TermFinder terms(collection);
    std::vector<ScoreFile> files(sheets.size());
    std::vector<char> has_rows(sheets.size());
    in_parallel(sheets.size(), [&](std::size_t i) {
        const ScoreSource& source = sheets[i];
        TableReader table = tables.open(source.file.string(),
                                        {.known_columns = score_column_names(source), .sheet = source.sheet});
        if (table.column_count() == 0) {
            throw InputError(table.source(), "is empty");
        }
        has_rows[i] = table.sample().empty() ? 0 : 1;
        files[i] = ScoreReader(table, source, terms).read();
    });
    if (std::ranges::count(has_rows, 1) == 0) {
        throw InputError(sources.front().file.string(), "has no rows below its header");
    }
    return files;
}

}  // namespace termcover
