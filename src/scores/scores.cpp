#include "scores/scores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "core/distinct.hpp"
#include "core/in_parallel.hpp"
#include "ids/id_matcher.hpp"
#include "study/backgrounds.hpp"
#include "terms/term_label.hpp"

namespace termcover {
namespace {

using Match = IdMatcher::Match;

/// Other tools call a term by its id, by the whole first field of its GMT line, or by its name.
class TermFinder {
public:
    explicit TermFinder(const TermCollection& collection)
        : ids_(texts(collection, &Term::id)),
          names_(texts(collection, &Term::name)),
          by_id_(ids_),
          by_name_(distinct(names_)) {
        for (const std::string& name : names_) {
            ++name_counts_[name];
        }
    }

    Match find(std::string_view label) const {
        for (const std::string_view id : {label, parse_label(label).id}) {
            if (const Match match = by_id_.match(id); match.target || match.ambiguous) {
                return match;
            }
        }
        const Match match = by_name_.match(label);
        if (!match.target || name_counts_.at(by_name_[*match.target]) > 1) {
            return {.ambiguous = match.target || match.ambiguous};
        }
        return {std::find(names_.begin(), names_.end(), by_name_[*match.target]) - names_.begin(),
                match.exact};
    }

    const std::vector<std::string>& ids() const { return ids_; }

private:
    static std::vector<std::string> texts(const TermCollection& collection, std::string Term::*field) {
        std::vector<std::string> texts;
        for (const Term& term : collection.terms) {
            texts.push_back(term.*field);
        }
        return texts;
    }

    std::vector<std::string> ids_;
    std::vector<std::string> names_;
    IdMatcher by_id_;
    IdMatcher by_name_;
    TextMap<std::size_t> name_counts_;
};

std::vector<TermScore> resolve(const ScoreList& list, const TermFinder& finder, ListAccount& account) {
    const IdList& terms = list.terms;
    account = {"scores", terms.name, terms.file.string(), terms.ids.size()};
    std::map<std::uint32_t, std::size_t> row_of_term;
    std::map<std::string_view, DroppedId> dropped;
    for (std::size_t row = 0; row < terms.ids.size(); ++row) {
        const Match match = finder.find(terms.ids[row]);
        if (!match.target) {
            dropped.emplace(terms.ids[row],
                            DroppedId{terms.ids[row], terms.lines[row],
                                      match.ambiguous ? DropReason::ambiguous : DropReason::unknown_term});
            continue;
        }
        const auto [first, is_new] = row_of_term.emplace(*match.target, row);
        account.respelled += is_new && !match.exact ? 1 : 0;
        if (list.log_p[first->second] != list.log_p[row] ||
            (!list.log_fdr.empty() && list.log_fdr[first->second] != list.log_fdr[row])) {
            throw InputError(
                terms.file, terms.lines[row],
                fmt::format("the term \"{}\" has another result on line {}; keep one, or "
                            "set \"group_column\" to the column that tells the experiments apart",
                            terms.ids[row], terms.lines[first->second]));
        }
    }
    std::vector<TermScore> scores;
    scores.reserve(row_of_term.size());
    for (const auto& [term, row] : row_of_term) {
        scores.push_back({TermIndex(term), list.log_p[row],
                          list.log_fdr.empty() ? std::nullopt : std::optional(list.log_fdr[row])});
    }
    for (auto& [id, entry] : dropped) {
        account.dropped.push_back(std::move(entry));
    }
    account.distinct = scores.size() + dropped.size();
    account.observed = account.annotated = account.used = scores.size();
    return scores;
}

/// A 0 only says "below what the tool can tell". It becomes a tenth of the study's least other value, and at
/// most 1e-10, which is significant among any number of terms yet does not drown the other results.
void replace_zeros(std::vector<Experiment>& experiments) {
    double least = -9 * std::numbers::ln10;
    for (const bool replacing : {false, true}) {
        const auto visit = [&](double& value) {
            if (std::isfinite(value) && !replacing) {
                least = std::min(least, value);
            } else if (!std::isfinite(value) && replacing) {
                value = least - std::numbers::ln10;
            }
        };
        for (Experiment& experiment : experiments) {
            for (TermScore& score : experiment.scores) {
                visit(score.log_p);
                if (score.log_fdr) {
                    visit(*score.log_fdr);
                }
            }
        }
    }
}

}  // namespace

void add_scores(const std::vector<ScoreList>& lists, Study& study) {
    std::vector<const IdList*> named;
    named.reserve(lists.size());
    for (const ScoreList& list : lists) {
        named.push_back(&list.terms);
    }
    check_distinct_names(named);
    const TermFinder finder(*study.collection);
    const std::size_t first_account = study.account.lists.size();
    study.from_scores = true;
    study.experiments.resize(lists.size());
    study.account.lists.resize(first_account + lists.size());
    in_parallel(lists.size(), [&](std::size_t i) {
        study.experiments[i] = {.name = lists[i].terms.name,
                                .scores = resolve(lists[i], finder, study.account.lists[first_account + i])};
    });
    if (std::all_of(study.experiments.begin(), study.experiments.end(),
                    [](const Experiment& experiment) { return experiment.scores.empty(); })) {
        throw InputError(lists.front().terms.file, "none of its terms is known; give those that were tested");
    }
    replace_zeros(study.experiments);
}

}  // namespace termcover
