#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "termcover/table/table_reader.hpp"

namespace termcover {

std::size_t count_lines(std::string_view text);

/// A file or pipe as UTF-8 lines that end in "\n", a block at a time. It unpacks gzip, follows a byte order
/// mark, and gives the `sheet` of an xlsx workbook as tab-separated lines.
class TextStream {
public:
    explicit TextStream(const std::filesystem::path& file, const std::string& sheet = {});
    ~TextStream();

    /// Appends some whole lines to `text`; false at the end of the file.
    bool append_lines(std::string& text);

    /// The file with its checksum, once it is read to the end.
    InputFile record() const;

private:
    struct Source;

    void normalise_line_ends(std::string& text, std::size_t from);
    void check_text(std::string_view lines) const;

    std::filesystem::path file_;
    std::unique_ptr<Source> source_;
    std::string unfinished_line_;
    std::size_t lines_read_ = 0;
    bool after_carriage_return_ = false;
};

}  // namespace termcover
