#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/wording.hpp"

namespace termcover {
namespace {

/// Counts that only repeat their neighbour are left out.
std::string describe_lists(const std::vector<const ListAccount*>& lists) {
    ListAccount sum;
    std::map<DropReason, std::size_t> dropped;
    const ListAccount* poorest = lists.front();
    for (const ListAccount* list : lists) {
        for (const auto count : {&ListAccount::supplied, &ListAccount::distinct, &ListAccount::observed,
                                 &ListAccount::annotated, &ListAccount::used, &ListAccount::respelled}) {
            sum.*count += list->*count;
        }
        for (const DroppedId& id : list->dropped) {
            ++dropped[id.reason];
        }
        poorest = list->used * poorest->distinct < poorest->used * list->distinct ? list : poorest;
    }
    std::string line = fmt::format("{}: {} supplied",
                                   lists.size() > 1 ? fmt::format(" ({} lists)", grouped(lists.size())) : "",
                                   grouped(sum.supplied));
    line += sum.distinct < sum.supplied ? ", " + grouped(sum.distinct) + " distinct" : "";
    line += sum.observed < sum.distinct && sum.observed > sum.used
                ? ", " + grouped(sum.observed) + " observed"
                : "";
    line += sum.annotated < sum.observed && sum.annotated > sum.used
                ? ", " + grouped(sum.annotated) + " annotated"
                : "";
    line += fmt::format(", {} used", grouped(sum.used));
    line += sum.distinct > 0 ? " (" + percent(sum.used, sum.distinct) + ")" : "";
    std::vector<std::string> reasons;
    for (const auto& [reason, count] : dropped) {
        std::string words(name_of(reason));
        std::ranges::replace(words, '_', ' ');
        reasons.push_back(grouped(count) + " " + words);
    }
    line += reasons.empty() ? "." : fmt::format(". Dropped: {}.", fmt::join(reasons, ", "));
    if (lists.size() > 1 && 2 * poorest->used < poorest->distinct) {
        line += fmt::format(" The poorest match is {}, with {} of {} used.", poorest->name,
                            grouped(poorest->used), grouped(poorest->distinct));
    }
    if (sum.respelled > 0) {
        line += fmt::format(" {} matched without letter case or version.", grouped(sum.respelled));
    }
    return line;
}

}  // namespace

std::vector<const ListAccount*> lists_to_show(const IdAccount& account) {
    std::set<std::string_view> files_of_lists;
    for (const ListAccount& list : account.lists) {
        if (list.role != "observed" && !list.file.empty()) {
            files_of_lists.insert(list.file);
        }
    }
    std::vector<const ListAccount*> lists;
    for (const ListAccount& list : account.lists) {
        if (list.role != "observed" || !files_of_lists.contains(list.file)) {
            lists.push_back(&list);
        }
    }
    return lists;
}

std::vector<std::string> describe_ids(const Study& study) {
    std::vector<std::string> lines{fmt::format("Study: {}, and a universe of {}.",
                                               counted(study.experiments.size(), "experiment"),
                                               counted(study.entities.size(), entity_noun(study)))};
    std::vector<std::pair<std::string, std::vector<const ListAccount*>>> roles;
    for (const ListAccount* list : lists_to_show(study.account)) {
        auto role = std::ranges::find_if(roles, [&](const auto& known) { return known.first == list->role; });
        role = role == roles.end() ? roles.insert(role, {list->role, {}}) : role;
        role->second.push_back(list);
    }
    for (const auto& [role, lists] : roles) {
        lines.push_back("Ids of " + role + describe_lists(lists));
    }
    if (!study.account.release.empty()) {
        lines.push_back("Source of terms: " + study.account.release + ".");
    }
    lines.insert(lines.end(), study.account.notes.begin(), study.account.notes.end());
    return lines;
}

std::vector<std::string> describe_filters(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    std::vector<std::string> lines;
    for (const FilterCount& filter : findings.study.collection->filters) {
        std::vector<std::string> removed;
        for (const auto& [count, noun] : {std::pair{filter.terms, "term"}, {filter.rows, "row"}}) {
            if (count > 0) {
                removed.push_back(counted(count, noun));
            }
        }
        lines.push_back(fmt::format("In {}, the filter \"{}\" removed {}.", filter.source, filter.filter,
                                    listed(removed)));
    }
    lines.push_back(fmt::format(
        "Terms: {} loaded, {} tested, {} significant at an FDR of {}, {}.",
        grouped(findings.study.term_count()), grouped(analysis.enrichment.tested.size()),
        grouped(std::ranges::count(analysis.enrichment.significant, true)),
        analysis.options.candidates.max_fdr, counted(analysis.candidates.terms.size(), "candidate")));

    const FateReasons reasons = fate_reasons(analysis);
    std::vector<std::string> removed;
    for (const auto& [fate, lead] : {std::pair{Fate::unobserved, "with "},
                                     {Fate::too_small, "with "},
                                     {Fate::too_large, "with "},
                                     {Fate::excluded, ""},
                                     {Fate::not_significant, ""},
                                     {Fate::few_hits, "with "},
                                     {Fate::not_study_wide, ""}}) {
        if (const std::size_t count = findings.explanation.count(fate); count > 0) {
            removed.push_back(grouped(count) + " " + lead + reasons[static_cast<std::size_t>(fate)]);
        }
    }
    if (const std::size_t count = findings.explanation.count(Fate::synonym); count > 0) {
        removed.push_back(grouped(count) + " with the same members as another");
    }
    if (!removed.empty()) {
        lines.push_back(fmt::format("Terms removed: {}.", fmt::join(removed, "; ")));
    }
    return lines;
}

}  // namespace termcover
