#include "study/backgrounds.hpp"

#include <fmt/core.h>

#include <map>

#include "core/id_pool.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Throws if a table that serves as its own background was cut down to its hits. Every term would then have a
/// p-value of 1, or up would be tested against down.
void check_more_than_hits(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds) {
    std::map<const IdList*, std::size_t> picked;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const IdList* tested = hits[i].tested.get();
        if (tested == nullptr || tested != backgrounds[i] || tested->ids.empty()) {
            continue;
        }
        const bool all_pass = (picked[tested] += hits[i].list.ids.size()) == tested->ids.size();
        if (all_pass || !hits[i].sign_of_cut.empty()) {
            throw InputError(
                tested->file,
                fmt::format(
                    R"(the {} rows of "{}" seem to be only part of what was tested ({}), so they cannot be its background. Give the whole table or "backgrounds", or set "background": "universe" to test against all genes)",
                    tested->ids.size(), tested->name, all_pass ? "they all pass" : hits[i].sign_of_cut))
                .advise("backgrounds")
                .advise("hits.background", "universe");
        }
    }
}

}  // namespace

void check_distinct_names(const std::vector<const IdList*>& lists) {
    TextMap<const IdList*> by_name;
    for (const IdList* list : lists) {
        if (const auto [first, is_new] = by_name.emplace(list->name, list); !is_new) {
            throw InputError(
                list->file,
                fmt::format("the name \"{}\" is taken by a list in {}; rename one, or give a file a \"name\"",
                            list->name,
                            first->second->file.empty() ? "the study" : first->second->file.string()));
        }
    }
}

std::vector<const IdList*> assign_backgrounds(const std::vector<NamedList>& hits,
                                              const std::vector<IdList>& backgrounds) {
    std::vector<const IdList*> lists;
    lists.reserve(hits.size());
    for (const NamedList& named : hits) {
        lists.push_back(&named.list);
    }
    check_distinct_names(lists);
    lists.clear();
    TextMap<std::size_t> by_name;
    for (const IdList& background : backgrounds) {
        by_name.emplace(background.name, lists.size());
        lists.push_back(&background);
    }
    check_distinct_names(lists);
    std::vector<const IdList*> assigned;
    std::vector<std::string> experiments;
    std::vector<bool> taken(backgrounds.size());
    for (const NamedList& named : hits) {
        experiments.push_back(named.list.name);
        assigned.push_back(named.tested.get());
        for (const std::string& name : {named.list.name, named.whole, std::string()}) {
            if (const auto found = by_name.find(name); found != by_name.end()) {
                assigned.back() = lists[found->second];
                taken[found->second] = true;
                break;
            }
        }
    }
    for (std::size_t i = 0; i < backgrounds.size(); ++i) {
        if (!taken[i] && !backgrounds[i].name.empty()) {
            throw InputError(
                backgrounds[i].file,
                fmt::format("the background \"{}\" belongs to no experiment; they are {}. Correct "
                            "its name, or give the file a \"name\"",
                            backgrounds[i].name, quoted_list(experiments)));
        }
    }
    check_more_than_hits(hits, assigned);
    return assigned;
}

}  // namespace termcover
