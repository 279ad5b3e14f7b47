#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// The cells of one row as text, without the spaces and quotes around them. They point into the row's block.
struct Row {
    std::vector<std::string_view> cells;
    std::size_t line = 0;  ///< The line of a file, or the row of a table in memory, from 1.
    /// In a table from memory, each cell's number, or NaN if it has none. Null in a file.
    const double* numbers = nullptr;

    /// Empty past the end of a short row.
    std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }

    /// The number of cells that are not empty.
    std::size_t filled() const;
    /// The number of cells up to the last that is not empty.
    std::size_t width() const;
    std::vector<std::string> texts() const { return {cells.begin(), cells.end()}; }
};

/// Some consecutive rows of a table. Different blocks can be read on different threads.
class RowBlock {
public:
    virtual ~RowBlock() = default;

    /// The next row that is not empty, or null. Its cells last as long as the block.
    virtual const Row* next() = 0;
};

/// What is known of a table before its rows are streamed.
struct TableHead {
    static constexpr std::size_t sample_size = 1000;

    std::string source;     ///< The path of a file, or the name of a table in memory.
    std::string stem;       ///< The source without its folder and extension, to name an experiment after.
    std::string extension;  ///< In lower case and without ".gz", such as ".gmt". Empty in memory.
    char separator = '\t';
    std::vector<std::string> preamble;  ///< The titles and comments above the table.
    std::vector<std::string> header;
    std::vector<Row> sample;
    std::size_t expected_rows = 0;  ///< An estimate, to reserve memory by; 0 if there is none.
};

/// Where the rows of a TableReader come from: a file, or a Table in memory.
class RowSource {
public:
    /// What a caller can know better than a file's first lines show.
    enum class Shape { with_header, list, ragged };

    virtual ~RowSource() = default;

    virtual const TableHead& head() const = 0;
    /// Null after the last block.
    virtual std::unique_ptr<RowBlock> next_block() = 0;
    /// These two are complete once the last block is read.
    virtual std::string checksum() const = 0;
    virtual std::vector<std::string> notes() const { return {}; }

    virtual void reshape(Shape) {}
    virtual void skip_text(std::size_t) {}
};

}  // namespace termcover
