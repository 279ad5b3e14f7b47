#pragma once

#include <optional>
#include <string>
#include <vector>

#include "termcover/hits/lists.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

/// Another tool's results for one experiment. Logarithms are natural, and minus infinity for 0.
struct ScoreList {
    IdList terms;
    std::vector<double> log_p;    ///< By position in `terms`.
    std::vector<double> log_fdr;  ///< Empty unless an FDR column is named.
};

struct ScoreFile {
    std::vector<ScoreList> lists;
    InputFile file;
    std::string note;
};

ScoreFile read_scores(const ScoreSource& source);

}  // namespace termcover
