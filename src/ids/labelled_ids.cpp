#include "ids/labelled_ids.hpp"

namespace termcover {
namespace {

std::optional<std::size_t> kind_named(const std::vector<IdKind>& kinds, std::string_view name) {
    const auto found =
        std::find_if(kinds.begin(), kinds.end(), [&](const IdKind& kind) { return kind.name == name; });
    return found == kinds.end() ? std::nullopt : std::optional<std::size_t>(found - kinds.begin());
}

}  // namespace

MapLayout feature_layout() {
    MapLayout layout{.kinds = {{"gene_name"},
                               {"gene"},
                               {"Name"},
                               {"gene_id"},
                               {"GeneID"},
                               {"locus_tag"},
                               {"transcript_id"},
                               {"protein_id"},
                               {"gene_synonym", true}}};
    layout.add_ids = [kinds = layout.kinds](const Row& row, std::vector<MapId>& ids) {
        for_each_part(row[8], ";", [&](std::string_view attribute) {
            const std::size_t end = std::min(attribute.find_first_of(" ="), attribute.size() - 1);
            const std::string_view key = attribute.substr(0, end);
            const bool is_reference = key == "db_xref" || key == "Dbxref";
            const auto kind = kind_named(kinds, is_reference ? "GeneID" : key);
            if (!kind || (key == "Name" && !row[2].ends_with("gene"))) {
                return;
            }
            for_each_part(clean_id(attribute.substr(end + 1)), ",", [&](std::string_view id) {
                if (!is_reference || id.starts_with("GeneID:")) {
                    ids.push_back({*kind, id});
                }
            });
        });
    };
    return layout;
}

MapLayout uniprot_rows_layout() {
    MapLayout layout{.kinds = {{"UniProtKB-AC"},
                               {"Gene_Name"},
                               {"UniProtKB-ID"},
                               {"GeneID"},
                               {"Ensembl"},
                               {"EnsemblGenome"},
                               {"Ensembl_TRS"},
                               {"Ensembl_PRO"},
                               {"RefSeq"},
                               {"RefSeq_NT"},
                               {"Gene_OrderedLocusName"},
                               {"Gene_Synonym", true}},
                     .one_id_a_row = true};
    layout.add_ids = [kinds = layout.kinds](const Row& row, std::vector<MapId>& ids) {
        if (const auto kind = kind_named(kinds, row[1]); kind && !row[2].empty()) {
            ids.insert(ids.end(), {{0, row[0].substr(0, row[0].find('-'))}, {*kind, row[2]}});
        }
    };
    return layout;
}

}  // namespace termcover
