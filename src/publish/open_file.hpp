#pragma once

#include <filesystem>
#include <string_view>

namespace termcover {

/// A file descriptor. Every failure is a std::system_error that names the file as `shown`.
class OpenFile {
public:
    /// `flags` are those of open(2).
    OpenFile(const std::filesystem::path& file, int flags, std::filesystem::path shown);
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile();

    void write(std::string_view bytes) const;
    /// A network file system may report a full disk only here.
    void close();

    /// Each byte is a lock of its own, between threads, processes and machines. The system releases it when
    /// its holder dies. Without `wait`, the result says whether the lock was free. On a file system
    /// that has no locks, every lock is free.
    bool lock(long byte, bool wait) const;
    bool has_locks() const;
    void unlock(long byte) const;

private:
    [[noreturn]] void fail(std::string_view action) const;

    std::filesystem::path shown_;
    int descriptor_;
};

}  // namespace termcover
