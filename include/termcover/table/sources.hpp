#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "termcover/table/table.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

/// Opens the tables that a config names. It may be called from several threads, and twice for one name.
class Sources {
public:
    virtual ~Sources() = default;

    virtual TableReader open(const std::string& name, const TableOptions& options = {}) const = 0;
    /// The sheets that have cells, if the source is a workbook. Throws InputError if it is not.
    virtual std::vector<std::string> sheets(const std::string& name) const = 0;
};

/// Tables in memory, by name. Other names go to `others`, such as the files, which must outlive this.
class MemorySources : public Sources {
public:
    explicit MemorySources(const Sources* others = nullptr) : others_(others) {}

    /// Throws InputError if the columns differ in length.
    void add(const std::string& name, Table table);
    bool has(const std::string& name) const { return tables_.contains(name); }

    TableReader open(const std::string& name, const TableOptions& options = {}) const override;
    std::vector<std::string> sheets(const std::string& name) const override;

private:
    std::map<std::string, std::shared_ptr<const Table>> tables_;
    const Sources* others_;
};

}  // namespace termcover
