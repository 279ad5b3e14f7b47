#include "study/builder.hpp"

#include <algorithm>
#include <iterator>

#include "core/in_parallel.hpp"
#include "gsea/rankings.hpp"
#include "scores/scores.hpp"
#include "study/backgrounds.hpp"
#include "study/experiments.hpp"
#include "study/observations.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

template <class Item>
void append(std::vector<Item>& all, std::vector<Item>& more) {
    all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

class StudyBuilder {
public:
    StudyBuilder(const StudyFiles& files, const Sources& tables, const GeneFinder& finder, Study start,
                 const Monitor& monitor)
        : files_(files),
          tables_(tables),
          finder_(finder),
          monitor_(monitor),
          options_{files.universe, files.merge_entities, files.allow_other_species},
          study_(std::move(start)) {}

    Study build() {
        std::vector<ListFile> observed = read("observed", files_.observed, {.role = ListRole::observed});
        lists_.observations = take_observations(observed);
        lists_.is_all_observed = !lists_.observations.empty();
        if (lists_.is_all_observed) {
            observed_.emplace(lists_.observations);
        }
        if (!files_.ranks.empty()) {
            add_ranks();
        } else if (!files_.scores.empty()) {
            add_score_files();
        } else {
            add_hits();
        }
        return std::move(study_);
    }

private:
    Known knows(std::string_view id) const {
        if (observed_ && observed_->has(id)) {
            return Known::as_it_is;
        }
        const FoundGenes::Way way = finder_.find(id).way;
        const bool is_as_it_is =
            !observed_ && (way == FoundGenes::Way::exact || way == FoundGenes::Way::respelled);
        return way == FoundGenes::Way::none ? Known::no
               : is_as_it_is                ? Known::as_it_is
                                            : Known::by_translation;
    }

    void record(const InputFile& file) {
        const auto same = [&](const InputFile& other) { return other.path == file.path; };
        if (std::ranges::none_of(study_.files, same)) {
            study_.files.push_back(file);
        }
    }

    std::vector<ListFile> read(std::string_view key, const std::vector<ListSource>& sources,
                               ListContext context) {
        context.knows = [this](std::string_view id) { return knows(id); };
        context.has_entities = lists_.is_all_observed;
        std::vector<std::vector<ListFile>> sheets(sources.size());
        in_parallel(sources.size(), [&](std::size_t i) {
            monitor_.throw_if_stopped();
            sheets[i] = under_key(key, [&] { return read_lists(sources[i], context, tables_); });
        });
        std::vector<ListFile> files;
        for (std::vector<ListFile>& more : sheets) {
            append(files, more);
        }
        for (ListFile& file : files) {
            record(file.file);
            append(study_.account.notes, file.notes);
            append(study_.account.warnings, file.warnings);
        }
        const auto has_ids = [](const ListFile& file) {
            return file.id_count > 0 || std::ranges::any_of(file.lists, [](const NamedList& named) {
                       return !named.list.ids.empty();
                   });
        };
        if (!sources.empty() && std::ranges::none_of(files, has_ids)) {
            const bool has_reason = !files.empty() && !files.front().why_empty.empty();
            throw InputError(
                sources.front().file,
                "holds no ids; " + (has_reason
                                        ? files.front().why_empty
                                        : "give a list with one id on each line, or a table with a header"));
        }
        return files;
    }

    /// Takes the lists out of the files, and the genes that their tables give the ids.
    std::vector<NamedList> take_lists(std::vector<ListFile>& files) {
        std::vector<NamedList> lists;
        for (ListFile& file : files) {
            if (lists_.is_all_observed && !file.observation.genes.empty()) {
                throw InputError(
                    file.file.path,
                    R"("observed" gives the entities' genes already; remove this file's "gene_column")");
            }
            append(lists, file.lists);
        }
        std::vector<Observation> observations = take_observations(files);
        append(lists_.observations, observations);
        return lists;
    }

    void add_hits() {
        std::vector<ListFile> hit_files = read(
            "hits", files_.hits, {.role = ListRole::hits, .has_backgrounds = !files_.backgrounds.empty()});
        name_apart(hit_files);
        std::vector<ListFile> background_files =
            read("backgrounds", files_.backgrounds, {.role = ListRole::background});
        check_gene_columns(hit_files, background_files, finder_);
        std::vector<NamedList> hits = take_lists(hit_files);
        std::vector<IdList> backgrounds;
        for (NamedList& named : take_lists(background_files)) {
            backgrounds.push_back(std::move(named.list));
        }
        // One plain list serves every experiment, unless its file has the name of one.
        const auto is_own = [&](const NamedList& named) {
            return named.list.name == backgrounds[0].name || named.whole == backgrounds[0].name;
        };
        if (backgrounds.size() == 1 && background_files[0].unnamed && std::ranges::none_of(hits, is_own)) {
            backgrounds[0].name.clear();
        }
        const std::vector<const IdList*> assigned = assign_backgrounds(hits, backgrounds);
        if (observed_ && observed_->are_named_by_genes(hits, finder_)) {
            std::ranges::transform(lists_.observations, lists_.observations.begin(), genes_as_entities);
            for (std::size_t i = 0; i < hits.size(); ++i) {
                hits[i].list =
                    assigned[i] == nullptr ? with_single_genes(hits[i].list) : std::move(hits[i].list);
            }
            study_.account.notes.emplace_back(
                "The hits name genes, so each observed gene counts as one entity.");
        }
        if (files_.universe == Universe::observed && lists_.observations.empty()) {
            study_.account.notes.emplace_back(
                R"("universe": "observed" changes nothing without an "observed" file)");
        }
        add_experiments(hits, assigned, std::move(lists_), finder_, options_, study_);
    }

    void add_ranks() {
        std::vector<ListFile> files;
        std::vector<const ListSource*> sources;  // One for each list.
        for (const ListSource& source : files_.ranks) {
            for (ListFile& sheet : read("ranks", {source}, {.role = ListRole::ranks})) {
                sources.insert(sources.end(), sheet.lists.size(), &source);
                files.push_back(std::move(sheet));
            }
        }
        name_apart(files);
        std::vector<RankedIds> ranked;
        for (NamedList& rows : take_lists(files)) {
            const ListSource& source = *sources[ranked.size()];
            ranked.push_back(under_key("ranks", [&] { return choose_statistic(std::move(rows), source); }));
        }
        for (const RankedIds& ids : ranked) {
            lists_.backgrounds.push_back(&ids.list);
        }
        under_key("ranks", [&] { check_distinct_names(lists_.backgrounds); });
        lists_.key = "ranks";
        options_.keep_unannotated = true;
        add_rankings(ranked, resolve_lists(lists_, finder_, options_, study_).backgrounds, study_);
    }

    void add_score_files() {
        std::vector<ScoreFile> files =
            under_key("scores", [&] { return read_scores(files_.scores, *study_.collection, tables_); });
        for (ScoreFile& file : files) {
            record(file.file);
            append(study_.account.notes, file.notes);
            lists_.hits.push_back({&file.genes});
        }
        // The p-values stand without their genes, so genes that do not match are no error.
        options_.check_matches = false;
        const ResolvedLists resolved = resolve_lists(lists_, finder_, options_, study_);
        under_key("scores", [&] { add_scores(files, resolved.hits, study_); });
    }

    const StudyFiles& files_;
    const Sources& tables_;
    const GeneFinder& finder_;
    const Monitor& monitor_;
    EntityOptions options_;
    Study study_;
    StudyLists lists_;
    std::optional<ObservedIds> observed_;
};

}  // namespace

