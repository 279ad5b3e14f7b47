#pragma once

#include <optional>
#include <vector>

#include "figures/term_matrix.hpp"

namespace termcover {

/// A cover that the reader can pick by its size.
struct CoverView {
    const Cover* cover = nullptr;
    std::vector<FigureTerm> terms;
    TermMatrix matrix;
};

/// What the page draws.
struct Views {
    explicit Views(const Findings& findings);

    std::vector<CoverView> covers;  ///< The shortest first. None is empty.
    /// The position of the cover that the page explains, unless that is empty.
    std::optional<std::size_t> own;
    /// All of that cover in all experiments, where its figure has to leave some out.
    std::optional<TermMatrix> whole;
};

}  // namespace termcover
