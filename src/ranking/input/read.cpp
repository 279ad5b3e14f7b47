#include "termcover/ranking/load.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/id_pool.hpp"
#include "ranking/ids.hpp"
#include "ranking/input/parsed_rows.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

class Loader {
public:
    Loader(const RankingFiles& files, const Sources& sources) : files_(files), sources_(sources) {
        for (const auto& table : files.tables) {
            ++stems_[stem_of(table)];
        }
        if (!files.validated.empty()) {
            validated_.emplace(files, sources);
        }
    }

    void read(const std::string& file);
    RankingInput finish();

private:
    struct Growing {
        Dataset dataset;
        IdPool clusters, queries;
    };

    void append(const ParsedRows& parsed);
    void make_room(const RankingTable& source);
    void record(const TableReader& table);

    const RankingFiles& files_;
    const Sources& sources_;
    std::map<std::string, std::size_t> stems_;
    std::optional<ValidatedIds> validated_;
    LabelsSeen labels_seen_;
    std::map<std::string, Growing> datasets_;
    RankingInput input_;
};

void Loader::read(const std::string& file) {
    std::vector<std::string> scores;
    for (const ScoreColumn& score : files_.scores) {
        scores.push_back(score.name);
    }
    std::vector<std::string> known{files_.label, files_.cluster, files_.query};
    for (const auto& names : {scores, files_.id, files_.dataset}) {
        known.insert(known.end(), names.begin(), names.end());
    }
    TableReader table = sources_.open(file, {.known_columns = known, .sheet = files_.sheet});
    const std::string name = files_.join ? "all" : stems_[stem_of(file)] == 1 ? table.stem() : file;
    const auto find = [&](const std::vector<std::string>& names, std::string_view key) {
        ColumnList columns;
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
                              .validated = validated_ ? find(validated_->columns(), "dataset") : ColumnList(),
                              .dataset = find(files_.dataset, "dataset"),
                              .cluster = find({files_.cluster}, "cluster"),
                              .query = find({files_.query}, "query")};
    if (source.dataset.empty() && !datasets_.contains(name)) {
        make_room(source);
    }
    for (const std::size_t score : source.scores) {
        const auto is_key = [&](const ColumnList& list) { return std::ranges::count(list, score) > 0; };
        if (std::ranges::none_of(
                std::array{source.label, source.id, source.dataset, source.cluster, source.query}, is_key)) {
            table.skip_text(score);
        }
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
    record(table);
}

void Loader::record(const TableReader& table) {
    const InputFile record = table.record();
    for (const InputFile& earlier : input_.files) {
        if (earlier.checksum == record.checksum && (files_.join || !files_.dataset.empty())) {
            throw InputError(record.path, "has the same rows as " + earlier.path + "; name each table once");
        }
    }
    input_.files.push_back(record);
    for (const std::string& note : table.notes()) {
        input_.notes.push_back(note);
    }
}

/// Growing step by step would touch twice the memory.
void Loader::make_room(const RankingTable& source) {
    std::size_t id_bytes = 0;
    for (const Row& row : source.table.sample()) {
        for (const std::size_t column : source.id) {
            id_bytes += row[column].size() + 1;
        }
    }
    const std::size_t rows = source.table.expected_rows();
    Dataset& dataset = datasets_[source.name].dataset;
    dataset.ids.reserve(rows * id_bytes / std::max<std::size_t>(source.table.sample().size(), 1));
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
    RankingInput input = std::move(input_);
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
    const auto require = [](bool holds, const char* message, const char* key) {
        if (!holds) {
            throw InputError(message).advise(key);
        }
    };
    require(!files.tables.empty(), "there is no table to read: name at least one", "tables");
    require(files.label.empty() != files.validated.empty(),
            R"(say which rows are positives, with either a "label" column or a "validated" list)", "label");
    require(files.positive.empty() || !files.label.empty(), R"("positive" is a value of the "label" column)",
            "label");
    require(files.validated.empty() || !files.id.empty(),
            R"("validated" lists ids, so it needs an "id" column)", "id");
    const auto named = [](const ScoreColumn& score) { return !score.name.empty(); };
    require(std::all_of(files.scores.begin(), files.scores.end(), named), "a score has no column", "scores");
    std::set<std::filesystem::path> tables;
    for (const auto& table : files.tables) {
        if (!tables.insert(table.lexically_normal()).second) {
            throw InputError(table, "is given twice; name each table once");
        }
    }
}

}  // namespace

RankingInput read_rankings(const RankingFiles& files, const Sources& sources) {
    check_request(files);
    Loader loader(files, sources);
    for (const auto& table : files.tables) {
        try {
            loader.read(table);
        } catch (const InputError& error) {
            // A ranking has one "sheet" for all of its tables.
            throw error.key() == ".sheet"
                ? InputError(error.source(), error.reason()).advise("sheet", error.advice().front().value)
                : error;
        }
    }
    return loader.finish();
}

}  // namespace termcover
