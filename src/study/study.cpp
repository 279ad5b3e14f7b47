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

const std::string& Study::hit_id(EntityIndex entity, ExperimentIndex experiment) const {
    const Experiment& own = experiments[experiment];
    if (own.hit_ids.empty()) {
        return entities[entity];
    }
    const auto found = std::lower_bound(own.hits.begin(), own.hits.end(), entity);
    return found != own.hits.end() && *found == entity ? own.hit_ids[found - own.hits.begin()]
                                                       : entities[entity];
}

}  // namespace termcover
