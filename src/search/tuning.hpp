#pragma once

#include <cmath>
#include <cstddef>

/// Every number by which the search was tuned. None of them changes what the best cover is, only how soon it
/// is found.
namespace termcover::tuning {

/// A range from which a number is drawn evenly on a log scale, so that no one value has to suit every study.
struct Spread {
    double low;
    double high;

    /// From `low` at 0 to `high` at 1.
    double at(double share) const { return low * std::pow(high / low, share); }
};

// A line of search.
constexpr std::size_t generations_per_line = 4;      ///< And one more for each region of a long cover.
constexpr double most_size_exponent = 1.1;           ///< A greedy start orders terms by gain / size^exponent.
constexpr double most_size_exponent_for_size = 0.4;  ///< The same, where a given number of terms is sought.

// The shortlist.
constexpr std::size_t least_shortlist = 60;
constexpr std::size_t rivals_per_term = 3;
constexpr std::size_t long_shortlist = 1500;  ///< Past this it grows slowly, which bounds a thread's memory.
constexpr Spread share_factor{1.5, 4.5};
constexpr double least_price_share = 0.01;

// Annealing.
constexpr std::size_t moves_per_term = 4;
constexpr Spread heat{0.2, 1.2};
constexpr double by_density_chance = 0.5;

// The islands.
constexpr std::size_t most_islands = 32;
constexpr std::size_t least_islands = 8;
constexpr std::size_t population_size = 4;
constexpr std::size_t bands = 10;         ///< Of redundancy weight, which together span the front.
constexpr std::size_t optimum_share = 3;  ///< The optimum gets this many islands for each that a band gets.
constexpr Spread first_weights{0.25, 8};  ///< The range of w_r until a front shows a better one.
constexpr double lean_end_share = 0.006;  ///< Of the front's gain, at each end, that gets no islands.
constexpr double redundant_end_share = 0.01;
constexpr double past_the_fold = 0.1;  ///< The s of the k_r transform at which the front has ended.
constexpr double weight_margin = 2;    ///< The bands reach this far past the slopes of the front.
constexpr double folded_margin = 1.2;  ///< The same, where the fold ends the front.

// Weights for four objectives, against the terms' scores.
constexpr Spread any_w_r{0.35, 8};
constexpr Spread any_w_u{0.02, 20};
constexpr Spread any_w_c{0.01, 3};

/// When the search for one goal ends.
struct Limits {
    double notable;           ///< An improvement by this share of the gain halves the confidence.
    double confirmations;     ///< The confidence that ends the search.
    double most_generations;  ///< It ends here in any case.
    double isolation = 0;     ///< The first generations, in which its islands take no migrants.
};
constexpr Limits optimum_limits{1e-4, 10, 2000};
constexpr Limits band_limits{5e-4, 9, 72};
constexpr Limits any_weights_limits{3e-3, 60, 192};
constexpr double half_confirmation = 7e-4;  ///< A line that ends this close to the best counts one half.
constexpr double full_effort_size = 150;  ///< Smaller problems, by √(terms · cover length), get less effort.
constexpr double least_effort = 0.25;
constexpr double long_cover = 300;  ///< Longer covers get less effort, as no one region matters much.
constexpr double terms_per_region = 60;
// A cover of several regions needs this many times the cube of their number.
constexpr double confirmations_for_regions = 4;
constexpr double isolation_for_regions = 6;

// Limits on the work, in generations of the usual job.
constexpr double most_work = 500;
constexpr double most_spreading_work = 250;
constexpr double most_generation_work = 12;
constexpr double least_usual_work = 1e6;
constexpr double least_usual_length = 20;  ///< Shorter covers all cost about the same.
constexpr double affordable_cost = 4;      ///< Covers up to this dear get every island and a full front.
constexpr std::size_t least_front_size = 20;
constexpr std::size_t finds_in_front = 8;  ///< With four objectives, this many islands' finds fill a front.

// The proof.
constexpr double proof_share = 0.65;      ///< Of the search's work. The rest allows for setting the proof up.
constexpr double least_proof_work = 5e6;  ///< A few milliseconds.

// The best cover of each size.
constexpr std::size_t every_size_up_to = 40;
constexpr double size_step = 1.25;
constexpr double sizes_past_optimum = 0.2;
constexpr std::size_t least_sizes_past_optimum = 5;
constexpr std::size_t most_rounds_of_sizes = 8;  ///< The sizes that are spaced out get one.

// Filling the hollows of the front.
constexpr std::size_t most_stretches = 32;
constexpr std::size_t covers_per_stretch = 8;
constexpr std::size_t stretch_shortlist = 80;
constexpr double neighbourhood_size = 3000;  ///< A tiny pool is searched several flips deep, up to this many.

// pagmo's own algorithms.
constexpr std::size_t stock_islands = 4;
constexpr std::size_t stock_population = 64;  ///< A multiple of 4, as nsga2 needs.
constexpr unsigned stock_generations_per_epoch = 10;
constexpr double stock_epochs = 50;
constexpr std::size_t stock_first_terms = 30;

}  // namespace termcover::tuning
