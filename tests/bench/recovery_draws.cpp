#include <algorithm>
#include <random>
#include <set>

#include "bench/recovery.hpp"
#include "termcover/enrichment/enrichment.hpp"
#include "termcover/study/load.hpp"

namespace termcover::recovery {
namespace {

// The standard library's distributions differ between compilers; its engines do not.
bool happens(double chance, std::mt19937_64& random) {
    return static_cast<double>(random()) < chance * 0x1p64;
}

std::vector<TermIndex> pick(std::vector<TermIndex> terms, std::size_t count, std::mt19937_64& random) {
    for (std::size_t place = 0; place < count; ++place) {
        std::swap(terms[place], terms[place + random() % (terms.size() - place)]);
    }
    terms.resize(count);
    return terms;
}

}  // namespace

Ground load_ground(const std::filesystem::path& examples) {
    StudyFiles files{.observed = {{examples / "myoblast/observed.tsv"}},
                     .hits = {{examples / "myoblast/hits.tsv"}}};
    for (const char* name : {"go-bp.gmt.gz", "go-cc.gmt.gz", "go-mf.gmt.gz"}) {
        files.terms.push_back({examples / "go" / name});
    }
    Ground ground{load_study(files)};
    ground.tested = enrich(ground.study).tested;
    ground.stands_for.resize(ground.study.term_count());
    std::map<std::vector<EntityIndex>, TermIndex> by_entities;
    for (const TermIndex term : ground.tested) {
        const auto entities = ground.study.term_entities[term];
        const auto [first, is_new] = by_entities.try_emplace({entities.begin(), entities.end()}, term);
        ground.stands_for[term] = first->second;
        if (is_new && entities.size() >= 10 && entities.size() <= 200) {
            ground.plantable.push_back(term);
        }
    }
    return ground;
}

Draw simulate(const Ground& ground, const Design& design, std::size_t seed) {
    std::mt19937_64 random(seed);
    const std::vector<TermIndex> pool = pick(ground.plantable, design.pool, random);
    Draw draw;
    std::set<TermIndex> truth;
    while (draw.experiments.size() < design.experiments) {
        std::vector<bool> planted(ground.study.entities.size());
        for (const TermIndex term : pick(pool, design.planted, random)) {
            truth.insert(term);
            for (const EntityIndex entity : ground.study.term_entities[term]) {
                planted[entity] = true;
            }
        }
        Experiment experiment{std::to_string(draw.experiments.size())};
        for (EntityIndex entity; entity < planted.size(); ++entity) {
            if (happens(planted[entity] ? 1 - design.false_negatives : design.false_positives, random)) {
                experiment.hits.push_back(entity);
            }
        }
        draw.experiments.push_back(std::move(experiment));
    }
    draw.truth.assign(truth.begin(), truth.end());
    return draw;
}

}  // namespace termcover::recovery
