#pragma once

#include <vector>

namespace termcover {

/// A sampled probability as a natural logarithm, with its standard error.
struct LogEstimate {
    double log_p = 0;
    double error = 0;
};

/// The score of one random set.
struct TailSample {
    double score = 0;
    double chance = 0;    ///< The probability that this sample stands for.
    double variance = 0;  ///< The relative variance of the estimate at this score.
};

/// The chance that a random set reaches a positive score, from weighted samples.
class Tail {
public:
    Tail() = default;
    /// `samples` descend by score. Past the highest, the logarithm of the chance goes on with `slope`.
    Tail(std::vector<TailSample> samples, double slope);

    /// The chance of `score` or more.
    LogEstimate at(double score) const;

private:
    std::vector<TailSample> samples_;  ///< Here, `chance` includes that of all higher samples.
    double slope_ = 0;
};

}  // namespace termcover
