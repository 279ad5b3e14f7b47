#include "formats/text_stream.hpp"

#define XXH_INLINE_ALL
#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/ustring.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

#include "formats/byte_stream.hpp"
#include "formats/limits.hpp"
#include "formats/xlsx.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

constexpr std::size_t block_bytes = 256 * 1024;

/// Counts in runs of a fixed length, which the compiler turns into vector instructions.
template <class Test>
std::size_t count_bytes(std::string_view text, Test test) {
    constexpr std::size_t run = 128;
    std::size_t total = 0;
    for (; text.size() >= run; text.remove_prefix(run)) {
        unsigned char count = 0;
        for (std::size_t i = 0; i < run; ++i) {
            count += test(text[i]) ? 1 : 0;
        }
        total += count;
    }
    return total + std::count_if(text.begin(), text.end(), test);
}

bool is_text(std::string_view bytes) {
    if (count_bytes(bytes, [](char c) { return static_cast<signed char>(c) <= 0; }) == 0) {
        return true;
    }
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<int32_t>(bytes.size()), &status);
    return status != U_INVALID_CHAR_FOUND && bytes.find('\0') == std::string_view::npos;
}

}  // namespace

std::size_t count_lines(std::string_view text) {
    return count_bytes(text, [](char c) { return c == '\n'; });
}

struct TextStream::Source {
    explicit Source(std::filesystem::path path) : file(std::move(path)) {}

    std::filesystem::path file;
    ByteStream stream{file};
    XXH3_state_t checksum{};
    std::string read_ahead;

    icu::LocalUConverterPointer decoder;
    icu::LocalUConverterPointer encoder;
    std::array<UChar, 1024> pivot{};
    UChar* pivot_read = pivot.data();
    UChar* pivot_written = pivot.data();

    bool append_bytes(std::string& bytes) {
        const std::size_t start = bytes.size();
        bytes.resize(start + block_bytes);
        const std::size_t count = stream.read(std::span(bytes).subspan(start));
        bytes.resize(start + count);
        XXH3_128bits_update(&checksum, bytes.data() + start, count);
        return count > 0;
    }

    bool append_text(std::string& text) {
        if (decoder.isNull() && read_ahead.empty()) {
            return append_bytes(text);
        }
        std::string bytes = std::exchange(read_ahead, {});
        if (decoder.isNull()) {
            text += bytes;
            return true;
        }
        const bool more = !bytes.empty() || append_bytes(bytes);
        const std::size_t start = text.size();
        text.resize(start + 4 * (bytes.size() + pivot.size()));
        char* to = text.data() + start;
        const char* from = bytes.data();
        UErrorCode status = U_ZERO_ERROR;
        ucnv_convertEx(encoder.getAlias(), decoder.getAlias(), &to, text.data() + text.size(), &from,
                       from + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                       pivot.data() + pivot.size(), 0, more ? 0 : 1, &status);
        if (U_FAILURE(status)) {
            throw InputError(file, "its Unicode text is cut short or damaged; save it again as UTF-8");
        }
        text.resize(to - text.data());
        return more;
    }

    void follow_byte_order_mark() {
        UErrorCode status = U_ZERO_ERROR;
        int32_t length = 0;
        const char* encoding = ucnv_detectUnicodeSignature(
            read_ahead.data(), static_cast<int32_t>(read_ahead.size()), &length, &status);
        read_ahead.erase(0, length);
        if (encoding != nullptr && std::string_view(encoding) != "UTF-8") {
            decoder.adoptInstead(ucnv_open(encoding, &status));
            encoder.adoptInstead(ucnv_open("UTF-8", &status));
            ucnv_setToUCallBack(decoder.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                                &status);
        }
    }
};

TextStream::TextStream(const std::filesystem::path& file, const std::string& sheet)
    : file_(file), source_(std::make_unique<Source>(file)) {
    Source& source = *source_;
    XXH3_128bits_reset(&source.checksum);
    source.append_bytes(source.read_ahead);
    if (is_workbook(source.read_ahead)) {
        std::error_code no_size;
        const std::size_t size = std::filesystem::file_size(file, no_size);
        // The start of a workbook that is too large is enough for its refusal.
        const std::size_t most = !no_size && size > limits::workbook_bytes ? 0 : limits::workbook_bytes;
        while (source.read_ahead.size() <= most && source.append_bytes(source.read_ahead)) {
        }
        source.read_ahead = sheet_as_text(file, source.read_ahead, sheet);
    } else if (!sheet.empty()) {
        throw InputError(file, "is not an xlsx workbook, so it has no sheets; remove the key \"sheet\"");
    } else {
        source.follow_byte_order_mark();
    }
}

TextStream::~TextStream() = default;

void TextStream::normalise_line_ends(std::string& text, std::size_t from) {
    if (!after_carriage_return_ && text.find('\r', from) == std::string::npos) {
        return;
    }
    char* to = text.data() + from;
    bool after_return = after_carriage_return_;
    for (const char c : std::string_view(text).substr(from)) {
        *to = c == '\r' ? '\n' : c;
        to += c == '\n' && after_return ? 0 : 1;
        after_return = c == '\r';
    }
    after_carriage_return_ = after_return;
    text.resize(to - text.data());
}

void TextStream::check_text(std::string_view lines) const {
    if (is_text(lines)) {
        return;
    }
    std::size_t line = lines_read_ + 1;
    for (; is_text(lines.substr(0, lines.find('\n'))); ++line) {
        lines.remove_prefix(lines.find('\n') + 1);
    }
    throw InputError(file_, line,
                     "this is not UTF-8 text; save the file as UTF-8 (\"CSV UTF-8\" in Excel) or as xlsx");
}

bool TextStream::append_lines(std::string& text) {
    const std::size_t start = text.size();
    text += std::exchange(unfinished_line_, {});
    for (bool more = true; more;) {
        const std::size_t fresh = text.size();
        more = source_->append_text(text);
        normalise_line_ends(text, fresh);
        const std::size_t line_end = std::min(text.find('\n', fresh), text.size());
        if (line_end - start > limits::line_bytes) {
            throw InputError(file_, lines_read_ + 1,
                             fmt::format("the line is over the limit of {} MiB; is this the right file?",
                                         limits::line_bytes / limits::mebibyte));
        }
        if (line_end < text.size()) {
            const std::size_t end = text.rfind('\n') + 1;
            unfinished_line_ = text.substr(end);
            text.resize(end);
            break;
        }
    }
    if (text.size() == start) {
        return false;
    }
    if (text.back() != '\n') {
        text += '\n';
    }
    const std::string_view lines = std::string_view(text).substr(start);
    check_text(lines);
    lines_read_ += count_lines(lines);
    return true;
}

InputFile TextStream::record() const {
    const XXH128_hash_t hash = XXH3_128bits_digest(&source_->checksum);
    return {file_.string(), fmt::format("xxh128:{:016x}{:016x}", hash.high64, hash.low64)};
}

}  // namespace termcover
