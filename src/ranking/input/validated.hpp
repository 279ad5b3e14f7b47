#pragma once

#include <absl/container/flat_hash_map.h>

#include <string>
#include <vector>

#include "termcover/ranking/load.hpp"

namespace termcover {

/// The ids, or id pairs, of the positives, from a file of their own.
class ValidatedIds {
public:
    ValidatedIds(const RankingFiles& files, const Sources& sources);

    /// The columns of the tables that the file's columns stand for: the id's, then any of the data set's.
    const std::vector<std::string>& columns() const { return columns_; }
    const InputFile& record() const { return record_; }

    /// An entry that a table's key equals, or differs from only in letter case.
    struct Match {
        std::size_t entry;
        std::string other_spelling;  ///< Empty if they are equal.
    };

    /// Whether `key` is listed, in `table` if the file names tables. Many threads may ask at once.
    bool find(std::string_view table, std::string_view key, std::vector<Match>& matches) const;
    void note(const std::vector<Match>& matches);

    /// The ids that no row had. It is an InputError if none was found, or if one differs only in letter case.
    std::vector<std::string> unmatched() const;

private:
    struct Entry {
        std::string key;
        std::size_t line = 0;
        bool found = false;
        std::string other_spelling;
    };

    std::vector<std::string> columns_;
    bool names_tables_ = false;  ///< The file says in which table each id is a positive.
    InputFile record_;
    std::vector<Entry> entries_;
    absl::flat_hash_map<std::string, std::vector<std::size_t>> by_lower_case_;
};

}  // namespace termcover
