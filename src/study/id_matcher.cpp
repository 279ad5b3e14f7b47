#include "study/id_matcher.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// Only Ensembl's ids lose what follows a dot: in "AC022400.6" or "SPAC25B8.17" it tells genes apart.
std::string loose_key(std::string_view id) {
    std::string key = lower_case(id);
    const std::size_t dot = key.rfind('.');
    constexpr std::size_t digits = 11;
    if (key.starts_with("ens") && dot != std::string::npos && dot > digits &&
        is_digits(key.substr(dot + 1)) && is_digits(key.substr(dot - digits, digits))) {
        key.resize(dot);
    }
    return key;
}

}  // namespace

IdMatcher::IdMatcher(std::span<const std::string> targets) {
    exact_.reserve(targets.size());
    for (std::uint32_t target = 0; target < targets.size(); ++target) {
        exact_.emplace(targets[target], target);
        const std::size_t key = loose_keys_.add(loose_key(targets[target]));
        if (key == loose_targets_.size()) {
            loose_targets_.emplace_back(target);
        } else {
            loose_targets_[key].reset();
        }
    }
}

Match IdMatcher::match(std::string_view id) const {
    if (is_date(id)) {
        return {.id = id, .date = true};
    }
    if (const auto found = exact_.find(id); found != exact_.end()) {
        return {.id = id, .target = found->second, .exact = true};
    }
    if (const auto key = loose_keys_.find(loose_key(id))) {
        return {.id = id, .target = loose_targets_[*key], .ambiguous = !loose_targets_[*key]};
    }
    return {.id = id};
}

std::vector<Match> IdMatcher::match(const IdList& list) const {
    std::vector<std::pair<std::string_view, std::size_t>> ids;
    ids.reserve(list.ids.size());
    for (std::size_t i = 0; i < list.ids.size(); ++i) {
        ids.emplace_back(clean_id(list.ids[i]), i < list.lines.size() ? list.lines[i] : 0);
    }
    if (!std::is_sorted(ids.begin(), ids.end())) {
        std::sort(ids.begin(), ids.end());
    }
    std::vector<Match> matches;
    matches.reserve(ids.size());
    absl::flat_hash_map<std::uint32_t, std::size_t> claims;  // On the targets of inexact matches.
    for (const auto& [id, line] : ids) {
        if (!id.empty() && (matches.empty() || matches.back().id != id)) {
            Match& found = matches.emplace_back(match(id));
            found.line = line;
            if (found.target && !found.exact) {
                claims[*found.target] = 0;
            }
        }
    }
    for (const Match& found : matches) {
        if (found.target && claims.contains(*found.target)) {
            ++claims[*found.target];
        }
    }
    for (Match& found : matches) {
        if (found.target && !found.exact && claims[*found.target] > 1) {
            found.target.reset();
            found.ambiguous = true;
        }
    }
    return matches;
}

}  // namespace termcover
