#include "termcover/study/study.hpp"

#include <algorithm>
#include <iterator>

namespace termcover {

const TermScore* Study::score(TermIndex term, ExperimentIndex experiment) const {
    const std::vector<TermScore>& scores = experiments[experiment].scores;
    const auto found = std::partition_point(scores.begin(), scores.end(),
                                            [&](const TermScore& score) { return score.term < term; });
    return found != scores.end() && found->term == term ? &*found : nullptr;
}

std::vector<EntityIndex> Study::hits_of(TermIndex term, ExperimentIndex experiment) const {
    if (const TermScore* own = score(term, experiment)) {
        return own->hits;
    }
    const std::vector<EntityIndex>& hits = experiments[experiment].hits;
    std::vector<EntityIndex> shared;
    std::set_intersection(term_entities[term].begin(), term_entities[term].end(), hits.begin(), hits.end(),
                          std::back_inserter(shared));
    return shared;
}

}  // namespace termcover
