#pragma once

#include <algorithm>
#include <cassert>
#include <string>
#include <utility>

#include "page/views.hpp"
#include "text/json_writer.hpp"

namespace termcover {

/// The JSON that the page's scripts read; assets/cover_data.js names its parts.
std::string page_data(const Findings& findings, const Views& views);

// Its parts, each of which adds keys to one object.

/// The entities, the experiments and the ids that were dropped.
void write_study(JsonWriter& json, const Findings& findings);
/// Each term with its fate and its tests.
void write_terms(JsonWriter& json, const Findings& findings, const Views& views);

template <class Items>
void write_list(JsonWriter& json, const Items& items) {
    json.array(items, [&](const auto& item) { json.value(item); });
}

/// Writes an ascending set as the differences between its elements, which have fewer digits.
template <class Set>
void write_steps(JsonWriter& json, const Set& set) {
    assert(std::ranges::is_sorted(set));
    std::size_t last = 0;
    json.array(set, [&](std::size_t element) { json.value(element - std::exchange(last, element)); });
}

}  // namespace termcover
