#include "termcover/report/result_file.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <cassert>
#include <utility>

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
    if (blocks.count == 1) {
        write_tsv(blocks.block(0), sink);
        return;
    }
    std::size_t next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
        if (next == blocks.count) {
            flow.stop();
        }
        return next++;
    };
    const auto format = [&](std::size_t position) {
        const Table block = blocks.block(position);
        TsvWriter writer;
        if (position == 0) {
            writer.add_header(block);
        }
        writer.add_rows(block);
        return writer;
    };
    const auto pass_on = [&](const TsvWriter& writer) { sink(writer.view()); };
    tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal) &
                               tbb::make_filter<std::size_t, TsvWriter>(tbb::filter_mode::parallel, format) &
                               tbb::make_filter<TsvWriter, void>(tbb::filter_mode::serial_in_order, pass_on));
}

ResultFile tsv_file(std::string name, TableBlocks blocks) {
    return {std::move(name), [blocks = std::move(blocks)](const ByteSink& sink) { write_tsv(blocks, sink); }};
}

ResultFile text_file(std::string name, std::function<std::string()> make) {
    return {std::move(name), [make = std::move(make)](const ByteSink& sink) { sink(make()); }};
}

}  // namespace termcover
