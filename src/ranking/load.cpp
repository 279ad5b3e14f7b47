#include "termcover/ranking/load.hpp"

#include <algorithm>
#include <map>

#include "core/id_pool.hpp"
#include "ranking/ids.hpp"
#include "ranking/parsed_rows.hpp"

namespace termcover {
namespace {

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
        IdPool clusters, queries;
    };

    void append(const ParsedRows& parsed);
    void make_room(const RankingTable& source);

    const RankingFiles& files_;
    std::optional<ValidatedIds> validated_;
    LabelsSeen labels_seen_;
    std::map<std::string, Growing> datasets_;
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
    const RankingTable source{.table = table,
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
        const auto parsed = std::make_shared<const ParsedRows>(
            parse_rows(source, block, files_.positive, validated_ ? &*validated_ : nullptr));
        return [&, parsed] {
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
void Loader::make_room(const RankingTable& source) {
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

void Loader::append(const ParsedRows& parsed) {
    std::size_t begin = 0;
    std::size_t id = 0;
    for (const ParsedRows::Run& run : parsed.runs) {
        const std::size_t end = run.rows_end;
        Growing& growing = datasets_[run.dataset];
        Dataset& dataset = growing.dataset;
        const auto extend = [&](auto& whole, const auto& part) {
            if (!part.empty()) {
                whole.insert(whole.end(), part.begin() + begin, part.begin() + end);
            }
        };
        extend(dataset.labels, parsed.labels);
        extend(dataset.repeats_id, parsed.repeats_id);
        dataset.scores.resize(parsed.scores.size());
        for (std::size_t score = 0; score < parsed.scores.size(); ++score) {
            extend(dataset.scores[score], parsed.scores[score]);
        }
        for (; id < run.ids_end; ++id) {
            dataset.ids.push_back(parsed.ids[id]);
        }
        for (std::size_t row = begin; row < std::min(end, parsed.clusters.size()); ++row) {
            dataset.clusters.push_back(growing.clusters.add(id_at(parsed.clusters, row)));
        }
        for (std::size_t row = begin; row < std::min(end, parsed.queries.size()); ++row) {
            dataset.queries.push_back(growing.queries.add(id_at(parsed.queries, row)));
            if (dataset.queries.back() == dataset.query_names.size()) {
                dataset.query_names.emplace_back(id_at(parsed.queries, row));
            }
        }
        begin = end;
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
