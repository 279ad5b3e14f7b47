#include "ranking/input/parsed_rows.hpp"

#include "ranking/ids.hpp"

namespace termcover {

ParsedRows parse_rows(const RankingTable& source, RowBlock& block, const std::string& positive,
                      const ValidatedIds* validated) {
    const TableReader& table = source.table;
    ParsedRows parsed;
    parsed.scores.resize(source.scores.size());
    std::string buffer;
    while (const Row* row = block.next()) {
        const auto key = [&](const ColumnList& columns, bool is_id) {
            return key_of(table, *row, columns, is_id, buffer);
        };
        for (std::size_t score = 0; score < source.scores.size(); ++score) {
            parsed.scores[score].push_back(read_score(table, *row, source.scores[score]));
        }
        const std::string_view dataset = source.dataset.empty() ? source.name : key(source.dataset, false);
        const bool starts_run =
            parsed.runs.empty() || (!source.dataset.empty() && parsed.runs.back().dataset != dataset);
        if (starts_run) {
            parsed.runs.push_back({std::string(dataset)});
        }
        if (!source.id.empty()) {
            const std::string_view id = key(source.id, true);
            const bool repeats = !starts_run && id == id_at(parsed.ids, parsed.ids.size() - 1);
            parsed.repeats_id.push_back(repeats ? 1 : 0);
            if (!repeats) {
                parsed.ids.push_back(id);
            }
        }
        if (!source.cluster.empty()) {
            parsed.clusters.push_back(key(source.cluster, true));
        }
        if (!source.query.empty()) {
            parsed.queries.push_back(key(source.query, true));
        }
        const bool is_positive =
            validated != nullptr
                ? validated->find(source.name, key(source.validated, false), parsed.matches)
                : read_label(table, *row, source.label.front(), positive, parsed.labels_seen);
        parsed.labels.push_back(is_positive ? 1 : 0);
        parsed.runs.back().rows_end = parsed.labels.size();
        parsed.runs.back().ids_end = parsed.ids.size();
    }
    return parsed;
}

}  // namespace termcover
