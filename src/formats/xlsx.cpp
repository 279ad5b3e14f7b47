#include "formats/xlsx.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "formats/limits.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t sheet_rows = 1'048'576;
constexpr std::size_t sheet_columns = 16'384;

/// Some writers put a namespace prefix on every element.
bool is_named(const char* qualified, std::string_view name) {
    const std::string_view text = qualified;
    return text.substr(text.find(':') + 1) == name;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

/// A string is one run of text, or several with their own fonts.
std::string text_of(pugi::xml_node item) {
    std::string text = child(item, "t").child_value();
    for (const pugi::xml_node run : item) {
        text += is_named(run.name(), "r") ? child(run, "t").child_value() : "";
    }
    return text;
}

bool is_date_format(std::string_view code) {
    return code.find_first_of("0#") == std::string_view::npos &&
           code.find_first_of("mM") != std::string_view::npos &&
           code.find_first_of("dDyY") != std::string_view::npos;
}

void append_cell(std::string& text, std::string_view cell) {
    text += '"';
    for (const char c : cell) {
        text.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
    }
    text += '"';
}

class Workbook {
public:
    /// Takes over `source`.
    Workbook(std::filesystem::path file, zip_source_t* source) : file_(std::move(file)) {
        archive_.reset(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!archive_) {
            zip_source_free(source);
            throw damaged();
        }
        const pugi::xml_document book = part("xl/workbook.xml");
        const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
        counts_from_1904_ = child(book.document_element(), "workbookPr").attribute("date1904").as_bool();
        for (const pugi::xml_node sheet : child(book.document_element(), "sheets")) {
            const auto link =
                sheet.find_attribute([](pugi::xml_attribute a) { return is_named(a.name(), "id"); });
            const std::string target = links.document_element()
                                           .find_child_by_attribute("Id", link.value())
                                           .attribute("Target")
                                           .value();
            sheets_.push_back({sheet.attribute("name").value(),
                               target.starts_with('/') ? target.substr(1) : "xl/" + target,
                               std::string_view(sheet.attribute("state").as_string("visible")) == "visible"});
        }
    }

    std::vector<std::string> filled_sheets() const {
        const auto has_cells = [&](const Sheet& sheet) {
            const auto is_value = [](pugi::xml_node n) {
                return is_named(n.name(), "v") || is_named(n.name(), "is");
            };
            return !part(sheet.part).find_node(is_value).empty();
        };
        std::vector<std::string> names;
        for (const Sheet& sheet : sheets_) {
            if (sheet.visible && (sheets_.size() == 1 || has_cells(sheet))) {
                names.push_back(sheet.name);
            }
        }
        return names;
    }

    std::string as_text(const std::string& name) {
        const auto sheet = std::find_if(sheets_.begin(), sheets_.end(), [&](const Sheet& s) {
            return lower_case(s.name) == lower_case(name);
        });
        if (sheet == sheets_.end()) {
            throw InputError(file_, fmt::format("has no sheet \"{}\"; its sheets are {}", name,
                                                quoted_list(filled_sheets())));
        }
        read_strings_and_styles();
        const pugi::xml_document document = part(sheet->part);
        std::string text;
        std::size_t line = 0;
        for (const pugi::xml_node row : child(document.document_element(), "sheetData")) {
            const std::size_t number = row.attribute("r").as_ullong(line + 1);
            if (number <= line || number > sheet_rows) {
                throw damaged();
            }
            text.append(number - line - 1, '\n');
            line = number;
            append_row(text, row);
        }
        return text;
    }

    void check_size(std::size_t bytes) const {
        if (bytes > limits::workbook_bytes) {
            throw InputError(file_,
                             fmt::format("unpacks to over {} MiB, the limit for xlsx; save the sheet as CSV",
                                         limits::workbook_bytes / limits::mebibyte));
        }
    }

private:
    struct Sheet {
        std::string name;
        std::string part;
        bool visible = true;
    };

    InputError damaged() const {
        return {file_,
                fmt::format("is not a whole xlsx workbook of up to {} MiB; copy it again, or save it as CSV",
                            limits::workbook_bytes / limits::mebibyte)};
    }

    bool has_part(const char* name) const {
        return zip_name_locate(archive_.get(), name, ZIP_FL_NOCASE) >= 0;
    }

    pugi::xml_document part(const std::string& name) const {
        zip_stat_t facts;
        if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &facts) != 0) {
            throw damaged();
        }
        check_size(facts.size);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(
            zip_fopen_index(archive_.get(), facts.index, 0), zip_fclose);
        std::string bytes(facts.size + 1, '\0');
        pugi::xml_document document;
        // libzip compares the checksum only in a read that finds the end.
        if (!entry ||
            zip_fread(entry.get(), bytes.data(), facts.size) != static_cast<zip_int64_t>(facts.size) ||
            zip_fread(entry.get(), &bytes.back(), 1) != 0 ||
            !document.load_buffer(bytes.data(), facts.size,
                                  pugi::parse_default | pugi::parse_ws_pcdata_single)) {
            throw damaged();
        }
        return document;
    }

    void read_strings_and_styles() {
        if (has_part("xl/sharedStrings.xml")) {
            const pugi::xml_document strings = part("xl/sharedStrings.xml");
            for (const pugi::xml_node item : strings.document_element()) {
                strings_.push_back(text_of(item));
            }
        }
        if (has_part("xl/styles.xml")) {
            const pugi::xml_document styles = part("xl/styles.xml");
            std::map<unsigned, bool> shows_date{{14, true}, {15, true}, {16, true}, {17, true}, {22, true}};
            for (const pugi::xml_node format : child(styles.document_element(), "numFmts")) {
                shows_date[format.attribute("numFmtId").as_uint()] =
                    is_date_format(format.attribute("formatCode").value());
            }
            for (const pugi::xml_node style : child(styles.document_element(), "cellXfs")) {
                date_styles_.push_back(shows_date[style.attribute("numFmtId").as_uint()]);
            }
        }
    }

    std::string value_of(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child(cell, "v").text();
        if (type == "inlineStr") {
            return text_of(child(cell, "is"));
        }
        if (value.empty()) {
            return {};
        }
        if (type == "s") {
            if (value.as_ullong() >= strings_.size()) {
                throw damaged();
            }
            return strings_[value.as_ullong()];
        }
        if (type == "b") {
            return value.as_bool() ? "TRUE" : "FALSE";
        }
        // A gene that became a date is stored as a count of days, which would pass for an Entrez id.
        const std::size_t style = cell.attribute("s").as_uint();
        if (type == "n" && style < date_styles_.size() && date_styles_[style]) {
            using namespace std::chrono;
            const sys_days start = counts_from_1904_ ? year(1904) / 1 / 1 : year(1899) / 12 / 30;
            const year_month_day date = start + days(std::clamp(value.as_int(), 0, 2'900'000));
            return fmt::format("{}-{:02}-{:02}", int(date.year()), unsigned(date.month()),
                               unsigned(date.day()));
        }
        return value.get();
    }

    void append_row(std::string& text, pugi::xml_node row) const {
        std::size_t column = 0;
        std::size_t written = 1;
        for (const pugi::xml_node cell : row) {
            std::size_t named = 0;
            for (const char* c = cell.attribute("r").value();
                 *c >= 'A' && *c <= 'Z' && named <= sheet_columns; ++c) {
                named = named * 26 + (*c - 'A' + 1);
            }
            if (named > sheet_columns || (named != 0 && named <= column)) {
                throw damaged();
            }
            column = named != 0 ? named : column + 1;
            if (const std::string value = value_of(cell); !value.empty()) {
                text.append(column - written, '\t');
                written = column;
                append_cell(text, value);
                check_size(text.size());
            }
        }
        text += '\n';
    }

    std::filesystem::path file_;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
    std::vector<Sheet> sheets_;
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    bool counts_from_1904_ = false;
};

}  // namespace

std::string sheet_as_text(const std::filesystem::path& file, std::string_view bytes,
                          const std::string& sheet) {
    Workbook book(file, zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
    if (!sheet.empty()) {
        return book.as_text(sheet);
    }
    const std::vector<std::string> names = book.filled_sheets();
    if (names.size() > 1) {
        throw InputError(
            file, fmt::format("has the sheets {}; name one with the key \"sheet\"", quoted_list(names)));
    }
    return names.empty() ? std::string() : book.as_text(names.front());
}

std::vector<std::string> sheet_names(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw InputError(file, "is not a file; \"sheet\": \"*\" needs a workbook on disk");
    }
    return Workbook(file, zip_source_file_create(file.c_str(), 0, 0, nullptr)).filled_sheets();
}

}  // namespace termcover
