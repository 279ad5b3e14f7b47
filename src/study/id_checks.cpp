#include "study/id_checks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <map>
#include <set>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// Up to four ids in quotes. They are spread over the list, as the first of a sorted one are seldom typical.
std::string examples_of(const std::vector<std::string>& ids) {
    const std::size_t count = std::min<std::size_t>(ids.size(), 4);
    std::vector<std::string> examples;
    for (std::size_t i = 0; i < count; ++i) {
        examples.push_back(ids[(2 * i + 1) * ids.size() / (2 * count)]);
    }
    return examples.empty() ? "nothing" : quoted_list(examples);
}

std::string dropped_examples(const ListAccount& list) {
    std::vector<std::string> ids;
    for (const DroppedId& dropped : list.dropped) {
        ids.push_back(dropped.id);
    }
    return examples_of(ids);
}

/// The signs of a species in the lists of one file.
struct SpeciesSigns {
    std::size_t ids = 0;
    std::size_t annotated = 0;
    std::size_t recased = 0;
    std::size_t foreign = 0;  ///< They have the Ensembl prefix of an organism that the terms do not know.
    std::string_view recased_id;
    std::string_view recased_gene;
    std::string_view foreign_example;

    void add(const Match& match, const IdNames& names, const GeneFinder& finder) {
        ++ids;
        if (const IdName* name = match.name ? &names[*match.name] : nullptr;
            name != nullptr && name->is_annotated) {
            ++annotated;
            const bool unlike_entity =
                match.respelled && are_of_two_species(casing_of(match.id), casing_of(name->id));
            if ((name->of_other_species || unlike_entity) && ++recased == 1) {
                recased_gene = finder.genes()[name->genes.front()];
                recased_id = name->label == recased_gene ? match.id : name->label;
            }
        }
        const std::string_view organism = ensembl_organism(match.id);
        if (!organism.empty() && !finder.ensembl_organisms().empty() &&
            !finder.ensembl_organisms().contains(organism)) {
            ++foreign;
            foreign_example = match.id;
        }
    }
};

void check_signs(const std::string& file, const SpeciesSigns& signs, const GeneFinder& finder) {
    constexpr std::string_view remedy =
        R"(Use terms of the study's own species (the manual's page Inputs names the files), or "ids" with a table of orthologues)";
    constexpr std::string_view allowance =
        R"(set "allow_other_species": true to match symbols whatever their letter case)";
    if (2 * signs.recased > signs.annotated) {
        throw InputError(
            file,
            fmt::format(
                R"(its ids seem to be of another species than the terms: it has "{}" where the terms have "{}", and so for {}% of those that match. {}. If that is meant, as with Enrichr's libraries, {})",
                signs.recased_id, signs.recased_gene, 100 * signs.recased / signs.annotated, remedy,
                allowance))
            .advise("allow_other_species", "true");
    }
    if (2 * signs.foreign > signs.ids) {
        const bool has_symbols = 100 * signs.annotated >= signs.ids;
        const InputError error(
            file,
            fmt::format(
                R"(its ids are of another species than the terms: it has "{}", and the terms' Ensembl ids start with "{}". {}. {}, {}{})",
                signs.foreign_example,
                *finder.ensembl_organisms().begin() +
                    (finder.ensembl_organisms().begin()->starts_with("ENS") ? "G" : ""),
                remedy, has_symbols ? "If that is meant" : "Or give a column of symbols",
                has_symbols ? "" : "and ", allowance));
        throw has_symbols ? error.advise("allow_other_species", "true") : error.advise("terms").advise("ids");
    }
}

/// If under 1% of the lists' ids reach this step of the account, the list that loses most; else null.
/// `counts` is set to the share in words.
const ListAccount* find_mismatch(const std::vector<const ListAccount*>& lists, std::size_t ListAccount::*step,
                                 std::string& counts) {
    std::size_t distinct = 0;
    std::size_t matching = 0;
    const ListAccount* worst = nullptr;
    for (const ListAccount* list : lists) {
        distinct += list->distinct;
        matching += list->*step;
        worst =
            worst == nullptr || list->distinct - list->*step > worst->distinct - worst->*step ? list : worst;
    }
    counts = fmt::format("{} of {} ids", matching == 0 ? "none" : fmt::format("only {}", matching), distinct);
    return 100 * matching < distinct ? worst : nullptr;
}

InputError other_kind_of_id(const ListAccount& list, const std::string& counts, const std::string& examples,
                            const GeneFinder& finder, const Study& study) {
    const std::vector<std::string>& genes = study.collection->genes;
    const bool has_map = !finder.sources.empty();
    const bool shipped_map_fits = !has_map && examples.find("\"ENSG0") != std::string::npos;
    return InputError(
               list.file,
               fmt::format(
                   R"({} match the terms: it has {}, and the terms have {}. Give "ids" a table that has both kinds of id{}, or use terms of the same {})",
                   counts, examples, examples_of(genes), has_map ? "" : R"( ("go" is one for human genes))",
                   has_map ? "species" : "species and kind of id"))
        .advise("ids", shipped_map_fits ? "go" : "");
}

