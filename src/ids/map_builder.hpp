#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ids/map_layout.hpp"
#include "ids/map_reader.hpp"

namespace termcover {

/// The ids that a map gives one gene.
using Record = std::vector<MapId>;

/// A record that outlasts its block of rows.
struct StoredRecord {
    void add(const MapId& id) { ids.push_back({id.kind, texts.emplace_back(id.text)}); }

    Record ids;
    std::deque<std::string> texts;
};

/// Finds each record's gene among those of the terms, and lets the record's other ids lead to it.
class MapBuilder {
public:
    MapBuilder(const TableReader& table, const MapLayout& layout, const GeneFinder& finder,
               const WantedIds& wanted);

    void add(const Record& record);
    std::shared_ptr<IdMap> finish();

    /// The kind that gave most records their genes, if any did.
    std::optional<std::size_t> gene_kind() const;

private:
    void rank_kinds(const TableReader& table);
    FoundGenes genes_of(const Record& record);
    bool is_wanted(const MapId& id);
    void keep(const Record& record, const Genes& genes, bool recased);
    void keep_symbol(const Record& record, GeneIndex gene);
    void remember_if_renamed(const Record& record);

    const MapLayout& layout_;
    const GeneFinder& finder_;
    const WantedIds& get_wanted_;
    std::optional<IdPool> wanted_;
    std::shared_ptr<IdMap> map_ = std::make_shared<IdMap>();
    bool has_aliases_ = false;
    std::vector<std::size_t> gene_kinds_;
    std::vector<bool> is_trusted_;      ///< By kind.
    std::vector<std::size_t> matches_;  ///< By kind.
    std::size_t same_case_count_ = 0;
    std::size_t recased_count_ = 0;
    std::map<GeneIndex, std::deque<StoredRecord>> renamed_;
};

}  // namespace termcover
