#include "batch/job_tables.hpp"

#include "report/columns.hpp"
#include "storage/codec.hpp"

namespace termcover {
namespace {

void put(Encoder& encoder, const Table& table) {
    encoder(table.row_count());
    encoder.list(table.columns, [&](const Column& column) {
        encoder(column.name(), column.type(), column.digits());
        for (std::size_t row = 0; row < column.size(); ++row) {
            column.type() == ColumnType::text ? encoder(std::string(column.text(row)))
                                              : encoder(column.number(row));
        }
    });
}

Column get_column(Decoder& decoder, std::size_t rows) {
    std::string text;
    double number = 0;
    ColumnType type{};
    int digits = 0;
    decoder(text, type, digits);
    Decoder::require(type <= ColumnType::logical);
    Column column(text, type, digits);
    for (std::size_t row = 0; row < rows; ++row) {
        if (type == ColumnType::text) {
            decoder(text);
            column.add_text(text);
        } else {
            decoder(number);
            column.add_number(number);
        }
    }
    return column;
}

Table get_table(Decoder& decoder) {
    std::size_t rows = 0;
    std::size_t columns = 0;
    decoder(rows, columns);
    Table table;
    while (table.columns.size() < columns) {
        table.columns.push_back(get_column(decoder, rows));
    }
    return table;
}

}  // namespace

Table count_table(const std::vector<CoverResult>& results) {
    Columns columns(results);
    columns.add("experiments",
                [](const CoverResult& one) { return one.analysis().study.experiments.size(); });
    columns.add("entities", [](const CoverResult& one) { return one.analysis().study.entities.size(); });
    columns.add("tested", [](const CoverResult& one) { return one.analysis().enrichment.tested.size(); });
    columns.add("candidates", [](const CoverResult& one) { return one.analysis().candidates.terms.size(); });
    columns.add("front_size", [](const CoverResult& one) { return one.analysis().front.covers.size(); });
    columns.add("cover_size", [](const CoverResult& one) { return one.cover().terms.size(); });
    columns.add("q_sum", [](const CoverResult& one) { return one.cover().quality.q_sum; });
    columns.add("q_e", [](const CoverResult& one) { return one.cover().quality.q_e; });
    columns.add("q_r", [](const CoverResult& one) { return one.cover().quality.q_r; });
    columns.add("q_u", [](const CoverResult& one) { return one.cover().quality.q_u; });
    columns.add("q_c", [](const CoverResult& one) { return one.cover().quality.q_c; });
    return columns.table();
}

std::string encode_job_tables(const CoverResult& result, const std::string& fingerprint) {
    Encoder encoder("");
    encoder(fingerprint);
    for (const Table& table :
         {count_table({result}), result.table("cover"), result.table("front"), result.table("front_terms")}) {
        put(encoder, table);
    }
    return encoder.take();
}

JobTables decode_job_tables(std::string_view bytes) {
    Decoder decoder(bytes);
    JobTables tables;
    decoder(tables.fingerprint);
    for (Table* table : {&tables.counts, &tables.cover, &tables.front, &tables.front_terms}) {
        *table = get_table(decoder);
    }
    return tables;
}

}  // namespace termcover
