#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "termcover/study/study.hpp"

namespace termcover::recovery {

struct Design {
    std::string name;
    std::size_t experiments;
    std::size_t planted;  ///< In each experiment.
    std::size_t pool;     ///< The terms that the experiments pick from.
    double false_positives;
    double false_negatives;
};

/// The terms and entities on which experiments are simulated.
struct Ground {
    Study study;
    std::vector<TermIndex> tested;
    /// By TermIndex: the first term with the same entities. Synonyms count as that one term.
    std::vector<TermIndex> stands_for;
    std::vector<TermIndex> plantable;
};

/// `examples` is the folder that holds go and myoblast.
Ground load_ground(const std::filesystem::path& examples);

struct Draw {
    std::vector<Experiment> experiments;
    std::vector<TermIndex> truth;  ///< Planted in at least one experiment; ascending.
};

Draw simulate(const Ground& ground, const Design& design, std::size_t seed);

/// What one method makes of one draw.
struct Answer {
    std::vector<TermIndex> chosen;
    std::map<TermIndex, double> ranking;  ///< Low is good. Every other term ties for last place.
};

/// The answers of termcover and of the methods that need only its tests, by the method's name.
std::map<std::string, Answer> answer(const Ground& ground, const Design& design, const Draw& draw);

/// WebGestaltR's answer to each draw, from one run of `script`.
std::vector<Answer> ask_webgestalt(const Ground& ground, const std::vector<Draw>& draws,
                                   const std::filesystem::path& script);

}  // namespace termcover::recovery
