#include "study/mismatches.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {

std::string examples_of(const std::vector<std::string>& ids) {
    const std::size_t count = std::min<std::size_t>(ids.size(), 4);
    std::vector<std::string> examples;
    for (std::size_t i = 0; i < count; ++i) {
        examples.push_back(ids[(2 * i + 1) * ids.size() / (2 * count)]);
    }
    return examples.empty() ? "nothing" : quoted_list(examples);
}

void note_dates(const std::vector<Match>& matches, const std::filesystem::path& file,
                std::vector<std::string>& notes) {
    std::string dates;
    std::size_t count = 0;
    for (const Match& match : matches) {
        if (match.date && ++count <= 30) {
            dates += fmt::format("{}{} (line {})", dates.empty() ? "" : ", ", match.id, match.line);
        }
    }
    if (count > 0) {
        notes.push_back(
            fmt::format("{}: a spreadsheet seems to have turned symbols into dates, which are left out: "
                        "{}{}; restore them as text",
                        file.filename().string(), dates, count > 30 ? " and more" : ""));
    }
}

void check_matches(const Study& study, std::string_view role, std::size_t ListAccount::*matched,
                   std::string_view others_name, const std::vector<std::string>& others,
                   std::string_view advice) {
    std::size_t distinct = 0;
    std::size_t matching = 0;
    const ListAccount* worst = nullptr;
    for (const ListAccount& list : study.account.lists) {
        if (list.role == role) {
            distinct += list.distinct;
            matching += list.*matched;
            worst = worst == nullptr || list.dropped.size() > worst->dropped.size() ? &list : worst;
        }
    }
    if (worst == nullptr || 100 * matching >= distinct) {
        return;
    }
    std::vector<std::string> ids;
    for (const DroppedId& dropped : worst->dropped) {
        ids.push_back(dropped.id);
    }
    throw InputError(fmt::format("{}only {} of {} ids in the {} match {}: the {} have {}, and {} have {}. {}",
                                 worst->file.empty() ? "" : worst->file + ": ", matching, distinct, role,
                                 others_name, role, examples_of(ids), others_name, examples_of(others),
                                 advice));
}

void check_not_swapped(const Study& study) {
    for (ExperimentIndex x(0); x < study.experiments.size(); ++x) {
        if (study.experiments[x].hits.size() < study.background_size(x)) {
            return;
        }
    }
    for (const ListAccount& list : study.account.lists) {
        const std::size_t outside = (list.distinct - list.observed) + (list.annotated - list.used);
        if (list.role == "hits" && outside > list.used) {
            throw InputError(
                list.file,
                fmt::format("the hits hold all {} ids that they are tested against, and {} more. "
                            "They seem to have changed places with the list of all that was measured",
                            list.used, outside));
        }
    }
}

}  // namespace termcover
