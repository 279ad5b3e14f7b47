#include "gsea/null_distribution.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numeric>

#include "gsea/chain.hpp"

namespace termcover {
namespace {

constexpr std::size_t plain_sets = 4096;
/// A sample resolves a score when this many of its sets reach it.
constexpr std::size_t enough_sets = 64;
constexpr std::size_t particles_per_chain = 4;
constexpr double least_chance = 1e-100;
/// Particles of one chain, and of successive levels, are correlated. This is how much that widens the
/// binomial variance, as the spread between seeds shows it.
constexpr double variance_inflation = 2;

/// More chains run while the p-values are those that decide what is significant.
std::size_t chain_count(double chance) {
    return chance > 1e-5 ? 128 : 64;
}

/// A uniform set and cut. `set` is left holding the members.
void draw(Particle& particle, RankSet& set, std::size_t length, SplitMix random) {
    set.clear();
    for (Rank& member : particle.members) {
        do {
            member = random.below(length);
        } while (set.contains(member));
        set.flip(member);
    }
    particle.cut = random.below(length + 1);
}

/// The level that about `count` of the heights exceed. Equal heights fall on the same side.
double level_under(std::vector<double> heights, std::size_t count) {
    assert(count < heights.size());
    std::ranges::nth_element(heights, heights.begin() + count, std::greater{});
    return heights[count] + score_tolerance;
}

/// Joins rounds of samples into a tail. Each round takes over where it is more precise than the one before.
class TailBuilder {
public:
    explicit TailBuilder(double wanted) : wanted_(wanted) {}

    void add(std::vector<TailSample> round, double start, double variance) {
        start_ = std::max(start_, start + score_tolerance);
        std::erase_if(round, [](const TailSample& sample) { return sample.score <= 0; });
        std::ranges::sort(round, std::greater{}, &TailSample::score);
        for (std::size_t i = 0; i < round.size(); ++i) {
            round[i].variance = variance + 1 / static_cast<double>(i + 1);
        }
        if (round.empty() || round.front().score <= start_) {
            return;
        }
        while (!ascending_.empty() && ascending_.back().score > start_) {
            ascending_.pop_back();
        }
        std::copy_if(round.rbegin(), round.rend(), std::back_inserter(ascending_),
                     [&](const TailSample& sample) { return sample.score > start_; });
        resolved_ = round.size() < enough_sets ? resolved_ : round[enough_sets - 1].score;
    }

    double resolved() const { return resolved_; }
    bool is_done() const { return resolved_ >= wanted_ - score_tolerance; }

    /// If no set had a positive score, one with the highest possible stands in, so that nothing is
    /// significant.
    std::span<const TailSample> samples() const {
        static constexpr std::array<TailSample, 1> none{{{.score = 1, .chance = 1, .variance = 1}}};
        return ascending_.empty() ? std::span<const TailSample>(none) : ascending_;
    }

    Tail build(double slope) const { return {{samples().rbegin(), samples().rend()}, slope}; }

private:
    double wanted_;
    double start_ = 0;
    double resolved_ = 0;
    std::vector<TailSample> ascending_;
};

std::vector<double> heights_of(const std::vector<Particle>& particles) {
    std::vector<double> heights(particles.size());
    std::ranges::transform(particles, heights.begin(), &Particle::height);
    return heights;
}

/// Runs a chain from each of `starts`, until there are `count` particles.
std::vector<Particle> grow(std::vector<Particle> starts, std::size_t count, double level, Chain& chain,
                           SplitMix& random) {
    // When the count does not divide evenly, chance must decide which chains run longer.
    for (std::size_t i = 1; i < starts.size(); ++i) {
        std::swap(starts[i], starts[random.below(i + 1)]);
    }
    std::vector<Particle> particles;
    particles.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        Particle& particle = starts[i % starts.size()];
        chain.step(particle, level);
        particles.push_back(particle);
    }
    return particles;
}

/// Climbs from `survivors`, the particles above `level`, which have the probability `chance`.
Tail split(std::span<const Weight> weights, std::vector<Particle> survivors, double level,
           TailBuilder& builder, SplitMix random, const std::function<void()>& checkpoint) {
    Chain chain(weights, random.stream(0));
    const double plain_limit = builder.resolved();
    const double first_level = level;
    const double first_chance = static_cast<double>(survivors.size()) / plain_sets;
    double chance = first_chance;
    double variance = 1 / static_cast<double>(survivors.size());
    while (!survivors.empty() && !builder.is_done()) {
        if (chance < least_chance) {
            // The logarithm of a tail is concave, so its mean slope errs towards larger p-values.
            return builder.build(std::log(chance / first_chance) / (level - first_level));
        }
        checkpoint();
        const std::size_t count = chain_count(chance) * particles_per_chain;
        survivors = grow(std::move(survivors), count, level, chain, random);
        const double next_level = level_under(heights_of(survivors), count / particles_per_chain);

        const double pairs = chance * static_cast<double>(weights.size() + 1) / static_cast<double>(count);
        std::vector<TailSample> round;
        round.reserve(count);
        for (const Particle& particle : survivors) {
            round.push_back({particle.score, pairs / static_cast<double>(particle.high_cuts)});
        }
        // A set just above the level has few high cuts, and so a noisy weight: the round before serves there.
        builder.add(std::move(round), std::max(plain_limit, std::midpoint(level, next_level)), variance);

        level = next_level;
        std::erase_if(survivors, [&](const Particle& particle) { return particle.height <= level; });
        const double share = static_cast<double>(survivors.size()) / static_cast<double>(count);
        chance *= share;
        variance += variance_inflation * (1 - share) / (share * static_cast<double>(count));
    }
    return builder.build(0);
}

/// The plain random sets. Their members are not kept, as each set can be drawn again from its stream.
struct PlainSample {
    std::size_t size = 0;
    SplitMix random;
    std::vector<double> scores;
    std::vector<double> heights;
    bool mirrored = false;

