#include "study/observations.hpp"

#include <algorithm>
#include <cassert>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// Whether at least one in `share` of the lists' ids passes the test.
template <class Test>
bool some_pass(const std::vector<NamedList>& lists, std::size_t share, Test test) {
    std::size_t count = 0;
    for (const NamedList& named : lists) {
        count += named.list.ids.size();
    }
    std::size_t passing = 0;
    for (const NamedList& named : lists) {
        for (const std::string& id : named.list.ids) {
            if (test(id) && share * ++passing >= count) {
                return true;
            }
        }
    }
    return count == 0;
}

}  // namespace

std::vector<Observation> take_observations(std::vector<ListFile>& files) {
    std::vector<Observation> observations;
    for (ListFile& file : files) {
        if (!file.observation.genes.empty()) {
            observations.push_back(std::move(file.observation));
        }
    }
    return observations;
}

void check_gene_columns(const std::vector<ListFile>& hits, const std::vector<ListFile>& backgrounds,
                        const GeneFinder& finder) {
    const ListFile* with = nullptr;
    for (const std::vector<ListFile>* files : {&hits, &backgrounds}) {
        for (const ListFile& file : *files) {
            with = with == nullptr && !file.observation.genes.empty() ? &file : with;
        }
    }
    // A background with no genes of its own could borrow only those of the hits, and so would shrink to the
    // hits.
    for (const ListFile& file : backgrounds) {
        const auto has_genes = [&](const std::string& id) { return !finder.find(id).genes.empty(); };
        if (with != nullptr && file.observation.genes.empty() && !some_pass(file.lists, 10, has_genes)) {
            throw InputError(
                file.file.path,
                "its ids have no genes, while those of " + with->file.path +
                    R"( get theirs from a column. Give a table of all ids and their genes as "observed" or as "ids")")
                .advise("ids");
        }
    }
}

ObservedIds::ObservedIds(const std::vector<Observation>& observations) {
    for (const Observation& observation : observations) {
        for (const std::string& id : observation.entities.ids) {
            keys_.add(loose_key(id));
        }
    }
}

bool ObservedIds::are_named_by_genes(const std::vector<NamedList>& hits, const GeneFinder& finder) const {
    return !some_pass(hits, 100, [&](const std::string& id) { return has(id); }) &&
           some_pass(hits, 100, [&](const std::string& id) { return !finder.find(id).genes.empty(); });
}

Observation genes_as_entities(const Observation& observation) {
    assert(observation.entities.lines.size() == observation.genes.size());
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
