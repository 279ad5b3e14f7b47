#pragma once

#include "report/findings.hpp"
#include "storage/study_layout.hpp"

// Format 2 of study.bin, in the order of the file, with the numbers of Algorithm, Method, Trend, SizeRule and
// Fate. Each function serves both the Encoder and the Decoder. Users keep such files: anything new needs a
// new format number, and must leave these readable.

namespace termcover {

void describe_options(auto& code, auto& options) {
    auto& limits = options.candidates;
    code(limits.min_size, limits.max_size, limits.min_hits, limits.max_fdr);
    auto& quality = options.quality;
    code(quality.method, quality.alpha, quality.beta, quality.epsilon, quality.relevance_min,
         quality.relevance_beta, quality.delta, quality.w_r, quality.w_u, quality.w_c, quality.k_max,
         quality.alpha_k);
    auto& search = options.optimiser;
    code(search.algorithm, search.objectives, search.seed, search.effort, search.front_size, search.max_terms,
         search.size, search.prove);
    code(options.choices.include, options.choices.exclude, options.covers);
}

/// It follows `describe_collection` and `describe_study`.
void describe_study_additions(auto& code, auto& study, auto& files) {
    const std::size_t entities = study.entities.size();
    code(study.scores_have_hits);
    for (auto& experiment : study.experiments) {
        code(experiment.trend, experiment.contrast, experiment.ranking, experiment.hit_ids);
        for (auto& score : experiment.scores) {
            code.set(score.hits, entities);
            code(score.es, score.nes, score.log_p_error);
        }
    }
    code.list(study.rankings, [&](auto& ranking) {
        code.list(ranking.entities, [&](auto& entity) { code.index(entity, entities); });
        code(ranking.statistics, ranking.weight);
    });
    auto& account = study.account;
    for (auto& list : account.lists) {
        code(list.rule, list.split_by, list.background);
    }
    code(account.warnings, account.release, account.id_map);
    code.list(account.translations, [&](auto& entry) { code(entry.id, entry.genes, entry.route); });
    code.list(files, [&](auto& file) { code(file.path, file.checksum); });
}

/// Which Fisher test a term has follows from its counts, so `link_tests` finds that again.
void describe_tests(auto& code, auto& enrichment, auto& values, const Study& study) {
    code.set(enrichment.tested, study.term_count());
    code.list(enrichment.experiments, [&](auto& tests) {
        auto p_value = code.pool();
        auto fdr = code.pool();
        code.list(tests.distinct, [&](auto& test) {
            code(test.term_size, test.overlap, test.significant, test.tested);
            p_value(test.log_p);
            fdr(test.log_fdr);
        });
        if (study.from_scores) {
            code(tests.of_row);
        }
    });
    code(enrichment.significant, enrichment.significant_study_wide, values.epsilon);
    code.list(enrichment.log_study_fdr, code.pool());
    code.list(values.relevance, code.pool());
    code.list(values.gains, code.pool());
}

/// Describes a term that must be tested, as every term in a cover or an explanation is.
auto tested_term(auto& code, const Analysis& analysis) {
    return [&code, &analysis](auto& term) {
        code.index(term, analysis.study.term_count());
        Decoder::require(analysis.enrichment.is_tested(term));
    };
}

void describe_components(auto& code, auto& parts) {
    code(parts.q_e, parts.q_r, parts.q_u, parts.q_c);
}

void describe_covers(auto& code, auto& analysis) {
    const auto term = tested_term(code, analysis);
    auto& candidates = analysis.candidates;
    code.list(candidates.terms, term);
    code.list(candidates.included, term);
    code.set(candidates.excluded, analysis.study.term_count());
    code.list(candidates.synonym_of, [&](auto& synonym) { code.optional(synonym, term); });
    auto weight = code.pool();
    for (auto* covers : {&analysis.front.covers, &analysis.front.sizes, &analysis.further_covers}) {
        code.list(*covers, [&](auto& cover) {
            code.list(cover.terms, [&](auto& entry) {
                term(entry.term);
                weight(entry.weight);
            });
            auto& quality = cover.quality;
            describe_components(code, quality);
            code(quality.q_e_tilde, quality.k_r, quality.folded_e, quality.folded_r, quality.q_sum);
        });
    }
    code(analysis.front.optimum, analysis.front.cut_short, analysis.front.proven, analysis.front.size_proven);
}

void describe_explanation(auto& code, auto& explanation, const Analysis& analysis) {
    const auto term = tested_term(code, analysis);
    const std::size_t entities = analysis.study.entities.size();
    code.list(explanation.terms, [&](auto& fate) {
        code(fate.fate, fate.obstacle, fate.significant_in, fate.hit_count);
        code.optional(fate.best, [&](auto& best) { code.index(best, analysis.study.experiments.size()); });
        code.optional(fate.closest, term);
        code.list(fate.holders, term);
        code.set(fate.shared_hits, entities);
    });
    code.list(explanation.selected, [&](auto& selected) {
        term(selected.term);
        describe_components(code, selected.contribution);
        code(selected.weight, selected.removal_loss, selected.conditional_log_p);
        code.optional(selected.replacement, [&](auto& replacement) {
            term(replacement.term);
            code(replacement.loss);
        });
        code.set(selected.unique_hits, entities);
        code.list(selected.stands_for, term);
        code.list(selected.other_names, term);
    });
    code.list(explanation.experiments, [&](auto& share) {
        code(share.significant_terms, share.selected_terms);
        code.set(share.unexplained, entities);
        code.list(share.missed, term);
    });
    code(explanation.explained_hits);
}

/// `options` are those of the report, as a config.
void describe_findings(auto& code, auto& findings, auto& options) {
    code(findings.version, findings.config, options, findings.size_rule);
    code(findings.shown, findings.size, findings.pays_price);
    describe_explanation(code, findings.explanation, findings.analysis);
    auto& stability = findings.stability;
    code(stability.planned, stability.resamples);
    code.list(stability.terms, [&](auto& recurrence) { code(recurrence.itself, recurrence.or_related); });
    code.list(stability.covers, [&](auto& cover) { code.list(cover, tested_term(code, findings.analysis)); });
}

}  // namespace termcover
