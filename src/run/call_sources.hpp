#pragma once

#include <utility>

#include "termcover/formats/file_sources.hpp"
#include "termcover/run/run.hpp"

namespace termcover {

/// The tables of one call, and the files behind them. Reading throws Stopped when the monitor asks to stop.
class CallSources : public Sources {
public:
    CallSources(NamedTables&& tables, const Monitor& monitor) : monitor_(monitor) {
        for (auto& [name, table] : tables) {
            memory_.add(name, std::move(table));
        }
    }
    CallSources(const CallSources&) = delete;
    CallSources& operator=(const CallSources&) = delete;

    TableReader open(const std::string& name, const TableOptions& options) const override {
        TableReader reader = memory_.open(name, options);
        reader.before_each_block([this] { monitor_.throw_if_stopped(); });
        return reader;
    }

    std::vector<std::string> sheets(const std::string& name) const override { return memory_.sheets(name); }

private:
    FileSources files_;
    MemorySources memory_{&files_};
    const Monitor& monitor_;
};

}  // namespace termcover
