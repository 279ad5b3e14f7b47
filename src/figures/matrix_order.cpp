#include "figures/matrix_order.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "figures/encoding.hpp"

namespace termcover {
namespace {

/// Significant tests decide the order, as they are what a reader sees; near misses settle the rest. The root
/// keeps one extreme p-value from drowning the others.
float strength(const TermTest& test) {
    constexpr double near_miss = -3;
    if (!test.significant && test.log_p > near_miss) {
        return 0;
    }
    return static_cast<float>(std::sqrt(-test.log_p) * (test.significant ? 1 : 0.3));
}

/// Where a term is most significant.
struct Peak {
    std::size_t column = 0;
    ExperimentIndex experiment;
    const TermTest* test = nullptr;
};

/// With `directed_first`, a significant result that goes up or down beats every one that does neither.
Peak peak_of(const Analysis& analysis, TermIndex term, std::span<const FigureColumn> columns,
             bool directed_first = false) {
    Peak peak;
    bool peak_is_directed = false;
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (const ExperimentIndex experiment : columns[column].experiments) {
            const TermTest& test = analysis.enrichment.test(term, experiment);
            const bool directed = directed_first && test.significant &&
                                  analysis.study.experiments[experiment].trend != Trend::none;
            if (peak.test == nullptr ||
                (directed == peak_is_directed ? more_significant(test, *peak.test) : directed)) {
                peak = {column, experiment, &test};
                peak_is_directed = directed;
            }
        }
    }
    return peak;
}

template <class Item>
std::vector<Item> reordered(std::vector<Item> items, std::span<const std::size_t> order) {
    std::vector<Item> result;
    result.reserve(order.size());
    for (const std::size_t position : order) {
        result.push_back(std::move(items[position]));
    }
    return result;
}

/// The positions of `keys`, from the lowest key to the highest.
template <class Key>
std::vector<std::size_t> order_of(const std::vector<Key>& keys) {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t position) { return keys[position]; });
    return order;
}

/// The profile of each row and of each column. Up and down are separate features.
std::pair<std::vector<Profile>, std::vector<Profile>> profiles_of(const Analysis& analysis,
                                                                  const TermMatrix& matrix) {
    std::vector<Profile> of_row(matrix.rows.size());
    std::vector<Profile> of_column(matrix.columns.size());
    for (std::uint32_t column = 0; column < of_column.size(); ++column) {
        for (const ExperimentIndex experiment : matrix.columns[column].experiments) {
            const std::uint32_t down = analysis.study.experiments[experiment].trend == Trend::down ? 1 : 0;
            for (std::uint32_t row = 0; row < of_row.size(); ++row) {
                if (const float value = strength(analysis.enrichment.test(matrix.rows[row].term, experiment));
                    value > 0) {
                    of_row[row].push_back({2 * column + down, value});
                    of_column[column].push_back({2 * row + down, value});
                }
            }
        }
    }
    return {std::move(of_row), std::move(of_column)};
}

/// Clusters `items`, and keeps them as near to their present order as the tree allows.
template <class Item>
std::vector<Dendrogram::Merge> cluster_in_place(std::vector<Item>& items, std::span<const Profile> profiles) {
    std::vector<double> present(items.size());
    std::iota(present.begin(), present.end(), 0);
    Dendrogram tree = cluster(profiles, present);
    items = reordered(std::move(items), tree.order);
    return std::move(tree.merges);
}

/// Up comes before down, and within each the peaks run down a diagonal. A lone column is drawn along an
/// axis, and its rows follow that.
void order_by_peaks(const Analysis& analysis, TermMatrix& matrix) {
    std::vector<std::tuple<bool, bool, Trend, std::size_t, double>> keys;
    for (const FigureRow& row : matrix.rows) {
        const Peak peak = peak_of(analysis, row.term, matrix.columns, true);
        const Trend trend = analysis.study.experiments[peak.experiment].trend;
        const double leftwards = trend == Trend::down ? 1 : -1;
        keys.emplace_back(!peak.test->significant, trend == Trend::none, trend, peak.column,
                          matrix.columns.size() == 1
                              ? leftwards * std::abs(effect_of(analysis, row.term, peak.experiment))
                              : peak.test->log_fdr);
    }
    matrix.rows = reordered(std::move(matrix.rows), order_of(keys));
}

}  // namespace

void drop_empty(const Analysis& analysis, TermMatrix& matrix) {
    std::erase_if(matrix.rows, [&](const FigureRow& row) {
        return !peak_of(analysis, row.term, matrix.columns).test->significant;
    });
    std::erase_if(matrix.columns, [&](const FigureColumn& column) {
        return std::ranges::none_of(matrix.rows, [&](const FigureRow& row) {
            return peak_of(analysis, row.term, {&column, 1}).test->significant;
        });
    });
}

void keep_strongest_columns(const Analysis& analysis, TermMatrix& matrix, std::size_t most) {
    const std::size_t rows = matrix.rows.size();
    std::vector<std::pair<std::size_t, double>> priority(matrix.columns.size(), {2 * rows, 0});
    std::vector<FigureColumn> needed;
    for (std::size_t row = 0; row < rows; ++row) {
        const TermIndex term = matrix.rows[row].term;
        const std::size_t peak = peak_of(analysis, term, matrix.columns).column;
        const bool is_shown = !needed.empty() && peak_of(analysis, term, needed).test->significant;
        if (!is_shown) {
            needed.push_back(matrix.columns[peak]);
        }
        priority[peak].first = std::min(priority[peak].first, is_shown ? rows + row : row);
        for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
            for (const ExperimentIndex experiment : matrix.columns[column].experiments) {
                priority[column].second -= strength(analysis.enrichment.test(term, experiment));
            }
        }
    }
    std::vector<std::size_t> kept = order_of(priority);
    kept.resize(most);
    std::ranges::sort(kept);
    matrix.columns = reordered(std::move(matrix.columns), kept);
}

void put_in_order(const Analysis& analysis, TermMatrix& matrix, Clustered clustered) {
    for (FigureRow& row : matrix.rows) {
        row.best = peak_of(analysis, row.term, matrix.columns).experiment;
    }
    const bool several = matrix.columns.size() > 1;
    if (several && (clustered == Clustered::experiments || clustered == Clustered::both)) {
        matrix.column_tree = cluster_in_place(matrix.columns, profiles_of(analysis, matrix).second);
    }
    order_by_peaks(analysis, matrix);
    if (several && (clustered == Clustered::terms || clustered == Clustered::both)) {
        matrix.row_tree = cluster_in_place(matrix.rows, profiles_of(analysis, matrix).first);
    }
}

}  // namespace termcover
