#include "ids/id_matcher.hpp"

#include <cassert>

#include "core/in_parallel.hpp"
#include "ids/id_forms.hpp"

namespace termcover {

IdMatcher::IdMatcher(std::span<const std::string> targets) {
    const auto index_exact = [&] {
        for (const std::string& id : targets) {
            targets_.add(id);
        }
    };
    const auto index_loose = [&] {
        for (std::uint32_t target = 0; target < targets.size(); ++target) {
            if (const std::size_t key = loose_keys_.add(loose_key(targets[target]));
                key == loose_targets_.size()) {
                loose_targets_.emplace_back(target);
            } else {
                loose_targets_[key].reset();
            }
        }
    };
    side_by_side(index_exact, index_loose);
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
