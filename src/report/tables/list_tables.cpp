#include "report/tables/tables.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {

void write_id_table(const Findings& findings, OutputFolder& folder) {
    const std::vector<ListAccount>& lists = findings.study.account.lists;
    write_table(folder, "ids.tsv",
                {"role", "list", "supplied", "distinct", "observed", "annotated", "used", "respelled",
                 "dropped_id", "line", "reason"},
                lists.size(), [&](std::size_t position, TsvWriter& rows) {
                    const ListAccount& list = lists[position];
                    rows.row(list.role, list.name, list.supplied, list.distinct, list.observed,
                             list.annotated, list.used, list.respelled, Verbatim{"\tNA\t"});
                    for (const DroppedId& dropped : list.dropped) {
                        rows.row(list.role, list.name, Verbatim{"NA\tNA\tNA\tNA\tNA\tNA"}, dropped.id,
                                 dropped.line > 0 ? std::optional(dropped.line) : std::nullopt,
                                 name_of(dropped.reason));
                    }
                });
}

void write_experiment_table(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    const Study& study = findings.study;
    const bool searched = findings.analysis.searched();
    std::vector<std::string> columns{"experiment", "file_name", "hits", "universe", "significant_terms"};
    if (searched) {
        columns.insert(columns.end(), {"selected_terms", "explained_hits", "explained_share",
                                       "unexplained_hits", "unexplained_genes"});
    }
    const std::vector<std::string> file_names = experiment_file_names(study.experiments);
    write_table(folder, prefix + "experiments.tsv", columns, file_names.size(),
                [&](std::size_t j, TsvWriter& row) {
                    const ExperimentShare& share = findings.explanation.experiments[j];
                    const std::size_t hits = study.experiments[j].hits.size();
                    row.cells(study.experiments[j].name, file_names[j], hits,
                              study.background_size(ExperimentIndex(j)), share.significant_terms);
                    if (searched) {
                        const std::size_t explained = hits - share.unexplained.size();
                        row.cells(share.selected_terms, explained, static_cast<double>(explained) / hits,
                                  joined(share.unexplained, study.entities),
                                  joined(share.unexplained, study.entity_labels));
                    }
                    row.row();
                });
}

}  // namespace termcover
