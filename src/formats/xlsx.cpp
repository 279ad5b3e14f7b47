#include "formats/xlsx.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <memory>
#include <pugixml.hpp>

#include "formats/xlsx_sheet.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// The path in the archive of a link's target, which is absolute or relative to `folder`.
std::string target_of(pugi::xml_node link, const std::filesystem::path& folder) {
    return (folder / link.attribute("Target").value()).lexically_normal().relative_path();
}

/// Whether a sheet's name says that it explains the others, as in a paper's supplement.
bool is_legend(const std::string& sheet) {
    const std::string key = name_key(sheet);
    const auto has = [&](std::string_view word) { return key.find(word) != std::string::npos; };
    return has("description") || has("legend") || has("readme") || key == "contents";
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
        const std::filesystem::path main = linked_part("_rels/.rels", "officeDocument", "xl/workbook.xml");
        const std::string links_part = main.parent_path() / "_rels" / (main.filename().string() + ".rels");
        strings_part_ = linked_part(links_part, "sharedStrings", "xl/sharedStrings.xml");
        styles_part_ = linked_part(links_part, "styles", "xl/styles.xml");
        const pugi::xml_document book = part(main);
        const pugi::xml_document links = part(links_part);
        counts_from_1904_ = child(book.document_element(), "workbookPr").attribute("date1904").as_bool();
        for (const pugi::xml_node sheet : child(book.document_element(), "sheets")) {
            const auto link =
                sheet.find_attribute([](pugi::xml_attribute a) { return is_named(a.name(), "id"); });
            sheets_.push_back({sheet.attribute("name").value(),
                               target_of(links.document_element().find_child_by_attribute("Id", link.value()),
                                         main.parent_path()),
                               std::string_view(sheet.attribute("state").as_string("visible")) == "visible"});
        }
    }

    std::vector<std::string> data_sheets() const {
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
        if (!std::ranges::all_of(names, is_legend)) {
            std::erase_if(names, is_legend);
        }
        return names;
    }

    std::string as_text(const std::string& name) const {
        const auto sheet = std::find_if(sheets_.begin(), sheets_.end(), [&](const Sheet& s) {
            return lower_case(s.name) == lower_case(name);
        });
        if (sheet == sheets_.end()) {
            throw InputError(file_, fmt::format("has no sheet \"{}\"; its sheets are {}", name,
                                                quoted_list(data_sheets())))
                .advise(".sheet");
        }
        const auto optional_part = [&](const std::string& path) {
            return has_part(path) ? part(path) : pugi::xml_document();
        };
        const SheetReader reader(file_, optional_part(strings_part_).document_element(),
                                 optional_part(styles_part_).document_element(), counts_from_1904_);
        return reader.as_text(part(sheet->part).document_element());
    }

private:
    struct Sheet {
        std::string name;
        std::string part;
        bool visible = true;
    };

    InputError damaged() const { return damaged_workbook(file_); }

    bool has_part(const std::string& name) const {
        return zip_name_locate(archive_.get(), name.c_str(), ZIP_FL_NOCASE) >= 0;
    }

    /// The part that a file of links names for a type, or else the part's usual name.
    std::string linked_part(const std::filesystem::path& links, std::string_view type,
                            const char* usual) const {
        const pugi::xml_document document = has_part(links) ? part(links) : pugi::xml_document();
        const pugi::xml_node link = document.document_element().find_child([&](pugi::xml_node node) {
            return std::string_view(node.attribute("Type").value()).ends_with(type);
        });
        return link.empty() ? usual : target_of(link, links.parent_path().parent_path());
    }

    pugi::xml_document part(const std::string& name) const {
        zip_stat_t facts;
        if (zip_stat(archive_.get(), name.c_str(), ZIP_FL_NOCASE, &facts) != 0) {
            throw damaged();
        }
        check_workbook_size(file_, facts.size);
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

    std::filesystem::path file_;
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
    std::vector<Sheet> sheets_;
    std::string strings_part_;
    std::string styles_part_;
    bool counts_from_1904_ = false;
};

}  // namespace

std::string sheet_as_text(const std::filesystem::path& file, std::string_view bytes,
                          const std::string& sheet) {
    const Workbook book(file, zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
    if (!sheet.empty()) {
        return book.as_text(sheet);
    }
    const std::vector<std::string> names = book.data_sheets();
    if (names.size() > 1) {
        throw InputError(
            file, fmt::format("has the sheets {}; name one with the key \"sheet\"", quoted_list(names)))
            .advise(".sheet", names.front());
    }
    return names.empty() ? std::string() : book.as_text(names.front());
}

std::vector<std::string> sheet_names(const std::filesystem::path& file) {
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) {
        throw InputError(file, "is not a file; \"sheet\": \"*\" needs a workbook on disk");
    }
    return Workbook(file, zip_source_file_create(file.c_str(), 0, 0, nullptr)).data_sheets();
}

}  // namespace termcover
