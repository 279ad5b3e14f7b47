#include "config/rank_fields.hpp"

#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/figure_fields.hpp"
#include "config/run_config.hpp"
#include "ranking/ranges.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Takes a last word off `text`, after a colon, if it is `word`.
bool take_suffix(std::string& text, std::string_view word) {
    const std::size_t colon = text.rfind(':');
    const bool found = colon != std::string::npos && lower_case(trimmed(text.substr(colon + 1))) == word;
    text.resize(found ? colon : text.size());
    return found;
}

/// "COLUMN:high", "COLUMN:low", or either with ":standardised" after it.
Value score_value(ScoreColumn& score) {
    return {.read =
                [&score](const Json& json, const Place& place) {
                    score.name = json.is_string() ? json.get<std::string>() : "";
                    score.standardised =
                        take_suffix(score.name, "standardised") || take_suffix(score.name, "standardized");
                    score.better = take_suffix(score.name, "low") ? Direction::low : Direction::high;
                    if ((score.better == Direction::high && !take_suffix(score.name, "high")) ||
                        score.name.empty()) {
                        place.refuse("COLUMN:high or COLUMN:low, to say which end of the score is good",
                                     json);
                    }
                },
            .write =
                [&score](const Place&) {
                    return Json(score.name + (score.better == Direction::high ? ":high" : ":low") +
                                (score.standardised ? ":standardised" : ""));
                },
            .schema =
                [] {
                    return Json{{"type", "string"}, {"pattern", "^.+:(high|low)(:standardi[sz]ed)?$"}};
                }};
}

/// An empty list is recorded too, since leaving it out would bring the default back.
template <class Number>
Value numbers_value(std::vector<Number>& numbers, Range range) {
    Value value = list_value(numbers, [range](Number& number) { return number_value(&number, range); });
    value.write = [&numbers](const Place&) { return Json(numbers); };
    return value;
}

/// The other keys of `figure` are about terms and experiments.
Fields size_and_format_fields(FigureOptions& options) {
    Fields fields = fields_of(options);
    std::erase_if(fields, [](const Field& field) {
        return field.key != "figure.width" && field.key != "figure.font_size" &&
               field.key != "figure.formats" && field.key != "figure.dpi";
    });
    return fields;
}

}  // namespace

Fields fields_of(RankConfig& config) {
    RankingFiles& files = config.files;
    RankingOptions& options = config.options;
    return Fields{
               {"tables", paths_value(files.tables), "Tables with a row for each item or pose"},
               {"sheet", text_value(files.sheet), "The sheet of an xlsx table"},
               {"scores", list_value(files.scores, score_value),
                "COLUMN:high or COLUMN:low, for the end that is good"},
               {"label", text_value(files.label),
                "The column that marks the positives, by 1/0 or true/false"},
               {"positive", text_value(files.positive), "The label of the positives, if it is another word"},
               {"validated", path_value(files.validated),
                "A file of the positives' ids or id pairs, in place of a label"},
               {"id", texts_value(files.id), "The columns that name an item; its rows are merged"},
               {"dataset", texts_value(files.dataset),
                "The columns that name a data set (default: each table is one)"},
               {"join", switch_value(files.join), "Take all tables as one data set"},
               {"query", text_value(files.query), "The column within whose groups the positives are ranked"},
               {"cluster", text_value(files.cluster), "The column whose groups are resampled whole"},
               {"aggregate", choice_value(options.aggregate, {"best", "mean", "median"}),
                "The score of an id with several rows: best (default), mean or median"},
               {"no_score", choice_value(options.unscored, {"last", "drop"}),
                "Items with no score: last (default) or drop"},
               {"percents", numbers_value(options.percents, ranking_ranges::percents),
                "Cutoffs in percent of the items (default: 1 5 10)"},
               {"counts", numbers_value(options.counts, ranking_ranges::counts),
                "Cutoffs in numbers of items"},
               {"rounding", choice_value(options.rounding, {"up", "down"}),
                "Round cutoffs up (default) or down"},
               {"alphas", numbers_value(options.alphas, ranking_ranges::alphas),
                "For RIE and BEDROC (default: 20)"},
               {"tiers", numbers_value(options.tiers, ranking_ranges::tiers),
                "Percentiles of the tiers (default: 90 95)"},
               {"test", choice_value(options.test, {"fisher", "chi_square"}),
                "The test between two scores' tiers: fisher (default) or chi_square"},
               {"combine", switch_value(options.combine),
                "With several scores, evaluate functions of them too"},
               {"powers", numbers_value(options.powers, ranking_ranges::powers),
                "The p of each lp combination (default: 0.5 1 2)"},
               {"bootstrap", number_value(&options.bootstrap, ranking_ranges::bootstrap),
                "Resamples for intervals, such as 1000 (default: none)"},
               {"confidence", number_value(&options.confidence, ranking_ranges::confidence),
                "The level of the intervals (default: 0.95)"},
               {"seed", number_value(&options.seed, ranking_ranges::seed),
                "The seed of the resamples (default: 1)"},
               {"report.page", switch_value(config.report.page), "Write report.html"},
               {"report.figures", switch_value(config.report.figures), "Write the SVG figures"},
           } +
           size_and_format_fields(config.report.figure) + call_fields(config.out, config.threads);
}

RankConfig parse_rank_config(std::string_view json) {
    RankConfig config;
    apply_config(fields_of(config), parse_json(json, "config"), {}, {});
    return config;
}

}  // namespace termcover
