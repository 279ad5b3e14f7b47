#include "study/gene_hits.hpp"

#include "text/cells.hpp"

namespace termcover {

bool some_match(const std::vector<NamedList>& hits, const IdMatcher& matcher) {
    std::size_t count = 0;
    for (const NamedList& named : hits) {
        count += named.list.ids.size();
    }
    std::size_t matching = 0;
    for (const NamedList& named : hits) {
        for (const std::string& id : named.list.ids) {
            if (matcher.match(id).target && 100 * ++matching >= count) {
                return true;
            }
        }
    }
    return false;
}

Observation genes_of(const Observation& observation) {
    Observation genes{{.name = observation.entities.name, .file = observation.entities.file}};
    for (std::size_t row = 0; row < observation.genes.size(); ++row) {
        for (const std::string& gene : observation.genes[row]) {
            genes.entities.ids.push_back(gene);
            genes.entities.lines.push_back(observation.entities.lines[row]);
            genes.genes.push_back({gene});
        }
    }
    return genes;
}

IdList with_single_genes(const IdList& list) {
    IdList single{.name = list.name, .file = list.file};
    std::vector<std::string_view> genes;
    for (std::size_t row = 0; row < list.ids.size(); ++row) {
        split_genes(list.ids[row], genes);
        single.ids.insert(single.ids.end(), genes.begin(), genes.end());
        single.lines.resize(single.ids.size(), list.lines[row]);
    }
    return single;
}

}  // namespace termcover
