#include <gmock/gmock.h>

#include <cerrno>

#include "support/folder_contents.hpp"
#include "termcover/report/output_folder.hpp"

namespace {

int lock_error = 0;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the linker chooses these names.
extern "C" int __real_fcntl(int descriptor, int command, void* argument);

extern "C" int __wrap_fcntl(int descriptor, int command, void* argument) {
    errno = lock_error;
    return lock_error != 0 ? -1 : __real_fcntl(descriptor, command, argument);
}
// NOLINTEND(readability-identifier-naming)

namespace termcover::testing {
namespace {

TEST(OutputFolder, WorksWhereThereAreNoLocks) {
    for (const int error : {ENOLCK, ENOSYS, EOPNOTSUPP}) {
        const Scratch scratch;
        lock_error = error;
        OutputFolder first(scratch.path());
        first.write("result.json", "1");
        // With no lock to tell that the first run is alive, its staged files must be left alone.
        const OutputFolder second(scratch.path());
        first.publish();
        lock_error = 0;
        EXPECT_EQ(read_whole(scratch.path() / "result.json"), "1");
    }
}

TEST(OutputFolder, ReportsAnyOtherFailureToLock) {
    const Scratch scratch;
    lock_error = EIO;
    EXPECT_THROW(OutputFolder(scratch.path()).path(), std::runtime_error);
    lock_error = 0;
}

}  // namespace
}  // namespace termcover::testing
