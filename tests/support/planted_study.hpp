#pragma once

#include <random>
#include <string>

#include "termcover/study/load.hpp"

namespace termcover::testing {

/// 60 overlapping terms over 300 genes, and 4 experiments whose hits come mostly from a few of the terms.
/// The last experiment has a background of its own.
inline Study planted_study(unsigned seed) {
    std::mt19937 random(seed);
    const auto gene = [](std::size_t number) { return "g" + std::to_string(number % 300); };
    std::vector<TermSet> terms;
    for (int i = 0; i < 59; ++i) {
        TermSet& term = terms.emplace_back(TermSet{"T" + std::to_string(i), {}, "term " + std::to_string(i)});
        const std::size_t first = random() % 300;
        for (std::size_t left = 6 + random() % 35; left > 0; --left) {
            term.genes.push_back(gene(first + left));
        }
    }
    terms.push_back({"twin", terms.front().genes});

    StudySets sets;
    for (int j = 0; j < 4; ++j) {
        IdList& hits = sets.hits.emplace_back(IdList{"e" + std::to_string(j)});
        for (const std::size_t planted : {std::size_t{0}, random() % 59, random() % 59}) {
            std::copy_if(terms[planted].genes.begin(), terms[planted].genes.end(),
                         std::back_inserter(hits.ids), [&](const std::string&) { return random() % 5 != 0; });
        }
        for (int noise = 0; noise < 8; ++noise) {
            hits.ids.push_back(gene(random()));
        }
    }
    IdList& background = sets.backgrounds.emplace_back(IdList{"e3"});
    for (std::size_t number = 0; number < 230; ++number) {
        background.ids.push_back(gene(number));
    }
    sets.backgrounds.push_back({"", {}});
    for (std::size_t number = 0; number < 300; ++number) {
        sets.backgrounds.back().ids.push_back(gene(number));
    }
    return make_study(make_terms(terms), sets);
}

}  // namespace termcover::testing