void check_inputs(const StudyFiles& files) {
    if (files.hits.empty() && files.ranks.empty() && files.scores.empty()) {
        throw InputError(R"(no hits are given; give "hits", or "ranks" or "scores" in their place)")
            .advise("hits");
    }
    if (!files.scores.empty() && (!files.hits.empty() || !files.backgrounds.empty())) {
        throw InputError(R"("scores" takes the place of "hits" and "backgrounds"; give one or the other)");
    }
    if (!files.ranks.empty() &&
        (!files.hits.empty() || !files.backgrounds.empty() || !files.scores.empty())) {
        throw InputError(
            R"("ranks" takes the place of "hits", "backgrounds" and "scores"; give one or the other)");
    }
}

Study empty_study(std::shared_ptr<const TermCollection> collection) {
    Study study{.files = collection->files};
    study.account.notes = collection->notes;
    study.account.warnings = collection->warnings;
    for (const std::string& release : collection->releases) {
        study.account.release += (study.account.release.empty() ? "" : "; ") + release;
    }
    study.collection = std::move(collection);
    return study;
}

Study build_study(const StudyFiles& files, const Sources& tables, const GeneFinder& finder, Study start,
                  const Monitor& monitor) {
    return StudyBuilder(files, tables, finder, std::move(start), monitor).build();
}

IdPool possible_ids(const StudyFiles& files, const Sources& tables) {
    IdPool keys;
    const auto add = [&](std::string_view cell) {
        if (parse_number(cell) && !is_digits(bare_id(cell))) {
            return;
        }
        keys.add(loose_key(clean_id(cell)));
        std::vector<std::string_view> words;
        for (const std::string_view member : group_members(cell)) {
            split_ids(member, " ", words);
            for (const std::vector<std::string_view>& parts : {words, inner_ids(member)}) {
                std::ranges::for_each(parts, [&](std::string_view part) { keys.add(loose_key(part)); });
            }
        }
    };
    for (const auto* sources : {&files.observed, &files.hits, &files.ranks, &files.backgrounds}) {
        for (const ListSource& source : *sources) {
            for_each_cell(source, tables, add);
        }
    }
    return keys;
}

Study make_study(std::shared_ptr<const TermCollection> collection, const StudySets& sets) {
    const GeneFinder finder = finder_of(*collection);
    Study study = empty_study(std::move(collection));
    StudyLists lists{.is_all_observed = !sets.observed.empty()};
    lists.observations.resize(lists.is_all_observed ? 1 : 0, {{.name = "observed", .file = "observed"}});
    for (const ObservedEntity& entity : sets.observed) {
        lists.observations[0].entities.ids.push_back(entity.id);
        lists.observations[0].genes.push_back(entity.genes);
    }
    std::vector<NamedList> hits;
    hits.reserve(sets.hits.size());
    for (const IdList& list : sets.hits) {
        hits.push_back({list});
    }
    add_experiments(hits, assign_backgrounds(hits, sets.backgrounds), std::move(lists), finder,
                    {sets.universe, sets.merge_entities, sets.allow_other_species}, study);
    return study;
}

}  // namespace termcover
