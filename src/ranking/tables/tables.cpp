#include "ranking/tables/tables.hpp"

#include "ranking/tiers.hpp"

namespace termcover {
namespace {

constexpr std::size_t rows_in_block = 1024;

/// Every row ends with the conventions, so that a table that is passed on alone still states them.
Table with_conventions(Table table, const RankingResults& results) {
    const Conventions used = conventions_of(results);
    for (const auto& [name, word] : {std::pair{"rounding", used.rounding},
                                     {"ties", used.ties},
                                     {"aggregate", used.aggregate},
                                     {"no_score", used.unscored}}) {
        table.columns.push_back(Column::repeated(name, word, table.row_count()));
    }
    return table;
}

/// All positives, in ranges of at most `length`.
std::vector<PositiveRange> positive_ranges(const RankingResults& results, std::size_t length) {
    std::vector<PositiveRange> ranges;
    for (const DatasetResult& dataset : results.datasets) {
        const std::size_t count = dataset.scores.front().ranks.size();
        for (std::size_t first = 0; first < count; first += length) {
            ranges.push_back({&dataset, first, std::min(first + length, count)});
        }
    }
    return ranges;
}

template <class Item>
std::shared_ptr<const std::vector<Item>> shared(std::vector<Item> items) {
    return std::make_shared<const std::vector<Item>>(std::move(items));
}

}  // namespace

Subject subject_of(const RankingResults& results, std::string_view dataset, std::size_t scorer) {
    return {dataset, scorer < results.scorers.size() ? results.scorers[scorer].name : joint_tier_name,
            direction_of(results, scorer) == Direction::low ? "low" : "high"};
}

std::vector<NamedTable> ranking_tables(const std::shared_ptr<const RankingResults>& results) {
    std::vector<NamedTable> tables;
    // `items` points into the results or owns its list, so a block can be made at any later time.
    const auto add = [&](const char* name, auto make_rows, auto items, std::size_t rows_for_each) {
        const auto block = [=](std::size_t first, std::size_t last) {
            return with_conventions(make_rows(*results, std::span(*items).subspan(first, last - first)),
                                    *results);
        };
        tables.push_back({name, in_blocks(items->size(), 1 + rows_in_block / (1 + rows_for_each), block)});
    };
    const std::size_t scorers = results->scorers.size();
    const std::size_t metrics = results->metric_names.size();
    const auto groups = shared(groups_of(*results));
    const auto* datasets = &results->datasets;
    const auto ranges = shared(positive_ranges(*results, 1 + rows_in_block / scorers));
    const auto length = [](const PositiveRange& range) { return range.last - range.first; };
    const std::size_t longest_range = ranges->empty() ? 0 : length(std::ranges::max(*ranges, {}, length));

    add("metrics", metric_rows, groups, scorers * metrics);
    add("scores", score_rows, datasets, scorers);
    add("tiers", tier_rows, groups, results->pooled_tiers.size());
    add("positives", positive_rows, ranges, scorers * longest_range);
    add("curves", curve_rows, datasets, 100 * scorers);
    if (scorers > 1) {
        add("comparisons", comparison_rows, &results->comparisons, 1);
        add("p_matrix", p_matrix_rows, shared(positions(0, results->pooled_tiers.size())), 2);
    }
    if (scorers > 1 && results->options.bootstrap > 0) {
        add("differences", difference_rows, groups, results->mean_differences.size() * metrics);
    }
    return tables;
}

}  // namespace termcover
