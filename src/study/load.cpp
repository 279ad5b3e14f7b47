#include "termcover/study/load.hpp"

#include <algorithm>
#include <iterator>

#include "core/in_parallel.hpp"
#include "scores/scores.hpp"
#include "study/backgrounds.hpp"
#include "study/experiments.hpp"
#include "study/gene_hits.hpp"

namespace termcover {
namespace {

template <class Item>
void append(std::vector<Item>& all, std::vector<Item>& more) {
    all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

class StudyBuilder {
public:
    StudyBuilder(std::shared_ptr<const TermCollection> collection, Universe universe, bool merge)
        : universe_(universe), merge_(merge), genes_(collection->genes) {
        study_.files = collection->files;
        study_.account.notes = collection->notes;
        study_.collection = std::move(collection);
    }

    Study from_sets(const StudySets& sets) {
        std::vector<Observation> observations(sets.observed.empty() ? 0 : 1,
                                              {{.name = "observed", .file = "observed"}});
        for (const ObservedEntity& entity : sets.observed) {
            observations[0].entities.ids.push_back(entity.id);
            observations[0].genes.push_back(entity.genes);
        }
        observe(observations, false);
        std::vector<NamedList> hits;
        hits.reserve(sets.hits.size());
        for (const IdList& list : sets.hits) {
            hits.push_back({list});
        }
        add_experiments(hits, backgrounds_of(hits, sets.backgrounds), names_, matcher(), merge_, study_);
        return std::move(study_);
    }

    Study from_files(const StudyFiles& files) {
        std::vector<ListFile> observed = read(files.observed, {.role = ListRole::observed});
        std::vector<Observation> observations = take_observations(observed);
        if (files.scores.empty()) {
            add_hit_files(files, std::move(observations));
        } else {
            observe(observations, false);
            settle_entities(names_, names_.in_universe, merge_, study_);
            add_score_files(files.scores);
        }
        return std::move(study_);
    }

private:
    const IdMatcher& matcher() const { return entities_ ? *entities_ : genes_; }

    void observe(const std::vector<Observation>& observations, bool other_genes) {
        names_ = name_entities(observations, other_genes, universe_, genes_, study_);
        if (!names_.are_genes) {
            entities_.emplace(names_.ids);
        } else if (universe_ == Universe::observed) {
            study_.account.notes.emplace_back(
                "\"universe\": \"observed\" changes nothing without an \"observed\" file");
        }
    }

    void record(const InputFile& file) {
        const auto same = [&](const InputFile& other) { return other.path == file.path; };
        if (std::none_of(study_.files.begin(), study_.files.end(), same)) {
            study_.files.push_back(file);
        }
    }

    std::vector<ListFile> read(const std::vector<ListSource>& sources, ListContext context) {
        context.knows = [this](std::string_view id) { return matcher().match(id).target.has_value(); };
        context.has_entities = entities_.has_value();
        std::vector<std::vector<ListFile>> sheets(sources.size());
        in_parallel(sources.size(), [&](std::size_t i) { sheets[i] = read_lists(sources[i], context); });
        std::vector<ListFile> files;
        for (std::vector<ListFile>& more : sheets) {
            append(files, more);
        }
        for (ListFile& file : files) {
            record(file.file);
            append(study_.account.notes, file.notes);
        }
        const auto has_ids = [](const ListFile& file) {
            return file.id_count > 0 ||
                   std::any_of(file.lists.begin(), file.lists.end(),
                               [](const NamedList& named) { return !named.list.ids.empty(); });
        };
        if (!sources.empty() && std::none_of(files.begin(), files.end(), has_ids)) {
            throw InputError(sources.front().file,
                             "holds no ids; give a list with one id on each line, or a table with a header");
        }
        return files;
    }

    static std::vector<Observation> take_observations(std::vector<ListFile>& files) {
        std::vector<Observation> observations;
        for (ListFile& file : files) {
            if (!file.observation.genes.empty()) {
                observations.push_back(std::move(file.observation));
            }
        }
        return observations;
    }

    static std::vector<const IdList*> backgrounds_of(const std::vector<NamedList>& hits,
                                                     const std::vector<IdList>& backgrounds) {
        std::vector<const IdList*> lists;
        lists.reserve(hits.size());
        for (const NamedList& named : hits) {
            lists.push_back(&named.list);
        }
        check_distinct_names(lists);
        return assign_backgrounds(hits, backgrounds);
    }

    /// Either the observed file or else all tables say which genes the ids stand for, or none does.
    void check_gene_columns(const std::vector<ListFile>& files) const {
        const auto has_genes = [](const ListFile& file) { return !file.observation.genes.empty(); };
        const auto with = std::find_if(files.begin(), files.end(), has_genes);
        const auto without = std::find_if_not(files.begin(), files.end(), has_genes);
        if (with != files.end() && entities_) {
            throw InputError(
                with->file.path,
                "\"observed\" gives the entities' genes already; remove this file's \"gene_column\"");
        }
        if (with != files.end() && without != files.end()) {
            throw InputError(with->file.path, "its ids get their genes from a column, but those of " +
                                                  without->file.path +
                                                  " do not. Give this table as \"observed\" too, or set its "
                                                  "\"id_column\" to the column of genes");
        }
    }

    /// Until the entities are settled, all observed ids serve to tell a file's column of ids from the others.
    void expect_ids_of(const std::vector<Observation>& observations) {
        IdPool distinct;
        for (const Observation& observation : observations) {
            for (const std::string& id : observation.entities.ids) {
                if (distinct.add(id) == names_.ids.size()) {
                    names_.ids.push_back(id);
                }
            }
        }
        if (!observations.empty()) {
            entities_.emplace(names_.ids);
        }
    }

    void add_hit_files(const StudyFiles& sources, std::vector<Observation> observations) {
        expect_ids_of(observations);
        std::vector<ListFile> files =
            read(sources.hits, {.role = ListRole::hits, .has_backgrounds = !sources.backgrounds.empty()});
        std::vector<NamedList> hits;
        for (ListFile& file : files) {
            append(hits, file.lists);
        }
        std::vector<ListFile> background_files = read(sources.backgrounds, {.role = ListRole::background});
        std::vector<IdList> backgrounds;
        for (ListFile& file : background_files) {
            for (NamedList& named : file.lists) {
                backgrounds.push_back(std::move(named.list));
            }
        }
        // One plain list serves every experiment, unless its file has the name of one.
        const auto is_own = [&](const NamedList& named) {
            return named.list.name == backgrounds[0].name || named.whole == backgrounds[0].name;
        };
        if (backgrounds.size() == 1 && background_files[0].unnamed &&
            std::none_of(hits.begin(), hits.end(), is_own)) {
            backgrounds[0].name.clear();
        }
        const std::vector<const IdList*> assigned = backgrounds_of(hits, backgrounds);
        append(files, background_files);
        check_gene_columns(files);
        if (!entities_) {
            observations = take_observations(files);
        } else if (!some_match(hits, *entities_) && some_match(hits, genes_)) {
            std::transform(observations.begin(), observations.end(), observations.begin(), genes_of);
            for (std::size_t i = 0; i < hits.size(); ++i) {
                if (assigned[i] == nullptr) {
                    hits[i].list = with_single_genes(hits[i].list);
                }
            }
            study_.account.notes.emplace_back(
                "The hits name genes, so each observed gene counts as one entity.");
        }
        observe(observations, !entities_ && std::count(assigned.begin(), assigned.end(), nullptr) > 0);
        add_experiments(hits, assigned, names_, matcher(), merge_, study_);
    }

    void add_score_files(const std::vector<ScoreSource>& sources) {
        std::vector<ScoreFile> files(sources.size());
        in_parallel(sources.size(), [&](std::size_t i) { files[i] = read_scores(sources[i]); });
        std::vector<ScoreList> lists;
        for (ScoreFile& file : files) {
            record(file.file);
            study_.account.notes.push_back(file.note);
            append(lists, file.lists);
        }
        if (std::all_of(lists.begin(), lists.end(),
                        [](const ScoreList& list) { return list.log_p.empty(); })) {
            throw InputError(sources.front().file, "has no rows below its header");
        }
        add_scores(lists, study_);
    }

    Universe universe_;
    bool merge_;
    Study study_;
    IdMatcher genes_;
    EntityNames names_;
    std::optional<IdMatcher> entities_;
};

void check_keys(const StudyFiles& files) {
    if (files.hits.empty() && files.scores.empty()) {
        throw InputError(
            "no hits are given; name a file under the key \"hits\" or with --hits, or give \"scores\"");
    }
    if (!files.scores.empty() && (!files.hits.empty() || !files.backgrounds.empty())) {
        throw InputError("\"scores\" takes the place of \"hits\" and \"backgrounds\"; give one or the other");
    }
}

}  // namespace

Study load_study(const StudyFiles& files) {
    if (!files.terms.empty()) {
        check_keys(files);
    }
    return load_study(files, load_terms(files.terms));
}

Study load_study(const StudyFiles& files, std::shared_ptr<const TermCollection> collection) {
    check_keys(files);
    return StudyBuilder(std::move(collection), files.universe, files.merge_entities).from_files(files);
}

Study make_study(std::shared_ptr<const TermCollection> collection, const StudySets& sets) {
    return StudyBuilder(std::move(collection), sets.universe, sets.merge_entities).from_sets(sets);
}

}  // namespace termcover
