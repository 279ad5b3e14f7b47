#pragma once

#include <memory>
#include <string>
#include <vector>

#include "termcover/hits/lists.hpp"
#include "termcover/study/study.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

/// Which observed entities count: those with an annotated gene, or all.
enum class Universe { annotated, observed };

struct StudyFiles {
    std::vector<TermSource> terms;
    std::vector<ListSource> observed;
    std::vector<ListSource> hits;
    std::vector<ListSource> backgrounds;
    std::vector<ScoreSource> scores;  ///< In place of `hits`.
    Universe universe = Universe::annotated;
    bool merge_entities = true;  ///< Entities that stand for the same genes count once.
};

Study load_study(const StudyFiles& files);

/// With terms that are loaded already, in place of `files.terms`. Threads may share one collection.
Study load_study(const StudyFiles& files, std::shared_ptr<const TermCollection> collection);

struct ObservedEntity {
    std::string id;
    std::vector<std::string> genes;
};

struct StudySets {
    std::vector<IdList> hits;              ///< One for each experiment.
    std::vector<IdList> backgrounds;       ///< By the experiment's name. One with no name serves the rest.
    std::vector<ObservedEntity> observed;  ///< With none, each gene is its own entity.
    Universe universe = Universe::annotated;
    bool merge_entities = true;  ///< Entities that stand for the same genes count once.
};

Study make_study(std::shared_ptr<const TermCollection> collection, const StudySets& sets);

}  // namespace termcover
