#include "termcover/formats/file_sources.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/table_layout.hpp"
#include "formats/text_stream.hpp"
#include "formats/xlsx.hpp"

namespace termcover {
namespace {

class FileRows : public RowSource {
public:
    FileRows(const std::string& file, const TableOptions& options) : stream_(file, options.sheet) {
        // A last line with no line feed comes in a block of its own, and a long line can fill one.
        while (unread_.size() < limits::mebibyte / 8 && stream_.append_lines(unread_)) {
        }
        layout_ = find_layout(file, first_lines(), options);
        std::error_code no_size;
        const double bytes = std::filesystem::file_size(file, no_size);
        if (!no_size && !unread_.empty()) {
            layout_.expected_rows =
                static_cast<std::size_t>(1.05 * bytes / unread_.size() * count_lines(unread_));
        }
    }

    const TableHead& head() const override { return layout_; }
    std::string checksum() const override { return stream_.record().checksum; }
    std::unique_ptr<RowBlock> next_block() override;
    std::vector<std::string> notes() const override;

    void reshape(Shape shape) override {
        if (shape == Shape::list) {
            layout_ = find_list_layout(layout_.source, first_lines());
        } else if (shape == Shape::ragged) {
            layout_ = find_layout(layout_.source, first_lines(), {.ragged = true});
        } else if (layout_.header.empty() && !layout_.sample.empty()) {
            layout_.take_header();
        }
    }

private:
    std::string_view first_lines() const {
        const std::size_t last = std::min(unread_.find('\n', limits::mebibyte), unread_.size() - 1);
        return std::string_view(unread_).substr(0, last + 1);
    }

    TextStream stream_;
    std::string unread_;
    std::size_t unread_line_ = 1;
    TableLayout layout_;
    CommentCount comments_;
};

std::unique_ptr<RowBlock> FileRows::next_block() {
    std::size_t size = whole_rows_size(unread_, layout_.separator);
    while (size == 0) {
        if (unread_.size() > limits::line_bytes) {
            throw InputError(layout_.source, unread_line_,
                             "a quote opens in this row and is not closed; close or remove it");
        }
        if (!stream_.append_lines(unread_)) {
            size = unread_.size();
            break;
        }
        size = whole_rows_size(unread_, layout_.separator);
    }
    if (size == 0) {
        return nullptr;
    }
    std::string text = std::move(unread_);
    unread_ = text.substr(size);
    text.resize(size);
    const std::size_t line = unread_line_;
    unread_line_ += count_lines(text);
    return std::make_unique<TextBlock>(std::move(text), line, layout_.dialect, &comments_);
}

std::vector<std::string> FileRows::notes() const {
    const std::string name = std::filesystem::path(layout_.source).filename();
    const auto lines = [](std::size_t count) {
        return count == 1 ? "1 line" : fmt::format("{} lines", count);
    };
    std::vector<std::string> notes;
    if (layout_.titles > 0) {
        notes.push_back(fmt::format("{}: skipped {} of title above line {}", name, lines(layout_.titles),
                                    layout_.preamble.size() + 1));
    }
    if (comments_.count > 0) {
        notes.push_back(fmt::format("{}: skipped {} of comments among the rows, from line {}", name,
                                    lines(comments_.count), comments_.first_line));
    }
    return notes;
}

}  // namespace

TableReader FileSources::open(const std::string& name, const TableOptions& options) const {
    return TableReader(std::make_unique<FileRows>(name, options));
}

std::vector<std::string> FileSources::sheets(const std::string& name) const {
    return sheet_names(name);
}

}  // namespace termcover
