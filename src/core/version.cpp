#include "core/version.hpp"

namespace termcover {

std::string_view library_version() {
    return TERMCOVER_VERSION;
}

}  // namespace termcover
