#include "termcover/ranking/load.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "ranking/ids.hpp"
#include "ranking/label_column.hpp"
#include "ranking/row_keys.hpp"
#include "ranking/validated.hpp"

namespace termcover {
namespace {

using Columns = std::vector<std::size_t>;

/// One table, and where it has each thing. A list is empty for what was not asked for.
struct Source {
    const TableReader& table;
    std::string name;
    Columns scores, label, id, validated, dataset, cluster, query;
};

/// The rows of one block, parsed on any thread.
struct Parsed {
    std::vector<std::uint8_t> labels;
    std::vector<std::vector<double>> scores;
    SetList<char> ids, clusters, queries;
    SetList<char> run_names;            ///< The data set of each run of rows that share one.
    std::vector<std::size_t> run_ends;  ///< The row after each run.
    LabelsSeen labels_seen;
    std::vector<ValidatedIds::Match> matches;
};

/// Numbers names in the order in which they come.
struct Numbering {
    absl::flat_hash_map<std::string, std::uint32_t> numbers;

    std::uint32_t operator()(std::string_view name) {
        return numbers.try_emplace(absl::string_view(name.data(), name.size()), numbers.size()).first->second;
    }
};

class Loader {
public:
    explicit Loader(const RankingFiles& files) : files_(files) {
        if (!files.validated.empty()) {
            validated_.emplace(files);
        }
    }

    void read(const std::filesystem::path& file, const std::string& name);
    RankingInput finish();

private:
    struct Growing {
        Dataset dataset;
        Numbering clusters, queries;
    };

    Parsed parse(const Source& source, RowBlock& block) const;
    void append(const Parsed& parsed);
    void make_room(const Source& source);

