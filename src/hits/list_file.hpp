#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/hits/lists.hpp"
#include "termcover/study/study.hpp"
#include "termcover/table/sources.hpp"

namespace termcover {

enum class ListRole { hits, background, observed, ranks };

/// Whether the study has an id.
enum class Known { no, by_translation, as_it_is };

/// What the rest of the study says about a table of ids.
struct ListContext {
    ListRole role = ListRole::hits;
    /// It tells columns of ids from other columns, and data from a header.
    std::function<Known(std::string_view)> knows;
    bool has_entities = false;     ///< Observed entities are given, so no table needs to bring its genes.
    bool has_backgrounds = false;  ///< Other tables must use the same ids as the hits.
};

/// Entities with their genes. An entity may come several times.
struct Observation {
    IdList entities;
    std::vector<std::vector<std::string>> genes;  ///< By position in `entities`.
};

/// What a ranked test can order a list by. A column's values are by position in the list, and NaN where they
/// are missing. A column that the table lacks has no name and no values.
struct RowValues {
    std::string statistic_column;
    std::string p_column;
    std::string effect_column;
    std::vector<double> statistics;
    std::vector<double> log_p;    ///< Natural logarithms of the raw p-values, or else of the adjusted ones.
    std::vector<double> effects;  ///< A plain ratio comes as its logarithm.
};

struct NamedList {
    IdList list;
    std::string whole;                     ///< The name of the list that was split into this one and another.
    std::shared_ptr<const IdList> tested;  ///< The background that a result table brings with it.
    std::string sign_of_cut;  ///< What shows that the table has lost rows that were tested, if anything.
    Trend trend = Trend::none;
    std::string rule;      ///< What made a hit, in words.
    std::string split_by;  ///< The column whose sign gave the trend.
    RowValues values;      ///< Only for ListRole::ranks.
};

struct ListFile {
    std::vector<NamedList> lists;
    Observation observation;   ///< Empty unless the table says which genes its ids stand for.
    bool unnamed = false;      ///< It is one list, and only the file gives it a name.
    std::size_t id_count = 0;  ///< In a table's rows, be they hits or not.
    std::string stem;          ///< The name of its table, unless the source gives one.
    std::string why_empty;     ///< Why a table that has rows gave no ids.
    InputFile file;
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
};

/// One result for each sheet that is read.
std::vector<ListFile> read_lists(const ListSource& source, const ListContext& context, const Sources& tables);

/// Tables of results often share the names of their experiments, as two files of markers do those of their
/// clusters. Then each table's name goes before its experiments'.
void name_apart(std::vector<ListFile>& files);

/// The ids in a table's "term" column, or else in its first, without a header such as "gene".
std::vector<std::string> read_id_list(const std::string& name, const Sources& tables);

/// Calls `use` for every cell of the source, whatever its column.
void for_each_cell(const ListSource& source, const Sources& tables,
                   const std::function<void(std::string_view)>& use);

/// A list with no ids yet, which has the source's name or else its table's.
IdList empty_list(const TableReader& table, const ListSource& source);

/// The name of one of a source's lists: `own`, after the source's name if it has one.
std::string list_name(const std::string& source_name, std::string_view own);

/// The source itself or, if its sheet is "*", a source for each sheet that is named after it.
template <class Source>
std::vector<Source> sheets_of(const Source& source, const Sources& tables) {
    if (source.sheet != "*") {
        return {source};
    }
    std::vector<Source> sheets;
    for (const std::string& sheet : tables.sheets(source.file)) {
        sheets.push_back(source);
        sheets.back().sheet = sheet;
        sheets.back().name = list_name(source.name, sheet);
    }
    return sheets;
}

}  // namespace termcover
