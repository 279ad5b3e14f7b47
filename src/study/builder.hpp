#pragma once

#include <memory>

#include "ids/gene_finder.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// Throws if the inputs that a study needs are missing, or exclude each other.
void check_inputs(const StudyFiles& files);

/// Reads the lists that `files` names into `start`, a study that has only its terms and the notes on them.
Study build_study(const StudyFiles& files, const Sources& tables, const GeneFinder& finder, Study start,
                  const Monitor& monitor);

/// A study of nothing yet but the collection.
Study empty_study(std::shared_ptr<const TermCollection> collection);

/// The loose keys of all that may be an id in the study's tables.
IdPool possible_ids(const StudyFiles& files, const Sources& tables);

/// Runs `read`, and completes the advice of its errors with the key of the input.
template <class Read>
auto under_key(std::string_view key, const Read& read) {
    try {
        return read();
    } catch (InputError& error) {
        error.place_under(key);
        throw;
    }
}

}  // namespace termcover
