#include "termcover/study/study.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <iterator>

namespace termcover {

std::string_view name_of(DropReason reason) {
    static constexpr std::array<std::string_view, 7> names{
        "not_observed", "not_annotated", "outside_background", "ambiguous", "date",
        "unknown_term", "rounded"};
    return names.at(static_cast<std::size_t>(reason));
}

const TermScore* Study::score(TermIndex term, ExperimentIndex experiment) const {
    const std::vector<TermScore>& scores = experiments[experiment].scores;
    const auto found = std::ranges::lower_bound(scores, term, std::less<>(), &TermScore::term);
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
    assert(own.hit_ids.size() == own.hits.size());
    const auto found = std::lower_bound(own.hits.begin(), own.hits.end(), entity);
    return found != own.hits.end() && *found == entity ? own.hit_ids[found - own.hits.begin()]
                                                       : entities[entity];
}

}  // namespace termcover
