#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/enrichment/candidates.hpp"
#include "termcover/quality/model.hpp"

namespace termcover {

/// termcover's own algorithm, or one of pagmo's.
enum class Algorithm { memetic, nsga2, moead, maco, nspso };

struct SearchOptions {
    Algorithm algorithm = Algorithm::memetic;
    std::size_t objectives = 2;  ///< 2 for (folded_e, folded_r), or 4 for (q_e, q_r, q_u, q_c).
    std::size_t seed = 1;
    double effort = 1;                     ///< Scales the work; the time follows it.
    std::optional<double> time_limit;      ///< Seconds. A search that reaches it is cut short.
    std::size_t front_size = 500;          ///< The most covers to keep on the front.
    std::optional<std::size_t> max_terms;  ///< No cover holds more terms than this.
    std::optional<std::size_t> size;       ///< The length of the cover to report, in place of the optimum's.
    double prove = 1;                      ///< Scales the work that a proof may take; 0 tries none.
};

struct Front {
    std::vector<Cover> covers;  ///< By ascending q_r. Never empty after a search.
    std::size_t optimum = 0;    ///< The position of the cover with the least q_sum.
    bool cut_short = false;     ///< The time limit or the monitor ended the search.
    bool proven = false;        ///< No cover has a lower q_sum than the optimum.
    bool size_proven = false;   ///< The same, among the covers as long as the one that `size` asks for.
    /// The best cover found of each size, the shortest first. Long covers are spaced out.
    std::vector<Cover> sizes;
};

/// The same arguments give the same front at any thread count, unless the search is cut short.
Front find_front(const QualityModel& model, const Candidates& candidates, const SearchOptions& options = {},
                 const Monitor& monitor = {});

/// Searches for the optimum alone, which is several times faster. The result holds that one cover, or with
/// `size` the best of that size.
Front find_optimum(const QualityModel& model, const Candidates& candidates, const SearchOptions& options = {},
                   const Monitor& monitor = {});

}  // namespace termcover
