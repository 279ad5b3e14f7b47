#pragma once

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "ids/id_map.hpp"
#include "ids/id_matcher.hpp"
#include "termcover/ids/id_source.hpp"
#include "termcover/study/account.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

/// The genes that an id stands for, and how they were found.
struct FoundGenes {  // NOLINT(bugprone-exception-escape): see Genes.
    enum class Way { none, exact, respelled, mapped, taken_apart };

    Genes genes;  ///< Ascending.
    Way way = Way::none;
    std::string_view route;                          ///< For the user: "letter case", or a map's kind of id.
    const IdMap* map = nullptr;                      ///< The map that was used, if any.
    DropReason failure = DropReason::not_annotated;  ///< Why there are no genes.
    bool of_other_species = false;                   ///< The id is cased as another species' symbols are.
};

/// Finds the genes of a collection by any id that users have for them. It is cheap to copy, and threads may
/// share it.
class GeneFinder {
public:
    /// With the collection's own aliases as its only map.
    explicit GeneFinder(const TermCollection& collection);

    /// A map that is added later is asked earlier.
    void add_map(std::shared_ptr<const IdMap> map);

    /// Tries the id as it is, in the maps, respelled, as an alias, and then taken apart, in this order.
    FoundGenes find(std::string_view id) const;
    /// The same without taking it apart.
    FoundGenes find_whole(std::string_view id) const;

    const IdMatcher& genes() const { return *genes_; }
    /// What a reader calls the gene: its symbol in a map if the terms have an accession, or else nothing.
    std::string_view symbol(GeneIndex gene) const;
    /// The organisms of the Ensembl ids that it knows, as `ensembl_organism` gives them.
    const std::set<std::string, std::less<>>& ensembl_organisms() const { return ensembl_organisms_; }

    std::vector<IdSource> sources;  ///< The maps that it has read, so that none is read twice.

private:
    FoundGenes find_member(std::string_view id) const;

    std::shared_ptr<const IdMatcher> genes_;
    std::vector<std::shared_ptr<const IdMap>> maps_;
    std::set<std::string, std::less<>> ensembl_organisms_;
};

/// The collection's finder, or a new one if it has none.
GeneFinder finder_of(const TermCollection& collection);

}  // namespace termcover
