#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/hits/lists.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

enum class ListRole { hits, background, observed };

/// What the rest of the study says about a file of ids.
struct ListContext {
    ListRole role = ListRole::hits;
    /// Whether the study has this id. It tells columns of ids from other columns, and data from a header.
    std::function<bool(std::string_view)> knows;
    bool has_entities = false;     ///< Observed entities are given, so no table needs to bring its genes.
    bool has_backgrounds = false;  ///< Other files must use the same ids as the hits.
};

/// Entities with their genes. An entity may come several times.
struct Observation {
    IdList entities;
    std::vector<std::vector<std::string>> genes;  ///< By position in `entities`.
};

struct NamedList {
    IdList list;
    std::string whole;                     ///< The name of the list that was split into this one and another.
    std::shared_ptr<const IdList> tested;  ///< The background that a result table brings with it.
    bool only_significant = false;         ///< The table has no other rows.
    Trend trend = Trend::none;
    std::string rule;      ///< What made a hit, in words.
    std::string split_by;  ///< The column whose sign gave the trend.
};

struct ListFile {
    std::vector<NamedList> lists;
    Observation observation;   ///< Empty unless the file says which genes its ids stand for.
    bool unnamed = false;      ///< It is one list, and only the file gives it a name.
    std::size_t id_count = 0;  ///< In a table's rows, be they hits or not.
    InputFile file;
    std::vector<std::string> notes;

    void note(const std::filesystem::path& path, const std::string& text) {
        notes.push_back(path.filename().string() + ": " + text);
    }
};

/// One result for each sheet that is read.
std::vector<ListFile> read_lists(const ListSource& source, const ListContext& context);

/// A list with no ids yet, which has the source's name or else its file's.
IdList empty_list(const ListSource& source);

/// Adds the id that a cell holds, unless it is missing.
void add_id(IdList& list, std::string_view cell, std::size_t line);

/// The name of one of a source's lists: `own`, after the source's name if it has one.
std::string list_name(const std::string& source_name, std::string_view own);

}  // namespace termcover
