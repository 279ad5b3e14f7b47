#pragma once

#include <string>
#include <vector>

#include "termcover/table/sources.hpp"

namespace termcover {

/// Opens files and pipes by their paths: tab, comma, semicolon or space separated text, gzipped or not, and
/// xlsx sheets. It finds the separator and the header from the first lines.
class FileSources : public Sources {
public:
    TableReader open(const std::string& name, const TableOptions& options = {}) const override;
    std::vector<std::string> sheets(const std::string& name) const override;
};

}  // namespace termcover
