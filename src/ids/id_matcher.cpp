#include "ids/id_matcher.hpp"

#include <cassert>

#include "ids/id_forms.hpp"

namespace termcover {

IdMatcher::IdMatcher(std::span<const std::string> targets) {
    for (const std::string& id : targets) {
        const std::uint32_t target = targets_.add(id);
        if (const std::size_t key = loose_keys_.add(loose_key(id)); key == loose_targets_.size()) {
            loose_targets_.emplace_back(target);
        } else {
            loose_targets_[key].reset();
        }
    }
    assert(targets_.size() == targets.size());
}

IdMatcher::Match IdMatcher::match(std::string_view id) const {
    if (const auto target = exact(id)) {
        return {.target = target, .exact = true};
    }
    if (const auto key = loose_keys_.find(loose_key(id))) {
        return {.target = loose_targets_[*key], .ambiguous = !loose_targets_[*key]};
    }
    return {};
}

}  // namespace termcover
