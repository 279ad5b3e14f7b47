#pragma once

#include <span>
#include <string>
#include <string_view>

#include "termcover/study/study.hpp"

namespace termcover {

/// Joins lists of entities or terms into the text of a cell. Each text is valid until the next call.
class ListCells {
public:
    explicit ListCells(const Study& study) : study_(study) {}

    std::string_view ids(std::span<const EntityIndex> entities);
    /// For an entity that merges several of the user's ids, it gives those that were hits in the experiment.
    std::string_view hit_ids(std::span<const EntityIndex> hits, ExperimentIndex experiment);
    std::string_view genes(std::span<const EntityIndex> entities, char separator = ',');

    /// `part` is the id or the name.
    std::string_view terms(std::span<const TermIndex> terms, std::string Term::*part);
    /// The same for the first five, where another table has them all.
    std::string_view first_terms(std::span<const TermIndex> all, std::string Term::*part) {
        return terms(all.first(std::min<std::size_t>(all.size(), 5)), part);
    }

private:
    template <class Item, class Name>
    std::string_view join(std::span<const Item> items, Name name, std::string_view separator);

    const Study& study_;
    std::string buffer_;
};

}  // namespace termcover
