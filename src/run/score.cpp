#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>

#include "report/findings.hpp"
#include "run/steps.hpp"
#include "run/supervisor.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// Leaves the term in `text`. An id or a name may itself hold "=", so one that is known as a whole has no
/// weight.
double take_weight(const std::vector<Term>& terms, std::string& text) {
    const std::size_t equals = text.rfind('=');
    const auto is_whole_text = [&](const Term& term) { return term.id == text || term.name == text; };
    double weight = 1;
    if (equals != std::string::npos && std::ranges::none_of(terms, is_whole_text)) {
        if (!absl::SimpleAtod(text.substr(equals + 1), &weight) || !(weight >= 0 && weight <= 1)) {
            throw InputError(fmt::format(R"(the weight in "{}" must be a number from 0 to 1)", text));
        }
        text.resize(equals);
    }
    return weight;
}

ScoredCover score_cover(const Analysis& analysis, const std::vector<std::string>& texts) {
    ScoredCover scored;
    std::vector<WeightedTerm> cover;
    for (std::string text : texts) {
        const double weight = take_weight(analysis.study.collection->terms, text);
        const TermIndex term =
            find_tested_terms(analysis.study, analysis.enrichment, {&text, 1}, "the cover").at(0);
        if (std::ranges::find(cover, term, &WeightedTerm::term) != cover.end()) {
            throw InputError(fmt::format(R"(the term "{}" is given twice; keep one)", text));
        }
        cover.push_back({term, weight});
        scored.terms.emplace_back(analysis.study.term(term).id, weight);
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