std::vector<const ListAccount*> accounts_of(const std::vector<ResolvedList>& lists) {
    std::vector<const ListAccount*> accounts;
    accounts.reserve(lists.size());
    for (const ResolvedList& list : lists) {
        accounts.push_back(&list.account);
    }
    return accounts;
}

}  // namespace

void check_species(const std::vector<const IdList*>& lists, const std::vector<std::vector<Match>>& matches,
                   const IdNames& names, const GeneFinder& finder) {
    // The observations come last in `lists`. They are checked first, since hits take their genes from them.
    std::vector<std::string> files;
    std::map<std::string, SpeciesSigns> signs;
    assert(matches.size() == lists.size());
    for (std::size_t list = lists.size(); list-- > 0;) {
        SpeciesSigns& own = signs[files.emplace_back(lists[list]->file.string())];
        std::ranges::for_each(matches[list], [&](const Match& match) { own.add(match, names, finder); });
    }
    for (const std::string& file : files) {
        check_signs(file, signs[file], finder);
    }
}

void check_matches(const StudyLists& lists, const std::vector<ListAccount>& observed,
                   const ResolvedLists& resolved, const GeneFinder& finder, const Study& study) {
    std::string counts;
    for (std::size_t i = 0; i < observed.size() && study.term_entities.total_size() == 0; ++i) {
        std::vector<std::string> genes;
        for (const std::vector<std::string>& own : lists.observations[i].genes) {
            genes.insert(genes.end(), own.begin(), own.end());
        }
        if (observed[i].annotated == 0 || resolved.backgrounds.empty()) {
            throw other_kind_of_id(observed[i], fmt::format("none of {} ids", observed[i].distinct),
                                   examples_of(genes), finder, study);
        }
    }
    const auto main = accounts_of(resolved.hits.empty() ? resolved.backgrounds : resolved.hits);
    if (const ListAccount* list =
            lists.is_all_observed ? find_mismatch(main, &ListAccount::observed, counts) : nullptr) {
        throw InputError(
            list->file,
            fmt::format(
                R"({} match the observed entities: it has {}, and they are {}. Use the same kind of id in both, or set "id_column")",
                counts, dropped_examples(*list), examples_of(lists.observations.front().entities.ids)))
            .advise(lists.key + ".id_column");
    }
    if (const ListAccount* list = find_mismatch(main, &ListAccount::annotated, counts)) {
        const auto examples = list->dropped.empty() ? examples_of(study.entities) : dropped_examples(*list);
        throw other_kind_of_id(*list, counts, examples, finder, study);
    }
    for (const ListAccount* background : accounts_of(resolved.backgrounds)) {
        if (background->used == 0) {
            throw InputError(
                background->file,
                fmt::format(
                    R"(the background "{}" has no id of the study: it has {}, and the study has {}. Give "ids" a table that has both kinds of id, or use one kind throughout)",
                    background->name, dropped_examples(*background),
                    examples_of(lists.is_all_observed ? lists.observations.front().entities.ids
                                                      : study.collection->genes)))
                .advise("ids");
        }
    }
    if (const ListAccount* list = find_mismatch(main, &ListAccount::used, counts)) {
        throw InputError(list->file,
                         fmt::format("{} are in their background: it has {}, and the backgrounds have {}. A "
                                     "background must hold all that was tested, the hits included",
                                     counts, dropped_examples(*list), examples_of(study.entities)));
    }
}

void warn_of_damage(const std::vector<const IdList*>& lists, const std::vector<std::vector<Match>>& matches,
                    const IdNames& names, std::vector<std::string>& warnings) {
    std::map<std::string, std::set<std::pair<std::size_t, std::string_view>>> damaged;
    for (std::size_t list = 0; list < lists.size(); ++list) {
        TextMap<std::string_view> shown_as;
        for (const Match& match : matches[list]) {
            const IdName* name = match.name ? &names[*match.name] : nullptr;
            const DropReason reason = name != nullptr ? name->failure : match.failure;
            if ((name == nullptr || !name->is_annotated) &&
                (reason == DropReason::date || reason == DropReason::rounded)) {
                shown_as[match.id] = name != nullptr ? name->label : match.id;
            }
        }
        // Different ids can be damaged into the same text, so every row counts.
        const IdList& rows = *lists[list];
        for (std::size_t row = 0; !shown_as.empty() && row < rows.ids.size(); ++row) {
            if (const auto found = shown_as.find(clean_id(rows.ids[row])); found != shown_as.end()) {
                damaged[rows.file.filename().string()].emplace(
                    row < rows.lines.size() ? rows.lines[row] : row + 1, found->second);
            }
        }
    }
    for (const auto& [file, rows] : damaged) {
        constexpr std::size_t most_shown = 30;
        std::string shown;
        std::for_each_n(rows.begin(), std::min(rows.size(), most_shown), [&](const auto& row) {
            shown += fmt::format("{}{} (line {})", shown.empty() ? "" : ", ", row.second, row.first);
        });
        warnings.push_back(fmt::format(
            "{}{}a spreadsheet seems to have turned {} of the ids into dates or rounded numbers, which are "
            "left out: {}{}; restore them as text",
            file, file.empty() ? "" : ": ", rows.size(), shown, rows.size() > most_shown ? " and more" : ""));
    }
}

}  // namespace termcover
