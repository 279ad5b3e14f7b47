#define XXH_INLINE_ALL
#include <fmt/compile.h>
#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "termcover/table/sources.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

constexpr std::size_t cells_in_block = 32768;
constexpr std::size_t longest_number = 24;

/// Gives the rows of a Table from `first` to before `last` as the cells that a clean file would have.
class MemoryBlock : public RowBlock {
public:
    MemoryBlock(const Table& table, const std::vector<bool>& needs_text, std::size_t first, std::size_t last)
        : table_(table),
          needs_text_(needs_text),
          last_(last),
          numbers_(table.columns.size()),
          digits_(std::make_unique_for_overwrite<char[]>((last - first) * numbers_.size() * longest_number)),
          free_digits_(digits_.get()),
          row_{std::vector<std::string_view>(numbers_.size()), first, numbers_.data()} {}

    const Row* next() override {
        while (row_.line < last_) {
            const std::size_t row = row_.line++;
            bool filled = false;
            for (std::size_t i = 0; i < numbers_.size(); ++i) {
                const Column& column = table_.columns[i];
                const bool is_text = column.type() == ColumnType::text;
                numbers_[i] = is_text ? NAN : column.number(row);
                row_.cells[i] = is_text          ? trimmed(column.text(row))
                                : needs_text_[i] ? as_text(numbers_[i], column.type())
                                                 : std::string_view();
                filled = filled || !row_.cells[i].empty() || !std::isnan(numbers_[i]);
            }
            if (filled) {
                return &row_;
            }
        }
        return nullptr;
    }

private:
    /// A whole number has no exponent or decimals, since R and pandas often hold Entrez ids as doubles.
    std::string_view as_text(double number, ColumnType type) {
        if (std::isnan(number)) {
            return {};
        }
        if (type == ColumnType::logical) {
            return number != 0 ? "TRUE" : "FALSE";
        }
        const char* const start = free_digits_;
        const bool is_whole = std::abs(number) < 1e16 && number == std::trunc(number);
        free_digits_ = is_whole
                           ? fmt::format_to(free_digits_, FMT_COMPILE("{}"), static_cast<long long>(number))
                           : fmt::format_to(free_digits_, FMT_COMPILE("{}"), number);
        return {start, free_digits_};
    }

    const Table& table_;
    const std::vector<bool>& needs_text_;
    std::size_t last_;
    std::vector<double> numbers_;
    std::unique_ptr<char[]> digits_;
    char* free_digits_;
    Row row_;
};

class MemoryRows : public RowSource {
public:
    MemoryRows(const std::string& name, std::shared_ptr<const Table> table)
        : table_(std::move(table)),
          needs_text_(table_->columns.size(), true),
          head_{.source = name, .stem = name, .separator = '\0', .expected_rows = table_->row_count()},
          sample_(*table_, needs_text_, 0, std::min(TableHead::sample_size, table_->row_count())) {
        const std::vector<Column>& columns = table_->columns;
        if (std::any_of(columns.begin(), columns.end(), [](const Column& c) { return !c.name().empty(); })) {
            for (const Column& column : columns) {
                head_.header.emplace_back(trimmed(column.name()));
            }
        }
        while (const Row* row = sample_.next()) {
            head_.sample.push_back({row->cells, row->line});
        }
    }

    const TableHead& head() const override { return head_; }
    void skip_text(std::size_t column) override { needs_text_[column] = false; }

    std::unique_ptr<RowBlock> next_block() override {
        const std::size_t first = next_row_;
        if (first == table_->row_count()) {
            return nullptr;
        }
        next_row_ = std::min(first + 1 + cells_in_block / table_->columns.size(), table_->row_count());
        return std::make_unique<MemoryBlock>(*table_, needs_text_, first, next_row_);
    }

    std::string checksum() const override {
        std::uint64_t hash = 0;
        const auto add = [&](auto values) {
            hash = XXH3_64bits_withSeed(values.data(), values.size() * sizeof(values[0]), hash);
        };
        for (const Column& column : table_->columns) {
            add(std::string_view(column.name()));
            add(column.numbers());
            for (std::size_t row = 0; column.type() == ColumnType::text && row < column.size(); ++row) {
                add(column.text(row));
            }
        }
        return fmt::format("xxh64:{:016x}", hash);
    }

private:
    std::shared_ptr<const Table> table_;
    std::vector<bool> needs_text_;
    TableHead head_;
    MemoryBlock sample_;
    std::size_t next_row_ = 0;
};

}  // namespace

void MemorySources::add(const std::string& name, Table table) {
    for (const Column& column : table.columns) {
        if (column.size() != table.row_count()) {
            throw InputError(name, fmt::format("column \"{}\" has {} values, but the first column has {}",
                                               column.name(), column.size(), table.row_count()));
        }
    }
    tables_[name] = std::make_shared<const Table>(std::move(table));
}

TableReader MemorySources::open(const std::string& name, const TableOptions& options) const {
    if (has(name)) {
        return TableReader(std::make_unique<MemoryRows>(name, tables_.at(name)));
    }
    if (others_ == nullptr) {
        throw InputError(name, "no table has this name");
    }
    return others_->open(name, options);
}

std::vector<std::string> MemorySources::sheets(const std::string& name) const {
    if (has(name) || others_ == nullptr) {
        throw InputError(name, "is not an xlsx workbook, so it has no sheets; remove the key \"sheet\"");
    }
    return others_->sheets(name);
}

}  // namespace termcover
