#include "storage/snapshot.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/report_fields.hpp"
#include "load/config.hpp"
#include "report/result_json.hpp"
#include "storage/format_1.hpp"
#include "storage/format_2.hpp"
#include "storage/link_tests.hpp"

namespace termcover {
namespace {

constexpr std::string_view signature = "termcover study\n";
constexpr std::size_t format = 2;

/// The genes of the terms that no cover holds are in no report, and would double the file.
SetList<GeneIndex> genes_in_covers(const Analysis& analysis) {
    std::vector<bool> used(analysis.study.term_count());
    for (const std::vector<Cover>* covers : {&analysis.front.covers, &analysis.front.sizes}) {
        for (const Cover& cover : *covers) {
            for (const WeightedTerm& entry : cover.terms) {
                used[entry.term] = true;
            }
        }
    }
    SetList<GeneIndex> genes;
    for (std::size_t term = 0; term < used.size(); ++term) {
        genes.push_back(used[term] ? analysis.study.collection->term_genes[term]
                                   : std::span<const GeneIndex>());
    }
    return genes;
}

std::shared_ptr<const Analysis> decode_analysis(Decoder& code) {
    const auto collection = std::make_shared<TermCollection>();
    AnalysisOptions options;
    Study study{.collection = collection};
    describe_options(code, options);
    Decoder::require(options.optimiser.algorithm <= Algorithm::nspso &&
                     options.quality.method <= Method::published);
    validate(options);
    describe_collection(code, *collection, collection->term_genes);
    describe_study(code, study);
    describe_study_additions(code, study, study.files);
    check_study(study);

    Enrichment enrichment;
    TermValues values;
    describe_tests(code, enrichment, values, study);
    link_tests(study, enrichment);
    Decoder::require(values.relevance.size() == study.term_count() &&
                     values.gains.size() == study.term_count());
    QualityModel model(study, enrichment, options.quality, std::move(values));
    const auto analysis = std::make_shared<Analysis>(
        Analysis{std::move(options), std::move(study), std::move(enrichment), std::move(model)});
    describe_covers(code, *analysis);
    const Front& front = analysis->front;
    Decoder::require(analysis->candidates.synonym_of.size() == analysis->study.term_count() &&
                     (front.covers.empty() || front.optimum < front.covers.size()));
    return analysis;
}

void check_findings(const Findings& findings) {
    const auto require = Decoder::require;
    const Front& front = findings.analysis.front;
    const Explanation& explanation = findings.explanation;
    require(explanation.terms.size() == findings.study.term_count() &&
            explanation.experiments.size() == findings.study.experiments.size());
    for (TermIndex term{0}; term < explanation.terms.size(); ++term) {
        const TermFate& fate = explanation.terms[term];
        require(static_cast<std::size_t>(std::max(fate.fate, fate.obstacle)) < fate_count &&
                fate.best.has_value() == findings.analysis.enrichment.is_tested(term) &&
                (fate.best || fate.fate >= Fate::excluded) &&
                (fate.closest || fate.fate != Fate::represented) &&
                (findings.analysis.candidates.synonym_of[term] || fate.fate != Fate::synonym));
    }
    if (findings.analysis.searched()) {
        require(findings.size ? !front.sizes.empty() : findings.shown < front.covers.size());
        require(
            std::ranges::equal(explanation.selected, findings.cover().terms, std::equal_to<WeightedTerm>()));
    }
    require(findings.stability.resamples == 0 ||
            findings.stability.terms.size() == explanation.selected.size());
    require(std::ranges::equal(findings.pays_price, front.sizes, [](const auto& pays, const Cover& cover) {
        return pays.size() == cover.terms.size();
    }));
}

CoverResult decode_format_2(Decoder& code) {
    const std::shared_ptr<const Analysis> analysis = decode_analysis(code);
    Findings findings(*analysis);
    std::string options;
    describe_findings(code, findings, options);
    Decoder::require(code.at_end());
    check_findings(findings);
    read_config(fields_of(findings.options), parse_json(options, snapshot_name), snapshot_name);
    return CoverResult(analysis, std::move(findings));
}

}  // namespace

std::string encode_snapshot(const CoverResult& result) {
    const Analysis& analysis = result.analysis();
    const SetList<GeneIndex> term_genes = genes_in_covers(analysis);
    std::vector<InputFile> files = analysis.study.files;
    for (InputFile& file : files) {
        file.path = file_name_of(file);
    }
    ReportOptions report = result.options();
    const std::string options = resolved_config(fields_of(report), {});

    Encoder code(signature);
    code(format);
    describe_options(code, analysis.options);
    describe_collection(code, *analysis.study.collection, term_genes);
    describe_study(code, analysis.study);
    describe_study_additions(code, analysis.study, files);
    describe_tests(code, analysis.enrichment, analysis.model.values(), analysis.study);
    describe_covers(code, analysis);
    describe_findings(code, result.findings(), options);
    return code.take();
}

CoverResult decode_snapshot(std::string_view bytes, std::string_view result_json) {
    Decoder::require(bytes.starts_with(signature));
    Decoder code(bytes.substr(signature.size()));
    std::size_t stored_format = 0;
    code(stored_format);
    if (stored_format > format) {
        throw InputError("a later release of termcover wrote this file; open it with that release");
    }
    return stored_format == 1 ? migrate_format_1(code, result_json) : decode_format_2(code);
}

}  // namespace termcover
