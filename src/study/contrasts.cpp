#include "study/contrasts.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::string_view marks = " _-.:/,()[]";

Trend trend_of(const std::string& word) {
    constexpr std::array up{"up", "upreg", "upregulated", "increased", "induced"};
    constexpr std::array down{"down", "dn", "downreg", "downregulated", "decreased", "repressed"};
    const auto is_in = [&](const auto& words) { return std::count(words.begin(), words.end(), word) > 0; };
    return is_in(up) ? Trend::up : is_in(down) ? Trend::down : Trend::none;
}

struct Half {
    Trend trend = Trend::none;
    std::string contrast;
};

/// A name's trend, if it has just one word for that, and the rest of the name.
Half read_name(std::string_view name) {
    std::vector<std::string_view> words;
    split_ids(name, marks, words);
    const auto has_trend = [](std::string_view word) { return trend_of(lower_case(word)) != Trend::none; };
    if (std::count_if(words.begin(), words.end(), has_trend) != 1) {
        return {};
    }
    const auto word = std::find_if(words.begin(), words.end(), has_trend);
    auto next = word + 1;
    for (const std::string_view filler : {"regulated", "in"}) {
        next += next != words.end() && lower_case(*next) == filler ? 1 : 0;
    }
    std::string contrast(name.data(), word->data());
    if (next != words.end()) {
        contrast.append(name.substr(next->data() - name.data()));
    } else {
        contrast.erase(contrast.find_last_not_of(" _-.:/,([") + 1);
    }
    return {trend_of(lower_case(*word)), contrast.empty() ? "contrast" : contrast};
}

}  // namespace

void pair_by_names(std::vector<Experiment>& experiments) {
    std::map<std::string, std::vector<std::pair<Experiment*, Trend>>> halves;
    for (Experiment& experiment : experiments) {
        const Half half = experiment.trend == Trend::none ? read_name(experiment.name)
                                                          : Half{experiment.trend, experiment.contrast};
        if (half.trend != Trend::none) {
            halves[half.contrast].emplace_back(&experiment, half.trend);
        }
    }
    for (const auto& [contrast, pair] : halves) {
        if (pair.size() == 2 && pair[0].second != pair[1].second) {
            for (const auto& [experiment, trend] : pair) {
                experiment->trend = trend;
                experiment->contrast = contrast;
            }
        }
    }
}

}  // namespace termcover
