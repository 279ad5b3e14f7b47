#include "scores/scores.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/distinct.hpp"
#include "study/contrasts.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

/// By position in ScoreFile::genes: the entity that each id stands for.
using GeneEntities = std::vector<std::optional<EntityIndex>>;

/// Each file must name some of the terms, or it would pass for an experiment in which nothing is enriched.
void check_terms_match(const ScoreFile& file, const TermCollection& collection) {
    std::size_t matching = 0;
    std::vector<std::string> unknown;
    for (const ScoreList& list : file.lists) {
        matching += list.account.used;
        for (const DroppedId& dropped : list.account.dropped) {
            unknown.push_back(dropped.id);
        }
    }
    if (100 * matching >= matching + unknown.size()) {
        return;
    }
    std::vector<std::string> ids(collection.terms.size());
    std::ranges::transform(collection.terms, ids.begin(), &Term::id);
    throw InputError(
        file.file.path,
        fmt::format("only {} of its {} terms are among the loaded terms: it has {}, and those have {}. Give "
                    "the terms that the other tool tested",
                    matching, matching + unknown.size(), quoted_list(unknown, 4), quoted_list(ids, 4)))
        .advise("terms");
}

/// The genes of a row that the term holds.
std::vector<EntityIndex> hits_of(const ScoreRow& row, const GeneEntities& entities, const Study& study) {
    std::vector<EntityIndex> hits;
    for (const std::uint32_t gene : row.genes) {
        if (entities[gene] &&
            std::ranges::binary_search(study.term_entities[row.score.term], *entities[gene])) {
            hits.push_back(*entities[gene]);
        }
    }

    return distinct(std::move(hits));
}

/// Whether the file's gene lists can stand for the terms' hits. If most genes are not in their row's term,
/// the lists use another kind of id, or the column holds something else.
bool genes_fit(const ScoreFile& file, const GeneEntities& entities, Study& study) {
    std::size_t listed = 0;
    std::size_t held = 0;
    for (const ScoreList& list : file.lists) {
        for (const ScoreRow& row : list.rows) {
            listed += row.genes.size();
            held += hits_of(row, entities, study).size();
        }
    }
    const std::string text = fmt::format(
        "{}: {} of the {} genes that its rows list are members of the row's term", file.name(), held, listed);
    if (2 * held < listed) {
        study.account.warnings.push_back(
            fmt::format("{}, so the lists are not used, and terms are compared by all their members. It has "
                        "genes such as {}, "
                        "and the terms have {}",
                        text, quoted_list(file.genes.ids, 4), quoted_list(study.collection->genes, 4)));
    } else if (held < listed) {
        study.account.notes.push_back(text + "; the others are left out");
    }
    const bool has_rows =
        std::ranges::any_of(file.lists, [](const ScoreList& list) { return !list.rows.empty(); });
    return !has_rows || (held > 0 && 2 * held >= listed);
}

void add_experiments(const ScoreFile& file, const ScoreList& list, const GeneEntities& entities,
                     Study& study) {
    const std::string& name = list.account.name;
    std::vector<Experiment> sides{{.name = name, .trend = file.trend}};
    if (file.split) {
        sides = {{.name = name + "_up", .trend = Trend::up, .contrast = name},
                 {.name = name + "_down", .trend = Trend::down, .contrast = name}};
    }
    for (const ScoreRow& row : list.rows) {
        TermScore& score =
            (row.trend == Trend::down ? sides.back() : sides.front()).scores.emplace_back(row.score);
        if (study.scores_have_hits) {
            score.hits = hits_of(row, entities, study);
        }
    }
    for (Experiment& side : sides) {
        if (std::ranges::count(study.experiments, side.name, &Experiment::name) > 0) {
            throw InputError(
                file.file.path,
                fmt::format("two experiments are called \"{}\"; give this table a \"name\"", side.name))
                .advise(".name");
        }
        study.experiments.push_back(std::move(side));
    }
    study.account.lists.push_back(list.account);
}

}  // namespace

void add_scores(const std::vector<ScoreFile>& files, const std::vector<ResolvedList>& genes, Study& study) {
    study.from_scores = true;
    std::vector<GeneEntities> entities(files.size());
    std::vector<std::string> without_genes;
    for (std::size_t i = 0; i < files.size(); ++i) {
        check_terms_match(files[i], *study.collection);
        for (const std::string& id : files[i].genes.ids) {
            entities[i].push_back(genes[i].find(id));
        }
        if (!genes_fit(files[i], entities[i], study)) {
            without_genes.push_back(files[i].name());
        }
    }
    study.scores_have_hits = without_genes.empty();
    if (!without_genes.empty() && without_genes.size() < files.size()) {
        study.account.notes.push_back(
            fmt::format("No gene lists are used, as there are none for {}", quoted_list(without_genes)));
    }
    for (std::size_t i = 0; i < files.size(); ++i) {
        for (const ScoreList& list : files[i].lists) {
            add_experiments(files[i], list, entities[i], study);
        }
    }
    pair_by_names(study.experiments);
}

}  // namespace termcover
