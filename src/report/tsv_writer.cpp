#include "report/tsv_writer.hpp"

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

bool is_control(char letter) {
    return static_cast<unsigned char>(letter) < ' ';
}

template <class... Format>
void append_number(std::string& text, Format... format) {
    std::array<char, 64> digits;
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), format...).ptr);
}

}  // namespace

void TsvWriter::put(std::string_view text) {
    const bool special =
        std::ranges::any_of(text, [](char letter) { return is_control(letter) || letter == '"'; });
    const bool quoted = special && text.find('"') != std::string_view::npos;
    if (quoted) {
        text_ += '"';
    }
    if (!text.empty() && std::string_view("=+-@").find(text.front()) != std::string_view::npos) {
        text_ += '\'';
    }
    if (!special) {
        text_ += text;
        return;
    }
    // A tab or a line end becomes a space, so that cut and grep see one row on each line too.
    for (const char letter : text) {
        text_.append(letter == '"' ? 2 : 1, is_control(letter) ? ' ' : letter);
    }
    if (quoted) {
        text_ += '"';
    }
}

void TsvWriter::put(double value) {
    if (std::isfinite(value)) {
        append_number(text_, value + 0.0);  // -0 becomes 0.
    } else if (std::isnan(value)) {
        text_ += "NA";
    } else {
        text_ += value > 0 ? "Inf" : "-Inf";
    }
}

void TsvWriter::put(Rounded number) {
    if (std::isfinite(number.value)) {
        append_number(text_, number.value + 0.0, std::chars_format::general, std::min(number.digits, 17));
    } else {
        put(number.value);
    }
}

void TsvWriter::put_whole(long long value) {
    append_number(text_, value);
}

void write_table(OutputFolder& folder, const std::string& name, const std::vector<std::string>& columns,
                 std::size_t item_count,
                 const std::function<void(std::size_t item, TsvWriter&)>& write_item) {
    const std::size_t chunk = std::clamp<std::size_t>(item_count / 128, 1, 4096);
    std::size_t next = 0;
    const auto deal = [&](tbb::flow_control& flow) {
        if (next >= item_count) {
            flow.stop();
        }
        return std::exchange(next, next + chunk);
    };
    const auto format = [&](std::size_t first) {
        TsvWriter rows;
        for (std::size_t item = first; item < std::min(first + chunk, item_count); ++item) {
            write_item(item, rows);
        }
        return rows;
    };
    TsvWriter header;
    for (const std::string& column : columns) {
        header.cells(column);
    }
    header.row();
    folder.stream(name, [&](const OutputFolder::Sink& sink) {
        // Small pieces are gathered, since each write is a system call.
        std::string pending = header.text();
        const auto gather = [&](const TsvWriter& rows) {
            if (pending.size() + rows.text().size() < 1 << 16) {
                pending += rows.text();
                return;
            }
            sink(std::exchange(pending, {}));
            sink(rows.text());
        };
        tbb::parallel_pipeline(
            2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
            tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, deal) &
                tbb::make_filter<std::size_t, TsvWriter>(tbb::filter_mode::parallel, format) &
                tbb::make_filter<TsvWriter, void>(tbb::filter_mode::serial_in_order, gather));
        sink(pending);
    });
}

}  // namespace termcover
