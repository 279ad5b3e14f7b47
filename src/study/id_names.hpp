#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hits/list_file.hpp"
#include "ids/gene_finder.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

struct GenesHash {
    std::size_t operator()(const Genes& genes) const {
        return TextHash()({reinterpret_cast<const char*>(genes.data()), genes.size() * sizeof(GeneIndex)});
    }
};

template <class Value>
using GenesMap = absl::flat_hash_map<Genes, Value, GenesHash>;

/// An id that the lists of a study may use, before those that stand for the same genes become one entity.
struct IdName {  // NOLINT(bugprone-exception-escape): see Genes.
    enum class Kind { observed, gene, respelled_gene, translated };

    std::string id;
    Kind kind = Kind::gene;
    /// Ascending. With Universe::observed, genes that no term has are numbered after the collection's.
    Genes genes;
    std::string label;  ///< Its genes as a reader knows them, joined by ";".
    bool is_annotated = true;
    DropReason failure = DropReason::not_annotated;  ///< Why it is not.
    bool respelled = false;  ///< A gene matched only without its letter case or version.
    bool of_other_species = false;
};

/// What one distinct id of a list stands for.
struct Match {
    std::string_view id;
    std::size_t line = 0;
    std::optional<std::uint32_t> name;
    DropReason failure = DropReason::not_observed;  ///< Why it has no name.
    bool respelled = false;
};

/// The names of a study: the observed entities, the collection's genes, and whatever else its lists hold.
class IdNames {
public:
    /// If the observations are `complete`, nothing else has a name.
    IdNames(const GeneFinder& finder, std::span<const Observation> observations, bool complete,
            Universe universe);

    /// For each list, its distinct ids in byte order. They point into the lists.
    std::vector<std::vector<Match>> match(const std::vector<const IdList*>& lists);

    const IdName& operator[](std::size_t name) const { return names_[name]; }
    std::size_t size() const { return names_.size(); }
    /// |G|
    std::size_t gene_count() const { return gene_count_; }
    /// Adds what each id became, and which maps served.
    void describe_translations(IdAccount& account) const;

private:
    void observe(std::span<const Observation> observations, Universe universe);
    FoundGenes translate(std::string_view id);
    void add_genes(std::string_view spelling, const FoundGenes& found, IdName& name,
                   std::vector<std::string>& labels) const;
    void match_by_spelling(Match& match) const;
    void match_by_genes(Match& match);

    const GeneFinder& finder_;
    bool complete_;
    std::size_t gene_count_;
    /// The observed entities come first. Unless they are complete, the collection's genes and other ids
    /// follow.
    std::vector<IdName> names_;
    std::optional<IdMatcher> observed_;
    /// Only where the observed entities are a plain list of genes, so that any id of a gene can name one.
    GenesMap<std::uint32_t> observed_by_genes_;
    IdPool others_;
    std::vector<Match> other_matches_;  ///< By position in `others_`.
    std::vector<Translation> translations_;
    /// How many ids were translated, by the map's name and the kind of id.
    std::map<std::string, std::map<std::string, std::size_t>> routes_;
};

/// The first value that `by_genes` has for these genes together, or else for one of them alone.
template <class Value>
std::optional<Value> find_by_genes(const GenesMap<Value>& by_genes, const Genes& genes) {
    auto found = by_genes.find(genes);
    for (auto gene = genes.begin(); found == by_genes.end() && gene != genes.end(); ++gene) {
        found = by_genes.find(Genes{*gene});
    }
    return found == by_genes.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace termcover
