#include "storage/format_1.hpp"

#include <absl/container/flat_hash_map.h>

#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/report_fields.hpp"
#include "load/config.hpp"
#include "report/findings.hpp"
#include "storage/study_layout.hpp"
#include "study/contrasts.hpp"
#include "termcover/stats/fdr.hpp"

namespace termcover {
namespace {

using Document = nlohmann::ordered_json;

AnalysisOptions decode_options(Decoder& code) {
    AnalysisOptions options{.quality = {.method = Method::published}};
    CandidateOptions& limits = options.candidates;
    code(limits.min_size, limits.max_size, limits.min_hits, limits.max_fdr);
    QualityOptions& quality = options.quality;
    code(quality.alpha.emplace(), quality.beta, quality.epsilon, quality.relevance_min,
         quality.relevance_beta, quality.delta, quality.w_r.emplace(), quality.w_u.emplace(),
         quality.w_c.emplace(), quality.k_max, quality.alpha_k);
    SearchOptions& search = options.optimiser;
    code(search.algorithm, search.objectives, search.seed, search.effort, search.front_size,
         search.max_terms);
    code(options.choices.include, options.choices.exclude, options.covers);
    Decoder::require(search.algorithm <= Algorithm::nspso);
    validate(options);
    return options;
}

/// Release 0.1.0 corrected another tool's p-values over the rows that its table listed.
Study with_fdr_over_listed_rows(Study study) {
    for (Experiment& experiment : study.experiments) {
        std::vector<double> log_p(experiment.scores.size());
        std::ranges::transform(experiment.scores, log_p.begin(), &TermScore::log_p);
        const std::vector<double> log_fdr = log_benjamini_hochberg(log_p);
        for (std::size_t row = 0; row < log_fdr.size(); ++row) {
            experiment.scores[row].log_fdr = experiment.scores[row].log_fdr.value_or(log_fdr[row]);
        }
    }
    return study;
}

Analysis repeat_tests(Decoder& code) {
    const AnalysisOptions options = decode_options(code);
    const auto collection = std::make_shared<TermCollection>();
    Study study{.collection = collection};
    describe_collection(code, *collection, collection->term_genes);
    describe_study(code, study);
    Decoder::require(code.at_end());
    check_study(study);
    pair_by_names(study.experiments);

    Enrichment enrichment = enrich(with_fdr_over_listed_rows(study), options.candidates, SizeRule::universe);
    QualityModel model(study, enrichment, options.quality);
    Candidates candidates =
        select_candidates(study, enrichment, enrichment.significant, model.relevance(), options.choices);
    return {options, std::move(study), std::move(enrichment), std::move(model), std::move(candidates)};
}

std::vector<Cover> read_covers(const Document& covers, const Analysis& analysis) {
    absl::flat_hash_map<std::string_view, TermIndex> candidates;
    for (const TermIndex term : analysis.candidates.terms) {
        candidates.emplace(analysis.study.term(term).id, term);
    }
    std::vector<Cover> result;
    for (const Document& stored : covers) {
        Cover& cover = result.emplace_back();
        for (const auto& [id, weight] : stored.at("terms").get_ref<const Document::object_t&>()) {
            const auto found = candidates.find(id);
            Decoder::require(found != candidates.end() && weight.get<double>() > 0 &&
                             weight.get<double>() <= 1);
            cover.terms.push_back({found->second, weight.get<double>()});
        }
        for (const auto& [name, figure] : quality_figures) {
            cover.quality.*figure = stored.at(std::string(name)).get<double>();
        }
    }
    return result;
}

void read_search(const Document& result, Analysis& analysis) {
    analysis.front = {read_covers(result.at("front"), analysis),
                      result.at("optimum_cover").get<std::size_t>() - 1, result.at("cut_short").get<bool>()};
    Decoder::require(analysis.front.optimum < analysis.front.covers.size());
    analysis.further_covers = read_covers(result.at("further_covers"), analysis);
    for (const Document& input : result.at("inputs")) {
        analysis.study.files.push_back(
            {input.at("file").get<std::string>(), input.at("checksum").get<std::string>()});
    }
}

Stability read_stability(const Document& stored, const Analysis& analysis) {
    Stability stability{.resamples = stored.at("resamples").get<std::size_t>()};
    for (const WeightedTerm& entry : analysis.optimum().terms) {
        const Document& counts = stored.at("terms").at(analysis.study.term(entry.term).id);
        stability.terms.push_back(
            {counts.at("itself").get<std::size_t>(), counts.at("or_related").get<std::size_t>()});
    }
    return stability;
}

CoverResult read_result(const Document& result, Analysis tested) {
    read_search(result, tested);
    const auto analysis = std::make_shared<const Analysis>(std::move(tested));
    Findings findings(*analysis);
    findings.show(analysis->front.optimum);
    findings.size_rule = SizeRule::universe;
    findings.version = result.at("version").get<std::string>();
    findings.config = result.at("config").dump(2);
    if (result.contains("stability")) {
        findings.stability = read_stability(result.at("stability"), *analysis);
    }
    const Document report{{"report", result.at("config").value("report", Document::object())}};
    read_config(fields_of(findings.options), parse_json(report.dump(), "result.json"), "result.json");
    return CoverResult(analysis, std::move(findings));
}

}  // namespace

CoverResult migrate_format_1(Decoder& code, std::string_view result_json) {
    Analysis analysis = repeat_tests(code);
    // Writing the config out again recurses, so its depth is bounded.
    const auto shallow = [](int depth, Document::parse_event_t, const Document&) {
        Decoder::require(depth < 64);
        return true;
    };
    try {
        return read_result(Document::parse(result_json, shallow), std::move(analysis));
    } catch (const Document::exception&) {
        throw InputError("its result.json is not whole; copy the results again, or repeat the run");
    }
}

}  // namespace termcover
