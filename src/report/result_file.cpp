#include "termcover/report/result_file.hpp"

#include <cassert>
#include <utility>

#include "core/in_parallel.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {

std::string ResultFile::bytes() const {
    std::string all;
    write([&](std::string_view piece) { all += piece; });
    return all;
}

Table TableBlocks::whole() const {
    Table table = block(0);
    for (std::size_t next = 1; next < count; ++next) {
        table.append(block(next));
    }
    return table;
}

void write_tsv(const Table& table, const ByteSink& sink) {
    TsvWriter writer;
    writer.add_header(table);
    writer.add_rows(table);
    sink(writer.view());
}

void write_tsv(const TableBlocks& blocks, const ByteSink& sink) {
    assert(blocks.count > 0);
    const auto format = [&](std::size_t position, std::size_t) {
        const Table block = blocks.block(position);
        TsvWriter writer;
        if (position == 0) {
            writer.add_header(block);
        }
        writer.add_rows(block);
        return writer;
    };
    in_batches(blocks.count, 1, format, [&](const TsvWriter& writer) { sink(writer.view()); });
}

ResultFile tsv_file(std::string name, TableBlocks blocks) {
    return {std::move(name), [blocks = std::move(blocks)](const ByteSink& sink) { write_tsv(blocks, sink); }};
}

ResultFile text_file(std::string name, std::function<std::string()> make) {
    return {std::move(name), [make = std::move(make)](const ByteSink& sink) { sink(make()); }};
}

}  // namespace termcover
