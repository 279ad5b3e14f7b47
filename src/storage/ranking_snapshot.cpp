// ranking.bin is a line that names the format, and then frames: a length, the encoded bytes and their
// checksum. The first frame has all but the ranks. Those can be millions, and follow in frames of their own.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <nlohmann/json.hpp>

#include "publish/manifest.hpp"
#include "ranking/combine.hpp"
#include "ranking/ids.hpp"
#include "ranking/metrics.hpp"
#include "ranking/tiers.hpp"
#include "storage/codec.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover {
namespace {

constexpr std::string_view format_line = "termcover ranking 1\n";
constexpr std::size_t ranks_in_frame = 8192;
/// A reason is stored as its position here, so new ones go last.
constexpr std::array reasons{std::string_view(), undefined::no_positives, undefined::no_negatives,
                             undefined::empty_cutoff, undefined::everywhere};

void describe_reason(Encoder& code, std::string_view reason) {
    code(std::ranges::find(reasons, reason) - reasons.begin());
}

void describe_reason(Decoder& code, std::string_view& reason) {
    std::size_t position = 0;
    code(position);
    Decoder::require(position < reasons.size());
    reason = reasons[position];
}

void describe_ids(Encoder& code, const SetList<char>& ids) {
    code(ids.size());
    for (std::size_t at = 0; at < ids.size(); ++at) {
        code(std::string(id_at(ids, at)));
    }
}

void describe_ids(Decoder& code, SetList<char>& ids) {
    std::vector<std::string> texts;
    code(texts);
    for (const std::string& text : texts) {
        ids.push_back(text);
    }
}

void describe_metrics(auto& code, auto& metrics) {
    code.list(metrics, [&](auto& metric) {
        code(metric.value, metric.best, metric.worst, metric.low, metric.high, metric.cutoff);
        describe_reason(code, metric.undefined);
    });
}

void describe_differences(auto& code, auto& differences) {
    code.list(differences, [&](auto& pair) {
        code(pair.scorer, pair.against, pair.against_values);
        describe_metrics(code, pair.metrics);
    });
}

void describe_tiers(auto& code, auto& tiers) {
    code.list(tiers, [&](auto& tier) {
        code(tier.percentile, tier.score, tier.threshold, tier.positives_in_tier, tier.items_in_tier,
             tier.positives, tier.items, tier.ratio, tier.log_p, tier.chi_square.statistic,
             tier.chi_square.log_p, tier.chi_square.least_expected, tier.log_p_against_all);
    });
}

void describe_score(auto& code, auto& score) {
    code(score.items, score.positives, score.unscored, score.unscored_positives, score.ranked_best);
    describe_metrics(code, score.metrics);
    code.list(score.curve, [&](auto& point) { code(point.threshold, point.items, point.positives); });
    for (auto* spread : {&score.among_positives, &score.among_negatives}) {
        code(spread->mean, spread->quartiles[0], spread->quartiles[1], spread->quartiles[2]);
    }
}

/// The scorers and the metrics' names are not stored, since they follow from the columns and the options.
void describe_result(auto& code, auto& results, auto& origin, auto& report) {
    code(report.page, report.figures, origin.config_json, origin.unmatched, origin.notes);
    code(report.figure.width, report.figure.font_size, report.figure.formats, report.figure.dpi);
    code.list(origin.files, [&](auto& file) { code(file.path, file.checksum); });
    code.list(results.columns, [&](auto& column) { code(column.name, column.better, column.standardised); });
    auto& options = results.options;
    code(options.aggregate, options.unscored, options.percents, options.counts, options.rounding,
         options.alphas, options.tiers, options.test, options.combine, options.powers, options.bootstrap,
         options.confidence, options.seed);
    code(results.merged_by_id, results.clustered, results.within_queries);
    code.list(results.datasets, [&](auto& dataset) {
        code(dataset.name, dataset.rows, dataset.positive_queries);
        describe_ids(code, dataset.positive_ids);
        code.list(dataset.scores, [&](auto& score) { describe_score(code, score); });
        describe_tiers(code, dataset.tiers);
        describe_differences(code, dataset.differences);
    });
    code.list(results.mean_metrics, [&](auto& metrics) { describe_metrics(code, metrics); });
    describe_differences(code, results.mean_differences);
    describe_tiers(code, results.pooled_tiers);
    code.list(results.comparisons, [&](auto& pair) {
        code(pair.tier, pair.against, pair.ratio, pair.against_ratio, pair.log_p, pair.log_fdr);
    });
}

void write_frame(Encoder& code, const ByteSink& sink) {
    const std::string bytes = code.take();
    sink(fmt::format("{:016x}", bytes.size()));
    sink(bytes);
    sink(text_checksum(bytes));
}

Decoder take_frame(std::string_view& rest) {
    constexpr std::size_t digits = 16;  // Of the length, and of the checksum.
    std::size_t size = 0;
    Decoder::require(rest.size() >= 2 * digits);
    std::from_chars(rest.data(), rest.data() + digits, size, 16);
    Decoder::require(size <= rest.size() - 2 * digits);
    const std::string_view bytes = rest.substr(digits, size);
    Decoder::require(rest.substr(digits + size, digits) == text_checksum(bytes));
    rest.remove_prefix(size + 2 * digits);
    return Decoder(bytes);
}

/// The bits in which two ranks differ. Neighbours share their high bits, which then take no bytes.
PositiveRank changed_bits(const PositiveRank& a, const PositiveRank& b) {
    const std::uint64_t score = std::bit_cast<std::uint64_t>(a.score) ^ std::bit_cast<std::uint64_t>(b.score);
    return {std::bit_cast<double>(score), a.ahead ^ b.ahead, a.tied ^ b.tied, a.among ^ b.among};
}

/// A frame that is not full ends the list.
void write_ranks(std::span<const PositiveRank> ranks, const ByteSink& sink) {
    PositiveRank before;
    for (std::size_t first = 0; first <= ranks.size(); first += ranks_in_frame) {
        Encoder code("");
        for (const PositiveRank& rank :
             ranks.subspan(first, std::min(ranks_in_frame, ranks.size() - first))) {
            const PositiveRank change = changed_bits(rank, before);
            code(change.score, change.ahead, change.tied, change.among);
            before = rank;
        }
        write_frame(code, sink);
    }
}

std::vector<PositiveRank> take_ranks(std::string_view& rest) {
    std::vector<PositiveRank> ranks;
    for (std::size_t full = 0; ranks.size() == full; full += ranks_in_frame) {
        for (Decoder code = take_frame(rest); !code.at_end();) {
            PositiveRank change;
            code(change.score, change.ahead, change.tied, change.among);
            ranks.push_back(changed_bits(change, ranks.empty() ? PositiveRank() : ranks.back()));
        }
    }
    return ranks;
}

/// Whether every list has the length, and every position the range, that the tables and figures rely on.
bool is_consistent(const RankingResults& results) {
    const std::size_t scorers = results.scorers.size();
    const std::size_t tiers = results.options.tiers.size() * tiers_per_percentile(results);
    const auto is_full = [&](const auto& metrics) { return metrics.size() == results.metric_names.size(); };
    const auto is_pair = [&](const Difference& pair) {
        return std::max(pair.scorer, pair.against) < scorers && is_full(pair.metrics) &&
               is_full(pair.against_values);
    };
    const auto is_dataset = [&](const DatasetResult& dataset) {
        const std::size_t positives = dataset.scores.empty() ? 0 : dataset.scores.front().ranks.size();
        const auto fits_if_given = [&](std::size_t size) { return size == 0 || size == positives; };
        const auto is_score = [&](const ScoreResult& score) {
            return is_full(score.metrics) && score.ranks.size() == positives;
        };
        return dataset.scores.size() == scorers && dataset.tiers.size() == tiers &&
               fits_if_given(dataset.positive_ids.size()) && fits_if_given(dataset.positive_queries.size()) &&
               std::ranges::all_of(dataset.scores, is_score) &&
               std::ranges::all_of(dataset.differences, is_pair);
    };
    const auto is_comparison = [&](const TierComparison& pair) {
        return std::max(pair.tier, pair.against) < tiers;
    };
    return results.options.aggregate <= Aggregate::median &&
           std::ranges::count(results.options.powers, baseline_power) == 1 && !results.datasets.empty() &&
           std::ranges::all_of(results.datasets, is_dataset) && results.mean_metrics.size() == scorers &&
           std::ranges::all_of(results.mean_metrics, is_full) &&
           std::ranges::all_of(results.mean_differences, is_pair) && results.pooled_tiers.size() == tiers &&
           std::ranges::all_of(results.comparisons, is_comparison);
}

}  // namespace

