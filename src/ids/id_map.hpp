#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/id_pool.hpp"
#include "ids/id_forms.hpp"
#include "termcover/core/index.hpp"

namespace termcover {

/// Nearly every id has one gene, which then needs no allocation. Nor does a move, though clang-tidy takes it
/// for one that may throw.
using Genes = boost::container::small_vector<GeneIndex, 2>;

/// A kind of id in a map, which is a column of most maps.
struct IdKind {
    std::string name;
    bool is_alias = false;  ///< It holds former symbols and synonyms, which several genes may share.
};

/// Other ids for the genes of one collection.
class IdMap {
public:
    /// What the map says of one id. It has no genes if the id is that of a gene which no term has.
    struct Answer {  // NOLINT(bugprone-exception-escape): see Genes.
        Genes genes;
        const IdKind* kind = nullptr;
        bool as_spelled = false;  ///< The map has the id in the same letter case.
        bool ambiguous = false;
        bool of_other_species = false;  ///< The id or its symbol is cased as another species' are.
    };

    /// `gene` is nothing for the symbol or alias of a gene that no term has: it must not pass for another's
    /// alias. `recased` says that the map spells the gene as another species does.
    void add(std::string_view id, std::size_t kind, std::optional<GeneIndex> gene, bool recased = false);
    /// Lets the ids that were added as `recased` lead to no gene.
    void forget_recased();

    /// Looks among the aliases, or among the other ids. Those of the same letter case go first.
    std::optional<Answer> find(std::string_view id, bool among_aliases) const;
    std::size_t size() const { return first_entries_.size(); }

    std::string name;
    std::vector<IdKind> kinds;
    std::set<std::string, std::less<>> ensembl_organisms;  ///< Of the ids that lead to a gene.
    /// By GeneIndex, where the terms have accessions in place of symbols. It may end early.
    std::vector<std::string> symbols;

private:
    static constexpr std::uint32_t none = -1;

    struct Entry {
        std::uint32_t next;      ///< The next entry of the same key.
        std::uint32_t spelling;  ///< A hash of the id in its own letter case.
        std::uint32_t gene;
        std::uint16_t kind;
        Casing casing;
        bool recased;
    };

    /// By a 64-bit hash of the loose key. Among a million ids, two share one once in 30 million maps.
    absl::flat_hash_map<std::uint64_t, std::uint32_t> first_entries_;
    std::vector<Entry> entries_;
};

}  // namespace termcover
