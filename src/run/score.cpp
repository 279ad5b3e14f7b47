#include <absl/container/flat_hash_set.h>
#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>

#include "report/findings.hpp"
#include "run/steps.hpp"
#include "run/supervisor.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// Leaves the term in `text`. An id or a name may itself hold "=", so one that is `known` as a whole has no
/// weight.
double take_weight(const absl::flat_hash_set<std::string_view>& known, std::string& text) {
    const std::size_t equals = text.rfind('=');
    double weight = 1;
    if (equals != std::string::npos && !known.contains(text)) {
        if (!absl::SimpleAtod(text.substr(equals + 1), &weight) || !(weight >= 0 && weight <= 1)) {
            throw InputError(fmt::format(R"(the weight in "{}" must be a number from 0 to 1)", text));
        }
        text.resize(equals);
    }
    return weight;
}

ScoredCover score_cover(const Analysis& analysis, std::vector<std::string> texts) {
    absl::flat_hash_set<std::string_view> known;
    for (const Term& term : analysis.study.collection->terms) {
        known.insert(term.id);
        known.insert(term.name);
    }
    std::vector<double> weights(texts.size());
    std::ranges::transform(texts, weights.begin(),
                           [&](std::string& text) { return take_weight(known, text); });
    const std::vector<TermIndex> terms =
        find_tested_terms(analysis.study, analysis.enrichment, texts, "the cover");

    ScoredCover scored;
    std::vector<WeightedTerm> cover;
    std::vector<bool> is_given(analysis.study.term_count());
    for (std::size_t i = 0; i < terms.size(); ++i) {
        if (is_given[terms[i]]) {
            throw InputError(fmt::format(R"(the term "{}" is given twice; keep one)", texts[i]));
        }
        is_given[terms[i]] = true;
        cover.push_back({terms[i], weights[i]});
        scored.terms.emplace_back(analysis.study.term(terms[i]).id, weights[i]);
    }
    const Quality quality = analysis.model.evaluate(cover);
    for (const auto& [name, figure] : quality_figures) {
        scored.quality.emplace_back(name, quality.*figure);
    }
    return scored;
}

}  // namespace

Outcome<ScoredCover> score(RunRequest request, const std::vector<std::string>& terms,
                           const Monitor& monitor) {
    request.config.analysis.choices = {};
    return supervised(request.config.threads, monitor, [&](const Monitor& inner) {
        const Analysis analysis = prepare(load_request(request, inner), request.config.analysis, inner);
        return Outcome<ScoredCover>{score_cover(analysis, terms), analysis.study.account.warnings};
    });
}

}  // namespace termcover
