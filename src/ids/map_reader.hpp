#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ids/gene_finder.hpp"
#include "termcover/table/sources.hpp"

namespace termcover {

/// Gives the loose keys of all ids that will be looked up. Only a map that grows very large asks for them.
using WantedIds = std::function<IdPool()>;

struct MapFile {
    std::shared_ptr<IdMap> map;
    InputFile file;
    std::string note;  ///< Says which column matches the terms.
};

/// Streams a map, and keeps the ids that lead to the genes of `finder`, be it through one of its maps.
MapFile read_id_map(const IdSource& source, const Sources& tables, const GeneFinder& finder,
                    const WantedIds& wanted = {});

}  // namespace termcover
