#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/study_flags.hpp"
#include "config/config_file.hpp"
#include "report/findings.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// Leaves the id in `text`. An id may itself hold "=", so a text that is an id as a whole has no weight.
double take_weight(const std::vector<Term>& terms, std::string& text) {
    const std::size_t equals = text.rfind('=');
    double weight = 1;
    if (equals != std::string::npos && !std::ranges::binary_search(terms, text, {}, &Term::id)) {
        if (!absl::SimpleAtod(text.substr(equals + 1), &weight) || !(weight >= 0 && weight <= 1)) {
            throw InputError(fmt::format(R"(the weight in "{}" must be a number from 0 to 1)", text));
        }
        text.resize(equals);
    }
    return weight;
}

std::vector<WeightedTerm> parse_cover(const Analysis& analysis, std::vector<std::string> texts) {
    std::vector<WeightedTerm> cover(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        cover[i].weight = take_weight(analysis.study.collection->terms, texts[i]);
    }
    const std::vector<TermIndex> terms =
        find_tested_terms(analysis.study, analysis.enrichment, texts, "TERM");
    for (std::size_t i = 0; i < terms.size(); ++i) {
        cover[i].term = terms[i];
    }
    return cover;
}

void score(Arguments arguments) {
    // With --terms there need be no config, and the first positional argument is then a term.
    std::vector<std::string> texts = arguments.all("TERM");
    std::error_code no_path;
    if (arguments.has("--terms") && arguments.has("CONFIG") &&
        !std::filesystem::exists(arguments.one("CONFIG"), no_path)) {
        texts.insert(texts.begin(), arguments.one("CONFIG"));
        arguments.given.erase("CONFIG");
    }
    RunConfig config = read_run_config(arguments);
    config.analysis.choices = {};
    const Analysis analysis = prepare(load_study(config.study), config.analysis);

    const std::vector<WeightedTerm> cover = parse_cover(analysis, texts);
    Json weights = Json::object();
    for (const WeightedTerm& term : cover) {
        const std::string& id = analysis.study.term(term.term).id;
        if (!weights.emplace(id, term.weight).second) {
            throw InputError(fmt::format(R"(the term "{}" is given twice; keep one)", id));
        }
    }
    const Quality quality = analysis.model.evaluate(cover);
    Json result{{"terms", weights}};
    for (const auto& [name, figure] : quality_figures) {
        result[std::string(name)] = quality.*figure;
    }
    print_result(json_text(result, 2) + "\n");
}

}  // namespace

Command score_command() {
    return {"score", "Print the quality of one cover as JSON",
            "Examples:\n"
            "  termcover score config.json GO:0006936 GO:0007059=0.5\n"
            "  termcover score GO:0006936 --terms go.gmt --hits hits.tsv",
            with_study_flags(
                {{"TERM", "ID...", "The id of a tested term, or ID=WEIGHT with a weight from 0 to 1"}}),
            score};
}

}  // namespace termcover
