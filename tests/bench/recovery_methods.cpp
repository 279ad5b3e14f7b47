#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

#include "bench/recovery.hpp"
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
    return {top(ranking, ranking.size()), ranking};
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

}  // namespace

std::map<std::string, Answer> answer(const Ground& ground, const Design& design, const Draw& draw) {
    Study study = ground.study;
    study.experiments = draw.experiments;
    const Analysis analysis = prepare(std::move(study));
    const Front front = find_optimum(analysis.model, analysis.candidates);
    Ranking cover;
    for (const WeightedTerm& chosen : front.covers[front.optimum].terms) {
        cover[ground.stands_for[chosen.term]] = analysis.model.term_score(chosen.term);
    }

    Ranking best_p;
    Ranking significant;
    Ranking top_of_each;
    for (ExperimentIndex experiment; experiment < design.experiments; ++experiment) {
        Ranking own_p;
        for (const TermIndex term : ground.tested) {
            const TermTest& test = analysis.enrichment.test(term, experiment);
            own_p[ground.stands_for[term]] = test.log_p;
            keep_lowest(best_p, ground.stands_for[term], test.log_p);
            if (test.significant) {
                keep_lowest(significant, ground.stands_for[term], test.log_p);
            }
        }
        for (const TermIndex term : top(own_p, design.planted)) {
            keep_lowest(top_of_each, term, own_p[term]);
        }
    }

    std::map<std::string, Answer> answers{{"Cover", all_of(cover)},
                                          {"Significant terms", all_of(significant)}};
    if (design.planted > 0) {
        answers["Top terms"] = {top(best_p, draw.truth.size()), best_p};
    }
    if (design.planted > 0 && design.experiments > 1) {
        answers["Top terms of each experiment"] = all_of(top_of_each);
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