    /// The same sets as seen from the bottom of the list, where the negative scores are the positive ones.
    void mirror() {
        std::ranges::transform(scores, scores.begin(), std::negate{});
        std::ranges::transform(heights, heights.begin(), std::negate{});
        mirrored = true;
    }

    std::vector<Particle> above(double level, std::size_t length) const {
        std::vector<Particle> particles;
        RankSet set(length);
        for (std::size_t i = 0; i < plain_sets; ++i) {
            if (heights[i] <= level) {
                continue;
            }
            Particle& particle =
                particles.emplace_back(Particle{.members = std::vector<Rank>(size), .height = heights[i]});
            draw(particle, set, length, random.stream(i));
            if (mirrored) {
                particle.cut = length - particle.cut;
                for (Rank& member : particle.members) {
                    member = length - 1 - member;
                }
            }
        }
        return particles;
    }
};

NullSide positive_side(std::span<const Weight> weights, const PlainSample& plain, double wanted,
                       SplitMix random, const std::function<void()>& checkpoint) {
    std::vector<TailSample> round;
    for (const double score : plain.scores) {
        if (score > 0) {
            round.push_back({score, 1.0 / plain_sets});
        }
    }
    const bool is_rare = round.size() < enough_sets;
    // A plain p-value is one count of these sets over another, so part of its sampling error cancels.
    const double shared_variance = is_rare ? 0 : 1 / static_cast<double>(round.size());
    TailBuilder builder(wanted);
    builder.add(round, 0, -shared_variance);
    const double level = level_under(plain.heights, chain_count(1));
    Tail tail = builder.is_done()
                    ? builder.build(0)
                    : split(weights, plain.above(level, weights.size()), level, builder, random, checkpoint);

    // In a skewed list, one sign can be too rare for plain sets to show how often it comes and how far it
    // goes. The splitting has then reached it.
    const std::span<const TailSample> of_this_sign = is_rare ? builder.samples() : round;
    NullSide side{.tail = std::move(tail)};
    for (const TailSample& sample : of_this_sign) {
        side.share += sample.chance;
        side.mean += sample.chance * sample.score;
        side.share_error = is_rare ? std::hypot(side.share_error, sample.chance) : 0;
    }
    assert(side.share > 0);
    side.mean /= side.share;
    side.share_error /= side.share;
    return side;
}

}  // namespace

LogEstimate NullSide::p_value(double magnitude) const {
    const LogEstimate chance = tail.at(magnitude);
    // The estimate is unbiased, so its logarithm falls short by half its variance.
    const double log_p = chance.log_p + chance.error * chance.error / 2;
    return {std::min(0.0, log_p - std::log(share)), std::hypot(chance.error, share_error)};
}

NullDistribution sample_null(std::span<const Weight> weights, const NullRequest& request, SplitMix random,
                             const std::function<void()>& checkpoint) {
    assert(0 < request.size && request.size < weights.size());
    checkpoint();
    PlainSample plain{.size = request.size, .random = random.stream(0)};
    Particle particle{.members = std::vector<Rank>(request.size)};
    RankSet set(weights.size());
    for (std::size_t i = 0; i < plain_sets; ++i) {
        draw(particle, set, weights.size(), plain.random.stream(i));
        const RunningSum sum(weights, set.sorted());
        plain.scores.push_back(sum.score());
        plain.heights.push_back(sum.at(particle.cut));
    }

    NullDistribution null;
    null.up = positive_side(weights, plain, request.highest, random.stream(1), checkpoint);
    plain.mirror();
    const std::vector<Weight> reversed(weights.rbegin(), weights.rend());
    null.down = positive_side(reversed, plain, -request.lowest, random.stream(2), checkpoint);
    return null;
}

}  // namespace termcover