    const RankingFiles& files_;
    std::optional<ValidatedIds> validated_;
    LabelsSeen labels_seen_;
    std::map<std::string, Growing, std::less<>> datasets_;
    std::vector<InputFile> records_;
};

void Loader::read(const std::filesystem::path& file, const std::string& name) {
    std::vector<std::string> scores;
    for (const ScoreColumn& score : files_.scores) {
        scores.push_back(score.name);
    }
    std::vector<std::string> known{files_.label, files_.cluster, files_.query};
    for (const auto& names : {scores, files_.id, files_.dataset}) {
        known.insert(known.end(), names.begin(), names.end());
    }
    TableReader table(file, {.known_columns = known, .sheet = files_.sheet});
    const auto find = [&](const std::vector<std::string>& names, std::string_view key) {
        Columns columns;
        for (const std::string& column : names) {
            if (!column.empty()) {
                columns.push_back(table.column(column, key));
            }
        }
        return columns;
    };
    const Source source{.table = table,
                        .name = name,
                        .scores = find(scores, "scores"),
                        .label = find({files_.label}, "label"),
                        .id = find(files_.id, "id"),
                        .validated = validated_ ? find(validated_->columns(), "dataset") : Columns(),
                        .dataset = find(files_.dataset, "dataset"),
                        .cluster = find({files_.cluster}, "cluster"),
                        .query = find({files_.query}, "query")};
    if (source.dataset.empty() && !datasets_.contains(name)) {
        make_room(source);
    }
    bool has_rows = false;
    table.for_each_block([&](RowBlock& block) {
        return [&, parsed = std::make_shared<const Parsed>(parse(source, block))] {
            append(*parsed);
            has_rows = has_rows || !parsed->labels.empty();
        };
    });
    if (!has_rows) {
        throw InputError(file, "has no rows below its header");
    }
    records_.push_back(table.record());
}

/// Guesses a data set's size from its file's. Growing step by step would touch twice the memory.
void Loader::make_room(const Source& source) {
    double row_bytes = 1;
    double id_bytes = 0;
    for (const Row& row : source.table.sample()) {
        for (const std::string_view cell : row.cells) {
            row_bytes += cell.size() + 1;
        }
        for (const std::size_t column : source.id) {
            id_bytes += row[column].size() + 1;
        }
    }
    std::error_code no_size;
    const auto file_bytes = std::filesystem::file_size(source.table.file(), no_size);
    const double samples = no_size ? 0 : 1.05 * file_bytes / row_bytes;
    const auto rows = static_cast<std::size_t>(samples * source.table.sample().size());
    Dataset& dataset = datasets_[source.name].dataset;
    dataset.ids.reserve(static_cast<std::size_t>(samples * id_bytes));
    dataset.scores.resize(source.scores.size());
    for (std::vector<double>& scores : dataset.scores) {
        scores.reserve(rows);
    }
}

Parsed Loader::parse(const Source& source, RowBlock& block) const {
    const TableReader& table = source.table;
    Parsed parsed;
    parsed.scores.resize(source.scores.size());
    std::string buffer;
    while (const Row* row = block.next()) {
        for (std::size_t score = 0; score < source.scores.size(); ++score) {
            parsed.scores[score].push_back(table.number(*row, source.scores[score]).value_or(no_value));
            if (std::isinf(parsed.scores[score].back())) {
                throw table.error(*row, fmt::format(R"(the score in column "{}" is infinite; write a finite )"
                                                    "number, or NA for a failure",
                                                    table.column_name(source.scores[score])));
            }
        }
        const auto keep = [&](const Columns& columns, SetList<char>& keys) {
            if (!columns.empty()) {
                keys.push_back(key_of(table, *row, columns, true, buffer));
            }
        };
        keep(source.id, parsed.ids);
        keep(source.cluster, parsed.clusters);
        keep(source.query, parsed.queries);
        const bool positive =
            validated_ ? validated_->find(source.name, key_of(table, *row, source.validated, false, buffer),
                                          parsed.matches)
                       : read_label(table, *row, source.label.front(), files_.positive, parsed.labels_seen);
        parsed.labels.push_back(positive ? 1 : 0);

        const std::string_view dataset =
            source.dataset.empty() ? source.name : key_of(table, *row, source.dataset, false, buffer);
        if (parsed.run_ends.empty() ||
            (!source.dataset.empty() && id_at(parsed.run_names, parsed.run_ends.size() - 1) != dataset)) {
            parsed.run_names.push_back(dataset);
            parsed.run_ends.emplace_back();
        }
        parsed.run_ends.back() = parsed.labels.size();
    }
    return parsed;
}

void Loader::append(const Parsed& parsed) {
    for (std::size_t run = 0, begin = 0; run < parsed.run_ends.size(); begin = parsed.run_ends[run++]) {
        const std::size_t end = parsed.run_ends[run];
        const std::string_view name = id_at(parsed.run_names, run);
        const auto known = datasets_.find(name);
        Growing& growing = known != datasets_.end() ? known->second : datasets_[std::string(name)];
        Dataset& dataset = growing.dataset;
        const auto extend = [&](auto& whole, const auto& part) {
            whole.insert(whole.end(), part.begin() + begin, part.begin() + end);
        };
        extend(dataset.labels, parsed.labels);
        dataset.scores.resize(parsed.scores.size());
        for (std::size_t score = 0; score < parsed.scores.size(); ++score) {
            extend(dataset.scores[score], parsed.scores[score]);
        }
        for (std::size_t row = begin; row < std::min(end, parsed.ids.size()); ++row) {
            dataset.ids.push_back(parsed.ids[row]);
        }
        for (std::size_t row = begin; row < std::min(end, parsed.clusters.size()); ++row) {
            dataset.clusters.push_back(growing.clusters(id_at(parsed.clusters, row)));
        }
        for (std::size_t row = begin; row < std::min(end, parsed.queries.size()); ++row) {
            dataset.queries.push_back(growing.queries(id_at(parsed.queries, row)));
            if (dataset.queries.back() == dataset.query_names.size()) {
                dataset.query_names.emplace_back(id_at(parsed.queries, row));
            }
        }
    }
    labels_seen_.add(parsed.labels_seen);
    if (validated_) {
        validated_->note(parsed.matches);
    }
}

RankingInput Loader::finish() {
    RankingInput input{.files = records_};
    if (!files_.positive.empty()) {
        labels_seen_.check(files_.label, files_.positive);
    }
    if (validated_) {
        input.unmatched = validated_->unmatched();
        input.files.push_back(validated_->record());
    }
    for (auto& [name, growing] : datasets_) {
        growing.dataset.name = name;
        input.datasets.push_back(std::move(growing.dataset));
    }
    return input;
}

void check_request(const RankingFiles& files) {
    const auto require = [](bool holds, const char* message) {
        if (!holds) {
            throw InputError(message);
        }
    };
    require(!files.tables.empty(), "there is no table to read: name at least one");
    require(files.label.empty() != files.validated.empty(),
            "say which rows are positives, with either --label COLUMN or --validated FILE");
    require(files.positive.empty() || !files.label.empty(), "--positive is a value of the --label column");
    require(files.validated.empty() || !files.id.empty(), "--validated lists ids, so it needs --id COLUMN");
    const auto named = [](const ScoreColumn& score) { return !score.name.empty(); };
    require(std::all_of(files.scores.begin(), files.scores.end(), named), "a score has no column");
    for (auto table = files.tables.begin(); table != files.tables.end(); ++table) {
        std::error_code ignored;
        if (std::any_of(files.tables.begin(), table, [&](const auto& other) {
                return std::filesystem::equivalent(*table, other, ignored);
            })) {
            throw InputError(*table, "is given twice; name each table once");
        }
    }
}

}  // namespace

RankingInput load_rankings(const RankingFiles& files) {
    check_request(files);
    std::map<std::string, std::size_t> stems;
    for (const auto& table : files.tables) {
        ++stems[stem_of(table)];
    }
    Loader loader(files);
    for (const auto& table : files.tables) {
        const std::string own_name = stems[stem_of(table)] == 1 ? stem_of(table) : table.generic_string();
        loader.read(table, files.join ? "all" : own_name);
    }
    return loader.finish();
}

}  // namespace termcover
