#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

#include "bench/recovery.hpp"
#include "core/distinct.hpp"
#include "support/scratch.hpp"
#include "termcover/pipeline/analysis.hpp"

namespace termcover::recovery {
namespace {

using Ranking = std::map<TermIndex, double>;

void keep_lowest(Ranking& ranking, TermIndex term, double value) {
    double& held = ranking.try_emplace(term, value).first->second;
    held = std::min(held, value);
}

std::vector<TermIndex> top(const Ranking& ranking, std::size_t count) {
    std::vector<TermIndex> terms;
    for (const auto& entry : ranking) {
        terms.push_back(entry.first);
    }
    std::stable_sort(terms.begin(), terms.end(),
                     [&](auto a, auto b) { return ranking.at(a) < ranking.at(b); });
    terms.resize(std::min(count, terms.size()));
    return terms;
}

Answer all_of(const Ranking& ranking) {
    return top(ranking, ranking.size());
}

void run_script(std::string script, std::string folder) {
    std::string program = "Rscript";
    const std::array<char*, 4> arguments{program.data(), script.data(), folder.data(), nullptr};
    pid_t process = 0;
    int status = 0;
    if (posix_spawnp(&process, program.c_str(), nullptr, nullptr, arguments.data(), environ) != 0 ||
        waitpid(process, &status, 0) != process || status != 0) {
        throw std::runtime_error("Rscript " + script + " failed; it needs the R package WebGestaltR");
    }
}

Answer cover_of(const Ground& ground, const Analysis& analysis) {
    const Front front = find_optimum(analysis.model, analysis.candidates, {.prove = 0});
    Ranking cover;
    for (const WeightedTerm& chosen : front.covers[front.optimum].terms) {
        cover[ground.stands_for[chosen.term]] = analysis.model.term_score(chosen.term);
    }
    return all_of(cover);
}

Study ranked_study(Study study, const RankedList& ranking) {
    study.from_scores = study.scores_have_hits = true;
    study.rankings = {ranking};
    study.experiments = {{.name = "up", .trend = Trend::up, .contrast = "list", .ranking = 0},
                         {.name = "down", .trend = Trend::down, .contrast = "list", .ranking = 0}};
    return study;
}

/// The significant terms from the most significant down, skipping any that shares half of its significant
/// hits, or half of the other's, with one already taken.
Answer greedy_rule(const Analysis& analysis, const Ranking& significant, std::size_t count) {
    std::vector<std::vector<EntityIndex>> taken;
    Ranking chosen;
    for (const TermIndex term : top(significant, significant.size())) {
        std::vector<EntityIndex> hits;
        for (ExperimentIndex j; j < analysis.study.experiments.size() && chosen.size() < count; ++j) {
            if (analysis.enrichment.test(term, j).significant) {
                std::ranges::copy(analysis.study.hits_of(term, j), std::back_inserter(hits));
            }
        }
        hits = distinct(std::move(hits));
        const auto is_alike = [&](const std::vector<EntityIndex>& other) {
            std::vector<EntityIndex> shared;
            std::set_intersection(hits.begin(), hits.end(), other.begin(), other.end(),
                                  std::back_inserter(shared));
            return 2 * shared.size() >= std::min(hits.size(), other.size());
        };
        if (chosen.size() < count && std::ranges::none_of(taken, is_alike)) {
            taken.push_back(hits);
            chosen[term] = significant.at(term);
        }
    }
    return all_of(chosen);
}

}  // namespace

std::map<std::string, Answer> answer(const Ground& ground, const Design& design, const Draw& draw) {
    Study study = ground.study;
    study.experiments = draw.experiments;
    const Analysis analysis = prepare(study);
    std::map<std::string, Answer> answers{
        {"evidence", cover_of(ground, analysis)},
        {"published", cover_of(ground, prepare(study, {.quality = {.method = Method::published}}))}};
    if (design.shift > 0) {
        answers["ranks"] = cover_of(ground, prepare(ranked_study(study, draw.ranking)));
    }

    Ranking significant;
    Ranking top_of_each;
    for (ExperimentIndex experiment; experiment < design.experiments; ++experiment) {
        Ranking own_p;
        for (const TermIndex term : ground.tested) {
            const TermTest& test = analysis.enrichment.test(term, experiment);
            if (test.log_p < 0) {
                own_p[ground.stands_for[term]] = test.log_p;
            }
            if (test.significant) {
                keep_lowest(significant, ground.stands_for[term], test.log_p);
            }
        }
        for (const TermIndex term : top(own_p, design.planted)) {
            keep_lowest(top_of_each, term, own_p[term]);
        }
    }
    answers["significant"] = all_of(significant);
    if (design.planted > 0) {
        answers["top"] = all_of(top_of_each);
        answers["greedy"] = greedy_rule(analysis, significant, draw.truth.size());
    }
    return answers;
}

std::vector<Answer> ask_webgestalt(const Ground& ground, const std::vector<Draw>& draws,
                                   const std::filesystem::path& script) {
    // Terms and entities go by their numbers. A term that holds every entity is too large to be tested, and
    // gives WebGestaltR the same universe.
    std::string members = "geneSet\tgene\n";
    for (const TermIndex term : ground.tested) {
        for (const EntityIndex entity : ground.study.term_entities[term]) {
            members += std::to_string(term) + '\t' + std::to_string(entity) + '\n';
        }
    }
    for (std::size_t entity = 0; entity < ground.study.entities.size(); ++entity) {
        members += "universe\t" + std::to_string(entity) + '\n';
    }
    std::string hits = "draw\texperiment\tgene\n";
    for (std::size_t draw = 0; draw < draws.size(); ++draw) {
        for (const Experiment& experiment : draws[draw].experiments) {
            for (const EntityIndex entity : experiment.hits) {
                hits += std::to_string(draw) + '\t' + experiment.name + '\t' + std::to_string(entity) + '\n';
            }
        }
    }
    const testing::Scratch scratch;
    scratch.write("terms.tsv", members);
    scratch.write("hits.tsv", hits);
    run_script(script, scratch.path());

    std::vector<Ranking> rankings(draws.size());
    std::ifstream chosen(scratch.path() / "chosen.tsv");
    for (std::size_t draw = 0, term = 0, place = 0; chosen >> draw >> term >> place;) {
        keep_lowest(rankings.at(draw), ground.stands_for.at(term), place);
    }
    std::vector<Answer> answers(draws.size());
    std::transform(rankings.begin(), rankings.end(), answers.begin(), all_of);
    return answers;
}

}  // namespace termcover::recovery
