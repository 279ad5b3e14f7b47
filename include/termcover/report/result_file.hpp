#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "termcover/table/table.hpp"

namespace termcover {

/// Takes the bytes of a file, piece by piece.
using ByteSink = std::function<void(std::string_view)>;

/// One file of a result. Nothing is worked out until it is written, and several can be written at once.
struct ResultFile {
    std::string name;  ///< Relative, such as "figures/front.svg".
    std::function<void(const ByteSink&)> write;

    std::string bytes() const;
};

/// A table that is made a block of rows at a time. All blocks have the same columns, and there is at least
/// one.
struct TableBlocks {
    std::size_t count = 1;
    std::function<Table(std::size_t block)> block;  ///< It may be called from several threads.

    Table whole() const;
};

/// Writes a table that R's read.delim and pandas.read_csv load whole, and in which text stays text for a
/// spreadsheet. A missing number is NA, and a missing text is empty.
void write_tsv(const Table& table, const ByteSink& sink);
/// The blocks are made on several threads, and reach the sink in their order.
void write_tsv(const TableBlocks& blocks, const ByteSink& sink);

ResultFile tsv_file(std::string name, TableBlocks blocks);
ResultFile text_file(std::string name, std::function<std::string()> make);

}  // namespace termcover
