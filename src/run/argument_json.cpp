#include "run/argument_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/short_keys.hpp"

namespace termcover {
namespace {

using List = std::vector<Argument>;

std::string text_at(const Column& column, std::size_t row) {
    return column.type() == ColumnType::text ? std::string(column.text(row))
                                             : fmt::format("{}", column.number(row));
}

Json json_at(const Column& column, std::size_t row) {
    if (column.is_missing(row)) {
        return {};
    }
    switch (column.type()) {
        case ColumnType::text:
            return column.text(row);
        case ColumnType::logical:
            return column.number(row) != 0;
        case ColumnType::integer:
            return static_cast<std::int64_t>(column.number(row));
        default:
            return column.number(row);
    }
}

/// A vector of one is a single value, which a config takes for a list of one.
Json json_of(const Column& column) {
    Json values = Json::array();
    for (std::size_t row = 0; row < column.size(); ++row) {
        values.push_back(json_at(column, row));
    }
    return values.size() == 1 ? values[0] : values;
}

/// A single text is a path even if there is no such file, unless it stands for an experiment in a named list.
bool holds_paths(const Column& column, bool is_named) {
    if (column.type() != ColumnType::text || column.size() == 0) {
        return false;
    }
    std::error_code no_path;
    const std::filesystem::path first = column.text(0);
    return (column.size() == 1 && !is_named) || (exists(first, no_path) && !is_directory(first));
}

/// A row for each name of the list and each value of its vector.
Table long_table(const List& list, const std::string& name_column) {
    Table table{{Column(name_column, ColumnType::text), Column("gene", ColumnType::text)}};
    for (const Argument& item : list) {
        const auto& genes = std::get<Column>(item.value);
        for (std::size_t row = 0; row < genes.size(); ++row) {
            table.columns[0].add_text(item.name);
            genes.is_missing(row) ? table.columns[1].add_missing()
                                  : table.columns[1].add_text(text_at(genes, row));
        }
    }
    return table;
}

class Translator {
public:
    Translator(std::string key, NamedTables& tables) : key_(std::move(key)), tables_(tables) {}

    Json translate(Argument& argument) { return input(argument, key_, false); }

private:
    bool takes_ids() const {
        return key_ == "hits" || key_ == "backgrounds" || key_ == "observed" || key_ == "validated";
    }
    bool takes_named_items() const {
        return is_main_input(key_) || key_ == "backgrounds" || key_ == "tables" || key_ == "terms";
    }

    Json keep(const std::string& name, Table table) {
        if (!tables_.emplace(name, std::move(table)).second) {
            throw InputError(fmt::format(R"({} has the name "{}" twice; keep one)", key_, name));
        }
        return name;
    }

    /// A value with no special meaning.
    Json plain(Argument& argument, const std::string& name) {
        if (const auto* column = std::get_if<Column>(&argument.value)) {
            return json_of(*column);
        }
        if (auto* table = std::get_if<Table>(&argument.value)) {
            return keep(name, std::move(*table));
        }
        if (std::holds_alternative<LoadedTerms>(argument.value)) {
            throw InputError(name + " cannot take loaded terms; they can only be all of terms")
                .advise("terms");
        }
        auto* list = std::get_if<List>(&argument.value);
        if (list == nullptr) {
            return {};
        }
        Json json = is_named(*list) ? Json::object() : Json::array();
        for (Argument& item : *list) {
            if (json.is_array()) {
                json.push_back(input(item, fmt::format("{}[{}]", name, json.size() + 1), false));
            } else if (!std::holds_alternative<std::monostate>(item.value)) {
                json[item.name] =
                    item.name == "file" ? input(item, name, false) : plain(item, name + "." + item.name);
            }
        }
        return json;
    }

    /// A value in the place of a file.
    Json input(Argument& argument, const std::string& name, bool has_name) {
        if (auto* column = std::get_if<Column>(&argument.value);
            column != nullptr && takes_ids() && !holds_paths(*column, has_name)) {
            return keep(name, Table{{std::move(*column)}});
        }
        auto* list = std::get_if<List>(&argument.value);
        if (list == nullptr || !is_named(*list) || std::ranges::count(*list, "file", &Argument::name) > 0) {
            return plain(argument, name);
        }
        const std::map<std::string, std::string> name_columns{
            {"terms", "term"}, {"observed", "entity"}, {"ids", "id"}};
        const auto is_vector = [](const Argument& item) {
            return std::holds_alternative<Column>(item.value);
        };
        if (name_columns.contains(key_) && std::ranges::all_of(*list, is_vector)) {
            return keep(name, long_table(*list, name_columns.at(key_)));
        }
        return takes_named_items() ? named_inputs(*list) : plain(argument, name);
    }

    Json named_inputs(List& list) {
        Json inputs = Json::array();
        for (Argument& item : list) {
            // A data set of `rank` is called after its table.
            if (key_ == "tables") {
                inputs.push_back(input(item, item.name, true));
                continue;
            }
            Json source = input(item, fmt::format("{}[{}]", key_, item.name), true);
            source = source.is_object() ? source : Json{{"file", source}};
            source.emplace(key_ == "terms" ? "collection" : "name", item.name);
            inputs.push_back(std::move(source));
        }
        return inputs;
    }

    bool is_named(const List& list) const {
        const auto unnamed = std::ranges::count(list, "", &Argument::name);
        if (unnamed > 0 && unnamed < std::ssize(list)) {
            throw InputError(key_ + " has items with and without a name; name all or none").advise(key_);
        }
        return unnamed == 0 && !list.empty();
    }

    std::string key_;
    NamedTables& tables_;
};

}  // namespace

Json argument_json(Argument argument, const std::string& key, NamedTables& tables) {
    return Translator(key, tables).translate(argument);
}

}  // namespace termcover
