#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "termcover/core/index.hpp"
#include "termcover/core/set_list.hpp"
#include "termcover/input/terms.hpp"
#include "termcover/study/account.hpp"

namespace termcover {

/// One term's result from another tool, which stands in for the Fisher test.
struct TermScore {
    TermIndex term;
    double log_p = 0;               ///< Finite, also where the file says 0.
    std::optional<double> log_fdr;  ///< Only when the user named an FDR column.
};

struct Experiment {
    std::string name;
    std::vector<EntityIndex> hits;          ///< X_j, ascending. Empty in a study of scores.
    std::optional<std::size_t> background;  ///< A position in Study::backgrounds; none means every entity.
    std::vector<TermScore> scores;          ///< At most one for each term; only in a study of scores.
};

/// Terms and experiments, both in terms of the observed entities.
struct Study {
    std::shared_ptr<const TermCollection> collection;

    std::vector<std::string> entities;       ///< O, by EntityIndex, as the user spelled them.
    std::vector<std::string> entity_labels;  ///< What a reader calls each entity: its genes, joined by ";".
    SetList<EntityIndex> term_entities;      ///< B_i, by TermIndex, ascending.

    std::size_t gene_count = 0;                  ///< |G|
    std::size_t seen_gene_count = 0;             ///< |S|: the genes that belong to an entity.
    std::vector<std::uint32_t> term_gene_count;  ///< |A_i|, by TermIndex.
    std::vector<std::uint32_t> term_seen_count;  ///< |A_i ∩ S|, by TermIndex.

    std::vector<Experiment> experiments;  ///< By ExperimentIndex.
    SetList<EntityIndex> backgrounds;     ///< The distinct O_j, each ascending.
    bool from_scores = false;             ///< Experiments hold another tool's p-values, not hits.

    std::vector<InputFile> files;  ///< Every file that was read, the collection's first.
    IdAccount account;

    const Term& term(TermIndex index) const { return collection->terms[index]; }
    std::size_t term_count() const { return term_entities.size(); }

    /// |O_j|
    std::size_t background_size(ExperimentIndex experiment) const {
        const auto& background = experiments[experiment].background;
        return background ? backgrounds[*background].size() : entities.size();
    }
};

}  // namespace termcover
