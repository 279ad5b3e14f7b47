#include "report/columns.hpp"
#include "report/tables/list_cells.hpp"
#include "report/tables/tables.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

/// A list's counts, an id that the list dropped, or an id that was translated.
struct IdRow {
    const ListAccount* list = nullptr;
    const DroppedId* dropped = nullptr;
    const Translation* translation = nullptr;
};

std::vector<IdRow> id_rows(const IdAccount& account) {
    std::vector<IdRow> rows;
    for (const ListAccount& list : account.lists) {
        rows.push_back({&list});
        for (const DroppedId& dropped : list.dropped) {
            const auto found =
                std::ranges::lower_bound(account.translations, dropped.id, {}, &Translation::id);
            rows.push_back(
                {&list, &dropped,
                 found != account.translations.end() && found->id == dropped.id ? &*found : nullptr});
        }
    }
    for (const Translation& translation : account.translations) {
        rows.push_back({.translation = &translation});
    }
    return rows;
}

Table ids_of(std::span<const IdRow> rows) {
    using Id = const IdRow&;
    const auto count = [](std::size_t ListAccount::*number) {
        return [number](Id row) {
            return row.list != nullptr && row.dropped == nullptr ? std::optional(row.list->*number)
                                                                 : std::nullopt;
        };
    };
    const auto text = [](auto holder, auto part) {
        return [=](Id row) { return row.*holder != nullptr ? std::string_view(row.*holder->*part) : ""; };
    };
    Columns columns(rows);
    columns.add("role",
                [](Id row) { return row.list != nullptr ? std::string_view(row.list->role) : "translated"; });
    columns.add("list", text(&IdRow::list, &ListAccount::name));
    columns.add("supplied", count(&ListAccount::supplied));
    columns.add("distinct", count(&ListAccount::distinct));
    columns.add("observed", count(&ListAccount::observed));
    columns.add("annotated", count(&ListAccount::annotated));
    columns.add("used", count(&ListAccount::used));
    columns.add("respelled", count(&ListAccount::respelled));
    columns.add("dropped_id", text(&IdRow::dropped, &DroppedId::id));
    columns.add("line", [](Id row) {
        return row.dropped != nullptr ? only_if(row.dropped->line > 0, row.dropped->line) : std::nullopt;
    });
    columns.add("reason", [](Id row) { return row.dropped != nullptr ? name_of(row.dropped->reason) : ""; });
    columns.add("id", text(&IdRow::translation, &Translation::id));
    columns.add("genes", text(&IdRow::translation, &Translation::genes));
    columns.add("route", text(&IdRow::translation, &Translation::route));
    return columns.table();
}

void add_cover_columns(const Findings& findings, Columns<std::vector<ExperimentIndex>>& columns) {
    const Study& study = findings.study;
    const std::vector<ExperimentShare>& shares = findings.explanation.experiments;
    const auto explained = [&](ExperimentIndex j) {
        return study.experiments[j].hits.size() - shares[j].unexplained.size();
    };
    ListCells list(study);
    columns.add("selected_terms", [&](ExperimentIndex j) { return shares[j].selected_terms; });
    columns.add("explained_hits",
                [&](ExperimentIndex j) { return only_if(!study.from_scores, explained(j)); });
    columns.add("explained_share", [&](ExperimentIndex j) {
        return study.from_scores ? NAN : static_cast<double>(explained(j)) / study.experiments[j].hits.size();
    });
    columns.add("unexplained_hits",
                [&](ExperimentIndex j) { return list.hit_ids(shares[j].unexplained, j); });
    columns.add("unexplained_genes", [&](ExperimentIndex j) { return list.genes(shares[j].unexplained); });
    columns.add("missed_count", [&](ExperimentIndex j) { return shares[j].missed.size(); });
    columns.add("missed_terms",
                [&](ExperimentIndex j) { return list.first_terms(shares[j].missed, &Term::id); });
    columns.add("missed_names",
                [&](ExperimentIndex j) { return list.first_terms(shares[j].missed, &Term::name); });
    columns.add("why_no_term", [&](ExperimentIndex j) { return why_no_term(findings, j); });
}

}  // namespace

TableBlocks id_table(const Findings& findings) {
    const auto rows = std::make_shared<const std::vector<IdRow>>(id_rows(findings.study.account));
    return in_blocks(rows->size(), 4096, [rows](std::size_t first, std::size_t last) {
        return ids_of(std::span(*rows).subspan(first, last - first));
    });
}

Table experiment_table(const Findings& findings) {
    const Study& study = findings.study;
    const std::vector<std::string> file_names = experiment_file_names(study.experiments);
    const auto experiments = positions<ExperimentIndex>(0, study.experiments.size());
    Columns columns(experiments);
    columns.add("experiment", [&](ExperimentIndex j) { return study.experiments[j].name; });
    columns.add("file_name", [&](ExperimentIndex j) { return file_names[j]; });
    columns.add("hits", [&](ExperimentIndex j) {
        return only_if(!study.from_scores, study.experiments[j].hits.size());
    });
    columns.add("universe", [&](ExperimentIndex j) { return study.background_size(j); });
    columns.add("significant_terms",
                [&](ExperimentIndex j) { return findings.explanation.experiments[j].significant_terms; });
    if (findings.analysis.searched()) {
        add_cover_columns(findings, columns);
    }
    return columns.table();
}

}  // namespace termcover
