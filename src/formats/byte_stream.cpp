#include "formats/byte_stream.hpp"

#include <fmt/core.h>
#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "formats/limits.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// ISA-L must see a member's header in one piece, and its extra field alone can have 64 KiB.
constexpr std::size_t longest_header = 68 * 1024;

bool starts_member(std::span<const unsigned char> bytes) {
    return bytes.size() >= 2 && bytes[0] == 0x1F && bytes[1] == 0x8B;
}

}  // namespace

ByteStream::ByteStream(const std::filesystem::path& file)
    : path_(file), file_(std::fopen(file.c_str(), "rbe"), std::fclose), buffer_(2) {
    if (!file_) {
        throw InputError(file, "cannot be opened: " + std::generic_category().message(errno));
    }
    std::error_code no_size;
    const std::size_t size = std::filesystem::file_size(file, no_size);
    check_size(no_size ? 0 : size);
    unread_ = std::span(buffer_).first(read_file(buffer_.data(), buffer_.size()));
    if (starts_member(unread_)) {
        buffer_.resize(3 * longest_header);
        unread_ = std::span(buffer_).first(2);
        gzip_ = std::make_unique<inflate_state>();
        isal_inflate_init(gzip_.get());
    }
}

ByteStream::~ByteStream() = default;

std::size_t ByteStream::read_file(void* to, std::size_t size) {
    const std::size_t count = std::fread(to, 1, size, file_.get());
    if (std::ferror(file_.get()) != 0) {
        throw InputError(path_, "cannot be read: " + std::generic_category().message(errno));
    }
    bytes_in_ += count;
    return count;
}

void ByteStream::top_up() {
    const std::size_t kept = unread_.size();
    if (kept < longest_header && std::feof(file_.get()) == 0) {
        std::memmove(buffer_.data(), unread_.data(), kept);
        unread_ = std::span(buffer_).first(kept + read_file(&buffer_[kept], buffer_.size() - kept));
    }
}

std::size_t ByteStream::unpack(std::span<char> bytes) {
    inflate_state& gzip = *gzip_;
    std::size_t filled = 0;
    while (filled < bytes.size()) {
        top_up();
        if (gzip.block_state == ISAL_BLOCK_FINISH) {
            if (unread_.empty()) {
                break;
            }
            if (unread_.front() == 0) {  // Archivers pad a file with zeros, which gzip itself ignores.
                unread_ = unread_.subspan(1);
                continue;
            }
            if (!starts_member(unread_)) {
                throw InputError(path_,
                                 "its gzip data is followed by bytes that are not gzip, so a part is "
                                 "damaged; copy or download the file again");
            }
            isal_inflate_reset(&gzip);
        }
        gzip.crc_flag = ISAL_GZIP;
        gzip.next_in = unread_.data();
        gzip.avail_in = static_cast<std::uint32_t>(unread_.size());
        gzip.next_out = reinterpret_cast<std::uint8_t*>(&bytes[filled]);
        gzip.avail_out = static_cast<std::uint32_t>(bytes.size() - filled);
        const int status = isal_inflate(&gzip);
        const bool is_stuck = gzip.avail_in == unread_.size() && gzip.avail_out == bytes.size() - filled &&
                              gzip.block_state != ISAL_BLOCK_FINISH;
        if (status != ISAL_DECOMP_OK || is_stuck) {
            throw InputError(path_, "the gzip data is cut short or damaged; copy or download the file again");
        }
        unread_ = unread_.last(gzip.avail_in);
        filled = bytes.size() - gzip.avail_out;
    }
    return filled;
}

std::size_t ByteStream::read(std::span<char> bytes) {
    std::size_t count = 0;
    if (gzip_) {
        count = unpack(bytes);
    } else {
        count = std::min(unread_.size(), bytes.size());
        std::copy_n(unread_.begin(), count, bytes.begin());
        unread_ = unread_.subspan(count);
        count += read_file(bytes.data() + count, bytes.size() - count);
    }
    bytes_out_ += count;
    check_size(bytes_out_);
    if (bytes_out_ > limits::packing_ratio_from &&
        bytes_out_ > limits::packing_ratio * (bytes_in_ - unread_.size())) {
        throw InputError(path_, fmt::format("unpacks to over {} times its size, which is the limit; if it "
                                            "is a real table, unpack it first",
                                            limits::packing_ratio));
    }
    return count;
}

void ByteStream::check_size(std::size_t bytes) const {
    if (bytes > limits::unpacked_bytes) {
        throw InputError(path_, fmt::format("is over the limit of {} GiB; keep only the rows that you need",
                                            limits::unpacked_bytes >> 30));
    }
}

}  // namespace termcover
