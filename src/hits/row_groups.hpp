#pragma once

#include <string>
#include <vector>

#include "core/id_pool.hpp"
#include "termcover/hits/lists.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

/// Divides the rows of a long table among its experiments.
class RowGroups {
public:
    struct Group {
        std::string name;  ///< Empty if no column names experiments.
        std::vector<std::uint32_t> rows;
    };

    /// `columns` name the experiments. `suspects` may do so too, which only all the rows can show.
    RowGroups(const TableReader& table, const ListSource& source, const std::vector<std::size_t>& columns,
              const std::vector<std::size_t>& suspects);

    /// Takes the next row.
    void add(const Row& row);

    /// The experiments, in the order in which they first come. `all` has the id of each row, or an empty one
    /// for a row that only names its experiment. Where ids repeat across the values of a suspect, that column
    /// divides the rows further if its name says so, and is an error otherwise.
    std::vector<Group> divide(const IdList& all);

    /// The columns that named the experiments, joined by "+".
    std::string column_names() const;
    /// The rows that repeat an id within their experiment. It is known after `divide`, if there were suspects
    /// or a selection.
    std::size_t repeat_count() const { return repeat_count_; }

private:
    struct CodedColumn {
        std::size_t position = 0;
        IdPool values;
        std::vector<std::uint32_t> codes;  ///< By row.
    };

    std::vector<Group> by_columns(const IdList& all) const;
    CodedColumn* find_divider(const IdList& all, const std::vector<Group>& groups);
    bool is_named_as_group(const CodedColumn& column) const;

    const TableReader& table_;
    const ListSource& source_;
    std::vector<CodedColumn> columns_;
    std::vector<CodedColumn> suspects_;
    std::size_t repeat_count_ = 0;
};

}  // namespace termcover
