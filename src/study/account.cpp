#include "termcover/study/account.hpp"

#include <array>

namespace termcover {

std::string_view name_of(DropReason reason) {
    static constexpr std::array<std::string_view, 7> names{
        "not_observed", "not_annotated", "outside_background", "ambiguous", "date",
        "unknown_term", "rounded"};
    return names.at(static_cast<std::size_t>(reason));
}

}  // namespace termcover
