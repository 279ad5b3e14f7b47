#include "html/assets.hpp"

#include <map>

namespace termcover {

std::string_view asset(std::string_view name) {
    static const std::map<std::string_view, std::string_view> assets{
#include "assets.inc"
    };
    return assets.at(name);
}

}  // namespace termcover
