#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "termcover/core/index.hpp"
#include "termcover/core/set_list.hpp"
#include "termcover/study/account.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

/// One term's result from another tool or from a ranked test, which stands in for the Fisher test.
struct TermScore {
    TermIndex term;
    double log_p = 0;               ///< Finite, also where the file says 0.
    std::optional<double> log_fdr;  ///< None where the table has no adjusted p-values.
    /// The genes that the test brings, such as its leading edge, ascending. They are the term's hits.
    std::vector<EntityIndex> hits;
    std::optional<double> es;           ///< The enrichment score of a ranked test.
    std::optional<double> nes;          ///< The same, normalised for the term's size.
    std::optional<double> log_p_error;  ///< The standard error of a sampled `log_p`.
};

/// Entities in the order of a statistic, the highest first.
struct RankedList {
    std::vector<EntityIndex> entities;
    std::vector<double> statistics;  ///< By position in `entities`.
    double weight = 1;  ///< In the running sum, an entity weighs its absolute statistic to this power.
};

/// Which half of a contrast an experiment is.
enum class Trend { none, up, down };

struct Experiment {
    std::string name;
    std::vector<EntityIndex> hits;          ///< X_j, ascending. Empty in a study of scores.
    std::optional<std::size_t> background;  ///< A position in Study::backgrounds; none means every entity.
    std::vector<TermScore> scores;          ///< By ascending term; only in a study of scores.
    Trend trend = Trend::none;
    std::string contrast;                ///< The name that an up and a down experiment share, or empty.
    std::optional<std::size_t> ranking;  ///< A position in Study::rankings.
    /// By position in `hits`: the user's ids that were hits, joined by ",". It is empty unless one of the
    /// entities merges several ids.
    std::vector<std::string> hit_ids;
};

/// Terms and experiments, both in terms of the observed entities.
struct Study {
    std::shared_ptr<const TermCollection> collection;

    /// O, by EntityIndex, as the user spelled them. An entity that merges several ids has those that were a
    /// hit in some experiment, joined by ",", or else the first.
    std::vector<std::string> entities;
    std::vector<std::string> entity_labels;  ///< What a reader calls each entity: its genes, joined by ";".
    SetList<EntityIndex> term_entities;      ///< B_i, by TermIndex, ascending.

    std::size_t gene_count = 0;                  ///< |G|
    std::size_t seen_gene_count = 0;             ///< |S|: the genes that belong to an entity.
    std::vector<std::uint32_t> term_gene_count;  ///< |A_i|, by TermIndex.
    std::vector<std::uint32_t> term_seen_count;  ///< |A_i ∩ S|, by TermIndex.

    std::vector<Experiment> experiments;  ///< By ExperimentIndex.
    SetList<EntityIndex> backgrounds;     ///< The distinct O_j, each ascending.
    bool from_scores = false;             ///< Experiments hold p-values for terms, not hits.
    bool scores_have_hits = false;        ///< Those p-values come with their genes.
    std::vector<RankedList> rankings;     ///< One for each contrast of a study of ranks.

    std::vector<InputFile> files;  ///< Every file that was read, the collection's first.
    IdAccount account;

    const Term& term(TermIndex index) const { return collection->terms[index]; }
    std::size_t term_count() const { return term_entities.size(); }

    /// |O_j|
    std::size_t background_size(ExperimentIndex experiment) const {
        const auto& background = experiments[experiment].background;
        return background ? backgrounds[*background].size() : entities.size();
    }

    /// What a study of scores holds for a term in an experiment, or null.
    const TermScore* score(TermIndex term, ExperimentIndex experiment) const;
    /// The term's hits in an experiment, ascending: B_i ∩ X_j, or the genes that its test brings.
    std::vector<EntityIndex> hits_of(TermIndex term, ExperimentIndex experiment) const;
    /// The user's ids for an entity, joined by ",": of a merged entity, only those that were hits here.
    const std::string& hit_id(EntityIndex entity, ExperimentIndex experiment) const;
};

}  // namespace termcover
