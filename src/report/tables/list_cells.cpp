#include "report/tables/list_cells.hpp"

namespace termcover {

template <class Item, class Name>
std::string_view ListCells::join(std::span<const Item> items, Name name, std::string_view separator) {
    std::size_t length = 0;
    for (const Item item : items) {
        const std::string& text = name(item);
        if (const std::size_t needed = length + text.size() + separator.size(); needed > buffer_.size()) {
            buffer_.resize(2 * needed);
        }
        length += text.copy(&buffer_[length], text.size());
        length += separator.copy(&buffer_[length], separator.size());
    }
    return {buffer_.data(), items.empty() ? 0 : length - separator.size()};
}

std::string_view ListCells::ids(std::span<const EntityIndex> entities) {
    return join(
        entities, [&](EntityIndex entity) -> const std::string& { return study_.entities[entity]; }, ",");
}

std::string_view ListCells::hit_ids(std::span<const EntityIndex> hits, ExperimentIndex experiment) {
    if (study_.experiments[experiment].hit_ids.empty()) {
        return ids(hits);
    }
    return join(
        hits, [&](EntityIndex hit) -> const std::string& { return study_.hit_id(hit, experiment); }, ",");
}

std::string_view ListCells::genes(std::span<const EntityIndex> entities, char separator) {
    return join(entities,
                [&](EntityIndex entity) -> const std::string& { return study_.entity_labels[entity]; },
                {&separator, 1});
}

std::string_view ListCells::terms(std::span<const TermIndex> terms, std::string Term::*part) {
    return join(
        terms, [&](TermIndex term) -> const std::string& { return study_.term(term).*part; }, " | ");
}

}  // namespace termcover
