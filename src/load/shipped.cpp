#include "load/shipped.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "termcover/core/error.hpp"

namespace termcover {

namespace fs = std::filesystem;

fs::path shipped_go_folder() {
    if (const char* named = std::getenv("TERMCOVER_GO")) {
        return named;
    }
    // Every package keeps share/ beside the module or program that holds this code, or beside its folder.
    const fs::path data = "share/termcover/examples/go";
    Dl_info module{};
    dladdr(reinterpret_cast<const void*>(&shipped_go_folder), &module);
    for (const char* binary : {module.dli_fname, "/proc/self/exe"}) {
        std::error_code absent;
        const fs::path folder = fs::canonical(binary, absent).parent_path();
        for (const fs::path& root : {folder, folder.parent_path()}) {
            if (!folder.empty() && is_directory(root / data, absent)) {
                return root / data;
            }
        }
    }
    // A program that links the installed library may lie anywhere.
    if (is_directory(TERMCOVER_PREFIX / data)) {
        return TERMCOVER_PREFIX / data;
    }
    throw InputError("the shipped Gene Ontology was not found; set TERMCOVER_GO to the folder " +
                     data.string() + " of your installation");
}

}  // namespace termcover