void store(const RankingResult& result, const ByteSink& sink) {
    sink(format_line);
    Encoder code("");
    describe_result(code, result.results(), result.origin(), result.options());
    write_frame(code, sink);
    for (const DatasetResult& dataset : result.results().datasets) {
        for (const ScoreResult& score : dataset.scores) {
            write_ranks(score.ranks, sink);
        }
    }
}

std::string store(const RankingResult& result) {
    std::string bytes;
    store(result, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

RankingResult restore_ranking(std::string_view bytes) {
    if (!bytes.starts_with(format_line)) {
        throw InputError("this is not a ranking that this release of termcover can open");
    }
    bytes.remove_prefix(format_line.size());
    // The decoder appends to lists, so those with defaults must start empty.
    RankingResults results{.options = {.percents = {}, .alphas = {}, .tiers = {}, .powers = {}}};
    RankingOrigin origin;
    RankingReportOptions report;
    Decoder code = take_frame(bytes);
    describe_result(code, results, origin, report);
    for (DatasetResult& dataset : results.datasets) {
        for (ScoreResult& score : dataset.scores) {
            score.ranks = take_ranks(bytes);
        }
    }
    validate(results.columns, results.options);
    results.scorers = list_scorers(results.columns, results.options);
    results.metric_names = metric_names(results.options);
    const auto is_format = [](FigureFormat format) { return format <= FigureFormat::png; };
    Decoder::require(std::ranges::all_of(report.figure.formats, is_format) && code.at_end() &&
                     bytes.empty() && is_consistent(results) && nlohmann::json::accept(origin.config_json));
    return RankingResult(std::move(results), std::move(origin), std::move(report));
}

}  // namespace termcover
