#include "publish/open_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <utility>

namespace termcover {
namespace {

// NFS and GPFS carry fcntl locks between machines. The OFD kind belongs to a descriptor, not a process.
bool set_lock(int descriptor, int command, short type, long byte) {
    struct flock range {};
    range.l_type = type;
    range.l_whence = SEEK_SET;
    range.l_start = byte;
    range.l_len = 1;
    return TEMP_FAILURE_RETRY(fcntl(descriptor, command, &range)) == 0;
}

/// NFS without its lock service gives ENOLCK, Lustre without the option flock ENOSYS, and an old kernel
/// EINVAL.
bool locks_are_unsupported() {
    return errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP || errno == EINVAL;
}

}  // namespace

OpenFile::OpenFile(const std::filesystem::path& file, int flags, std::filesystem::path shown)
    : shown_(std::move(shown)), descriptor_(open(file.c_str(), flags | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        fail("write");
    }
}

OpenFile::~OpenFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void OpenFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()));
        if (written < 0) {
            fail("write");
        }
        bytes.remove_prefix(written);
    }
}

void OpenFile::close() {
    if (::close(std::exchange(descriptor_, -1)) != 0) {
        fail("write");
    }
}

bool OpenFile::lock(long byte, bool wait) const {
    const bool taken =
        set_lock(descriptor_, wait ? F_OFD_SETLKW : F_OFD_SETLK, F_WRLCK, byte) || locks_are_unsupported();
    if (!taken && (wait || (errno != EAGAIN && errno != EACCES))) {
        fail("lock");
    }
    return taken;
}

bool OpenFile::has_locks() const {
    return set_lock(descriptor_, F_OFD_GETLK, F_WRLCK, 0) || !locks_are_unsupported();
}

void OpenFile::unlock(long byte) const {
    set_lock(descriptor_, F_OFD_SETLK, F_UNLCK, byte);
}

void OpenFile::fail(std::string_view action) const {
    const int code = errno;
    throw std::system_error(code, std::generic_category(),
                            "cannot " + std::string(action) + " " + shown_.string());
}

}  // namespace termcover
