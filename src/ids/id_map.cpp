#include "ids/id_map.hpp"

#include <algorithm>

namespace termcover {
namespace {

/// A text that leads to more genes, such as "protein_coding", is a category and not an id.
constexpr std::size_t most_genes = 64;

std::uint64_t key_of(std::string_view id) {
    return TextHash()(loose_key(id));
}

std::uint32_t spelling_of(std::string_view id) {
    return static_cast<std::uint32_t>(TextHash()(bare_id(id)));
}

}  // namespace

void IdMap::add(std::string_view id, std::size_t kind, std::optional<GeneIndex> gene, bool recased) {
    std::uint32_t& first = first_entries_.try_emplace(key_of(id), none).first->second;
    const Entry entry{first,
                      spelling_of(id),
                      gene ? static_cast<std::uint32_t>(*gene) : none,
                      static_cast<std::uint16_t>(kind),
                      casing_of(id),
                      recased};
    std::size_t count = 0;
    for (std::uint32_t at = entry.next; at != none; at = entries_[at].next) {
        const Entry& other = entries_[at];
        const bool is_repeat = other.gene == entry.gene && other.spelling == entry.spelling &&
                               kinds[other.kind].is_alias == kinds[kind].is_alias;
        if (is_repeat || ++count > most_genes) {
            return;
        }
    }
    first = entries_.size();
    entries_.push_back(entry);
    if (const std::string_view organism = ensembl_organism(id);
        gene && !organism.empty() && !ensembl_organisms.contains(organism)) {
        ensembl_organisms.emplace(organism);
    }
}

void IdMap::forget_recased() {
    for (Entry& entry : entries_) {
        entry.gene = entry.recased ? none : entry.gene;
    }
}

std::optional<IdMap::Answer> IdMap::find(std::string_view id, bool among_aliases) const {
    const auto first = first_entries_.find(key_of(id));
    std::vector<const Entry*> found;
    for (std::uint32_t at = first != first_entries_.end() ? first->second : none; at != none;
         at = entries_[at].next) {
        if (kinds[entries_[at].kind].is_alias == among_aliases) {
            found.push_back(&entries_[at]);
        }
    }
    if (found.empty()) {
        return std::nullopt;
    }
    const std::uint32_t spelling = spelling_of(id);
    const bool as_spelled = std::any_of(found.begin(), found.end(),
                                        [&](const Entry* entry) { return entry->spelling == spelling; });
    Answer answer{.as_spelled = as_spelled};
    bool has_unannotated = false;
    for (const Entry* entry : found) {
        if (as_spelled && entry->spelling != spelling) {
            continue;
        }
        if (entry->gene == none) {
            has_unannotated = true;
        } else if (std::count(answer.genes.begin(), answer.genes.end(), GeneIndex(entry->gene)) == 0) {
            answer.genes.emplace_back(entry->gene);
            answer.kind = &kinds[entry->kind];
            answer.of_other_species = entry->recased || are_of_two_species(casing_of(id), entry->casing);
        }
    }
    // An accession may stand for several genes, but a name that is only guessed at must lead to one.
    const bool is_guess = among_aliases || !as_spelled;
    if (!answer.genes.empty() &&
        (found.size() > most_genes || (is_guess && (answer.genes.size() > 1 || has_unannotated)))) {
        return Answer{.ambiguous = true};
    }
    std::sort(answer.genes.begin(), answer.genes.end());
    return answer;
}

}  // namespace termcover
