#pragma once

#include <memory>
#include <string>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/hits/lists.hpp"
#include "termcover/ids/id_source.hpp"
#include "termcover/scores/score_source.hpp"
#include "termcover/study/study.hpp"
#include "termcover/table/sources.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

/// Which observed entities count: those with an annotated gene, or all.
enum class Universe { annotated, observed };

/// The inputs of a study. Each `file` is a path, or the name of a table in memory.
struct StudyFiles {
    /// "go", "go:bp", "go:cc" and "go:mf" name the shipped Gene Ontology, unless there is such a file.
    std::vector<TermSource> terms;
    std::vector<IdSource> ids;  ///< Id maps. "go" names the shipped one, which its terms bring anyway.
    std::vector<ListSource> observed;
    std::vector<ListSource> hits;
    std::vector<ListSource> backgrounds;
    std::vector<ScoreSource> scores;  ///< In place of `hits`.
    Universe universe = Universe::annotated;
    bool merge_entities = true;        ///< Entities that stand for the same genes count once.
    bool allow_other_species = false;  ///< Ids may be spelled as those of another species than the terms'.
    std::vector<ListSource> ranks;     ///< In place of `hits`: every tested id, with a statistic.
};

/// The terms with their id maps, which many studies can share.
std::shared_ptr<const TermCollection> load_collection(const std::vector<TermSource>& terms,
                                                      const std::vector<IdSource>& ids = {});
std::shared_ptr<const TermCollection> load_collection(const std::vector<TermSource>& terms,
                                                      const std::vector<IdSource>& ids,
                                                      const Sources& tables);

Study load_study(const StudyFiles& files);

/// With terms that are loaded already, in place of `files.terms`. Threads may share one collection.
Study load_study(const StudyFiles& files, std::shared_ptr<const TermCollection> collection);

/// From any tables, such as those in memory. Without a `collection`, it loads `files.terms`.
Study load_study(const StudyFiles& files, const Sources& tables,
                 std::shared_ptr<const TermCollection> collection = nullptr, const Monitor& monitor = {});

struct ObservedEntity {
    std::string id;
    std::vector<std::string> genes;
};

struct StudySets {
    std::vector<IdList> hits;              ///< One for each experiment.
    std::vector<IdList> backgrounds;       ///< By the experiment's name. One with no name serves the rest.
    std::vector<ObservedEntity> observed;  ///< With none, each gene is its own entity.
    Universe universe = Universe::annotated;
    bool merge_entities = true;        ///< Entities that stand for the same genes count once.
    bool allow_other_species = false;  ///< Ids may be spelled as those of another species than the terms'.
};

Study make_study(std::shared_ptr<const TermCollection> collection, const StudySets& sets);

}  // namespace termcover
