#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <vector>

struct inflate_state;

namespace termcover {

/// The bytes of a file or pipe, unpacked if they are gzip.
class ByteStream {
public:
    explicit ByteStream(const std::filesystem::path& file);
    ~ByteStream();

    /// Fills `bytes`, or at the end of the file a part of them, and returns how many.
    std::size_t read(std::span<char> bytes);

private:
    std::size_t read_file(void* to, std::size_t size);
    void top_up();
    std::size_t unpack(std::span<char> bytes);
    void check_size(std::size_t bytes) const;

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::vector<unsigned char> buffer_;
    std::span<unsigned char> unread_;      ///< The part of `buffer_` that is yet to be used.
    std::unique_ptr<inflate_state> gzip_;  ///< Null for a plain file.
    std::size_t bytes_in_ = 0;
    std::size_t bytes_out_ = 0;
};

}  // namespace termcover
