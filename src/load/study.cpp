#include <algorithm>

#include "hits/list_file.hpp"
#include "ids/map_reader.hpp"
#include "load/shipped.hpp"
#include "load/shipped_terms.hpp"
#include "study/builder.hpp"
#include "termcover/formats/file_sources.hpp"

namespace termcover {
namespace {

/// What reading leaves for the record, beside its result.
struct Record {
    std::vector<InputFile>& files;
    std::vector<std::string>& notes;
};

/// Reads the maps that the finder lacks. The shipped one comes first, so that a user's map may lead to any of
/// its ids, and is asked before it.
void add_maps(std::vector<IdSource> sources, const Sources& tables, const WantedIds& wanted,
              GeneFinder& finder, const Record& record) {
    std::reverse(sources.begin(), sources.end());
    std::stable_partition(sources.begin(), sources.end(),
                          [](const IdSource& source) { return is_shipped_go(source.file); });
    for (IdSource& source : sources) {
        const bool is_shipped = is_shipped_go(source.file);
        source.file = is_shipped ? shipped_id_map() : source.file;
        if (std::count(finder.sources.begin(), finder.sources.end(), source) > 0) {
            continue;
        }
        MapFile read = under_key("ids", [&] { return read_id_map(source, tables, finder, wanted); });
        if (is_shipped) {
            read.map->name = shipped_release().ids;
            read.file.path = "go:ids";
        } else {
            record.notes.push_back(read.note);
        }
        record.files.push_back(read.file);
        finder.add_map(std::move(read.map));
        finder.sources.push_back(source);
    }
}

/// A pipe can be read only once, so its ids cannot be gathered ahead of the study.
bool has_pipe(const StudyFiles& files) {
    const auto is_pipe = [](const ListSource& source) {
        std::error_code absent;
        return is_other(status(source.file, absent));
    };
    const auto any = [&](const std::vector<ListSource>& sources) {
        return std::any_of(sources.begin(), sources.end(), is_pipe);
    };
    return any(files.observed) || any(files.hits) || any(files.ranks) || any(files.backgrounds);
}

}  // namespace

std::shared_ptr<const TermCollection> load_collection(const std::vector<TermSource>& terms,
                                                      const std::vector<IdSource>& ids,
                                                      const Sources& tables) {
    std::vector<TermSource> sources;
    std::vector<std::string> shipped_files;
    for (const TermSource& source : terms) {
        for (const std::filesystem::path& file : term_files(source.file)) {
            sources.emplace_back(source).file = file;
            if (file != source.file) {
                shipped_files.push_back(file.string());
            }
        }
    }
    const std::shared_ptr<TermCollection> collection =
        under_key("terms", [&] { return read_terms(sources, tables); });
    std::vector<IdSource> maps = ids;
    if (!shipped_files.empty()) {
        maps.push_back({shipped_go_folder() / "go"});
        collection->releases.push_back(shipped_release().terms);
    }
    // A result names the shipped files alike on every machine: "go-bp.gmt.gz" is "go:bp".
    for (InputFile& file : collection->files) {
        if (std::count(shipped_files.begin(), shipped_files.end(), file.path) > 0) {
            file.path = std::filesystem::path(file.path).filename().string().substr(0, 5).replace(2, 1, ":");
        }
    }
    GeneFinder finder(*collection);
    add_maps(maps, tables, {}, finder, {collection->files, collection->notes});
    collection->finder = std::make_shared<const GeneFinder>(std::move(finder));
    return collection;
}

std::shared_ptr<const TermCollection> load_collection(const std::vector<TermSource>& terms,
                                                      const std::vector<IdSource>& ids) {
    return load_collection(terms, ids, FileSources());
}

std::shared_ptr<const TermCollection> load_terms(const std::vector<TermSource>& sources) {
    return load_collection(sources);
}

Study load_study(const StudyFiles& files, const Sources& tables,
                 std::shared_ptr<const TermCollection> collection, const Monitor& monitor) {
    if (collection || !files.terms.empty()) {
        check_inputs(files);
    }
    Study start = empty_study(collection ? std::move(collection) : load_collection(files.terms, {}, tables));
    GeneFinder finder = finder_of(*start.collection);
    const WantedIds wanted = [&] { return possible_ids(files, tables); };
    add_maps(files.ids, tables, has_pipe(files) || !files.scores.empty() ? WantedIds() : wanted, finder,
             {start.files, start.account.notes});
    return build_study(files, tables, finder, std::move(start), monitor);
}

Study load_study(const StudyFiles& files, std::shared_ptr<const TermCollection> collection) {
    return load_study(files, FileSources(), std::move(collection));
}

Study load_study(const StudyFiles& files) {
    return load_study(files, FileSources());
}

std::vector<std::string> read_id_list(const std::filesystem::path& file) {
    return read_id_list(file.string(), FileSources());
}

}  // namespace termcover
