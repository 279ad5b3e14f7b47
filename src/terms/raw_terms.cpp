#include "terms/raw_terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>

#include "core/in_parallel.hpp"
#include "core/index_sorter.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// For each source, the index in the collection of each of its genes.
using GeneNumbers = std::vector<std::vector<GeneIndex>>;

/// A gene that no term kept is left out, with its aliases.
GeneNumbers merge_genes(std::vector<RawTerms>& sources, std::vector<std::string>& genes) {
    IdPool all;
    GeneNumbers renumbered;
    for (RawTerms& source : sources) {
        std::vector<char> used(source.genes.size());
        for (const RawTerm& term : source.terms) {
            for (const GeneIndex gene : term.genes) {
                used[gene] = 1;
            }
        }
        std::erase_if(source.aliases, [&](const GeneAlias& alias) { return used[alias.gene] == 0; });
        auto& numbers = renumbered.emplace_back(used.size());
        for (std::size_t gene = 0; gene < used.size(); ++gene) {
            numbers[gene] = GeneIndex(used[gene] != 0 ? all.add(source.genes[gene]) : 0);
        }
    }
    std::vector<GeneIndex> rank(all.size() + 1);
    for (const std::uint32_t gene : all.sorted()) {
        rank[gene] = GeneIndex(genes.size());
        genes.push_back(all[gene]);
    }
    for (auto& numbers : renumbered) {
        for (GeneIndex& gene : numbers) {
            gene = rank[gene];
        }
    }
    return renumbered;
}

struct Entry {
    RawTerms* source;
    RawTerm* term;
    std::size_t source_number;

    std::string place() const {
        return source->file.string() + (term->line > 0 ? ":" + std::to_string(term->line) : "");
    }
};

/// Every term that has genes, in the order of the ids.
std::vector<Entry> sorted_entries(std::vector<RawTerms>& sources) {
    std::vector<Entry> entries;
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (RawTerm& term : sources[i].terms) {
            if (term.genes.empty()) {
                sources[i].count_removed("no genes", 1);
            } else {
                entries.push_back({&sources[i], &term, i});
            }
        }
    }
    std::ranges::stable_sort(entries, [](const Entry& a, const Entry& b) { return a.term->id < b.term->id; });
    return entries;
}

void renumber(std::span<const Entry> entries, const GeneNumbers& numbers, std::size_t gene_count) {
    IndexSorter sorter(gene_count);
    for (const Entry& entry : entries) {
        const std::span<const GeneIndex> merged = numbers[entry.source_number];
        for (GeneIndex& gene : entry.term->genes) {
            gene = merged[gene];
        }
        sorter.sort_unique(entry.term->genes);
    }
}

/// The entries are sorted by id. One that repeats the term before it is left out.
void add_terms(std::span<const Entry> entries, const GeneNumbers& numbers, TermCollection& merged) {
    assert(std::ranges::is_sorted(entries, {},
                                  [](const Entry& entry) -> const std::string& { return entry.term->id; }));
    const Entry* kept = nullptr;
    const auto add = [&](const Entry& entry) {
        RawTerm& term = *entry.term;
        if (kept == nullptr || kept->term->id != term.id) {
            kept = &entry;
            merged.terms.push_back(
                {term.id, term.name.empty() ? term.id : std::move(term.name), entry.source->collection});
            merged.term_genes.push_back(term.genes);
        } else if (kept->term->genes == term.genes) {
            entry.source->count_removed("repeated id", 1);
        } else {
            throw InputError(
                fmt::format("the term \"{}\" stands at {} and, with other genes, at {}; remove or "
                            "rename one of them",
                            term.id, kept->place(), entry.place()));
        }
    };
    const auto renumbered = [&](std::size_t first, std::size_t last) {
        const std::span<const Entry> batch = entries.subspan(first, last - first);
        renumber(batch, numbers, merged.genes.size());
        return batch;
    };
    in_batches(entries.size(), 256, renumbered,
               [&](std::span<const Entry> batch) { std::ranges::for_each(batch, add); });
}

}  // namespace

GeneIndex RawTerms::add_gene(std::string_view gene, std::size_t line) {
    const std::size_t known = genes.size();
    const GeneIndex index(genes.add(gene));
    if (index == known && is_date(gene)) {
        dates.push_back(fmt::format("{} (line {})", gene, line));
    }
    return index;
}

void RawTerms::count_removed(std::string_view filter, std::size_t term_count, std::size_t row_count) {
    if (term_count + row_count == 0) {
        return;
    }
    auto count = std::ranges::find(filters, filter, &FilterCount::filter);
    if (count == filters.end()) {
        count = filters.insert(count, {collection, std::string(filter)});
    }
    count->terms += term_count;
    count->rows += row_count;
}

TermCollection merge_terms(std::vector<RawTerms> sources) {
    TermCollection merged;
    GeneNumbers numbers;
    std::vector<Entry> entries;
    side_by_side([&] { numbers = merge_genes(sources, merged.genes); },
                 [&] { entries = sorted_entries(sources); });
    for (std::size_t i = 0; i < sources.size(); ++i) {
        for (GeneAlias& alias : sources[i].aliases) {
            merged.aliases.push_back({std::move(alias.alias), numbers[i][alias.gene], alias.is_synonym});
        }
    }
    std::size_t memberships = 0;
    for (const Entry& entry : entries) {
        memberships += entry.term->genes.size();
    }
    merged.term_genes.reserve(memberships);
    merged.terms.reserve(entries.size());
    add_terms(entries, numbers, merged);
    assert(merged.term_genes.size() == merged.terms.size());
    for (RawTerms& source : sources) {
        if (!source.dates.empty()) {
            source.note("these genes are dates, which a spreadsheet makes of symbols: " +
                        quoted_list(source.dates));
        }
        merged.files.insert(merged.files.end(), source.files.begin(), source.files.end());
        merged.filters.insert(merged.filters.end(), source.filters.begin(), source.filters.end());
        merged.notes.insert(merged.notes.end(), source.notes.begin(), source.notes.end());
        merged.warnings.insert(merged.warnings.end(), source.warnings.begin(), source.warnings.end());
        for (const std::string& release : source.releases) {
            if (std::ranges::count(merged.releases, release) == 0) {
                merged.releases.push_back(release);
            }
        }
    }
    return merged;
}

}  // namespace termcover
