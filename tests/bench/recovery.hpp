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
    double noise;         ///< The chance of a hit outside the planted terms.
    /// Each planted term's chance of a hit is drawn from this range.
    double least_rate = 0;
    double most_rate = 0;
    std::size_t largest = 0;  ///< Of the terms that can be planted.
    std::size_t strays = 0;   ///< Modules in each experiment that no term describes.
    /// In a ranked design, what a planted term adds to its members' standard normal statistics.
    double shift = 0;
};

/// The terms and entities on which experiments are simulated.
struct Ground {
    Study study;
    std::vector<TermIndex> tested;
    /// By TermIndex: the first term with the same entities. Synonyms count as that one term.
    std::vector<TermIndex> stands_for;
};

/// `examples` is the folder that holds go and myoblast.
Ground load_ground(const std::filesystem::path& examples);

struct Draw {
    std::vector<Experiment> experiments;
    std::vector<TermIndex> truth;  ///< Planted in at least one experiment; ascending.
    RankedList ranking;            ///< Only in a ranked design, whose hits are its top at p < 0.05.
};

Draw simulate(const Ground& ground, const Design& design, std::size_t seed);

/// The terms that one method chooses in one draw.
using Answer = std::vector<TermIndex>;

/// The answers of termcover and of the methods that need only its tests, by the method's name.
std::map<std::string, Answer> answer(const Ground& ground, const Design& design, const Draw& draw);

/// WebGestaltR's answer to each draw, from one run of `script`.
std::vector<Answer> ask_webgestalt(const Ground& ground, const std::vector<Draw>& draws,
                                   const std::filesystem::path& script);

}  // namespace termcover::recovery
