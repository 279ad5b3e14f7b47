#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/core/error.hpp"

namespace termcover {

/// Compares a name without its namespace prefix, which some writers put on every element.
bool is_named(const char* qualified, std::string_view name);
pugi::xml_node child(pugi::xml_node parent, std::string_view name);

InputError damaged_workbook(const std::string& file);
void check_workbook_size(const std::string& file, std::size_t bytes);

/// Turns the XML of a workbook's sheets into the text that a user sees in their cells.
class SheetReader {
public:
    /// `strings` and `styles` are the roots of the parts that the sheets share. They may be empty.
    SheetReader(std::string file, pugi::xml_node strings, pugi::xml_node styles, bool counts_from_1904);

    /// Tab-separated lines, one for each row. A cell that is merged over several rows stands in each.
    std::string as_text(pugi::xml_node sheet) const;

private:
    std::string value_of(pugi::xml_node cell) const;
    void read_row(pugi::xml_node row, std::vector<std::string>& cells) const;

    std::string file_;
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    bool counts_from_1904_;
};

}  // namespace termcover
