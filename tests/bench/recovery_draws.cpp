#include <algorithm>
#include <boost/random/normal_distribution.hpp>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include "bench/recovery.hpp"
#include "termcover/enrichment/enrichment.hpp"
#include "termcover/study/load.hpp"

namespace termcover::recovery {
namespace {

constexpr std::size_t module_count = 3;
constexpr std::size_t module_size = 150;
constexpr double module_rate = 0.6;

// The standard library's distributions differ between compilers; its engines and Boost's do not.
double uniform(std::mt19937_64& random) {
    return static_cast<double>(random()) * 0x1p-64;
}

template <class Item>
std::vector<Item> pick(std::vector<Item> items, std::size_t count, std::mt19937_64& random) {
    for (std::size_t place = 0; place < count; ++place) {
        std::swap(items[place], items[place + random() % (items.size() - place)]);
    }
    items.resize(count);
    return items;
}

/// Draws a statistic for each entity, and returns those that a two-sided test calls up at p < 0.05.
std::vector<EntityIndex> rank_entities(const std::vector<double>& means, RankedList& ranking,
                                       std::mt19937_64& random) {
    std::vector<std::pair<double, EntityIndex>> ranked;
    std::vector<EntityIndex> hits;
    for (EntityIndex entity; entity < means.size(); ++entity) {
        ranked.emplace_back(boost::random::normal_distribution<>(means[entity])(random), entity);
        if (ranked.back().first > 1.96) {
            hits.push_back(entity);
        }
    }
    std::sort(ranked.rbegin(), ranked.rend());
    for (const auto& [statistic, entity] : ranked) {
        ranking.entities.push_back(entity);
        ranking.statistics.push_back(statistic);
    }
    return hits;
}

}  // namespace

Ground load_ground(const std::filesystem::path& examples) {
    StudyFiles files{.observed = {{examples / "myoblast/observed.tsv"}},
                     .hits = {{examples / "myoblast/hits.tsv"}}};
    for (const char* name : {"go-bp.gmt.gz", "go-cc.gmt.gz", "go-mf.gmt.gz"}) {
        files.terms.push_back({examples / "go" / name});
    }
    Ground ground{load_study(files)};
    // Terms are planted without regard to how well they were seen, so all get the same relevance.
    ground.study.gene_count = ground.study.seen_gene_count;
    ground.study.term_gene_count = ground.study.term_seen_count;
    ground.tested = enrich(ground.study).tested;
    ground.stands_for.resize(ground.study.term_count());
    std::map<std::vector<EntityIndex>, TermIndex> by_entities;
    for (const TermIndex term : ground.tested) {
        const auto entities = ground.study.term_entities[term];
        ground.stands_for[term] =
            by_entities.try_emplace({entities.begin(), entities.end()}, term).first->second;
    }
    return ground;
}

Draw simulate(const Ground& ground, const Design& design, std::size_t seed) {
    std::mt19937_64 random(seed);
    std::vector<TermIndex> plantable;
    std::ranges::copy_if(ground.tested, std::back_inserter(plantable), [&](TermIndex term) {
        return ground.stands_for[term] == term && ground.study.term_entities[term].size() <= design.largest;
    });
    const std::vector<TermIndex> pool = pick(plantable, design.pool, random);
    std::vector<EntityIndex> everything(ground.study.entities.size());
    std::iota(everything.begin(), everything.end(), EntityIndex());
    std::vector<std::vector<EntityIndex>> modules(module_count);
    std::ranges::generate(modules, [&] { return pick(everything, module_size, random); });

    Draw draw;
    std::set<TermIndex> truth;
    while (draw.experiments.size() < design.experiments) {
        // Each entity's chance of a hit or, in a ranked design, the mean of its statistic.
        std::vector<double> levels(everything.size(), design.noise);
        const auto lift = [&](std::span<const EntityIndex> entities, double level) {
            for (const EntityIndex entity : entities) {
                levels[entity] = std::max(levels[entity], level);
            }
        };
        for (const TermIndex term : pick(pool, design.planted, random)) {
            truth.insert(term);
            lift(ground.study.term_entities[term],
                 design.shift + std::lerp(design.least_rate, design.most_rate, uniform(random)));
        }
        for (const std::vector<EntityIndex>& stray : pick(modules, design.strays, random)) {
            lift(stray, module_rate);
        }
        Experiment experiment{std::to_string(draw.experiments.size())};
        if (design.shift > 0) {
            experiment.hits = rank_entities(levels, draw.ranking, random);
        } else {
            std::ranges::copy_if(everything, std::back_inserter(experiment.hits),
                                 [&](EntityIndex entity) { return uniform(random) < levels[entity]; });
        }
        draw.experiments.push_back(std::move(experiment));
    }
    draw.truth.assign(truth.begin(), truth.end());
    return draw;
}

}  // namespace termcover::recovery
