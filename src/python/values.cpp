#include "python/values.hpp"

#include <algorithm>
#include <array>

namespace termcover::python {
namespace {

namespace py = pybind11;

/// In the order of ColumnType.
constexpr std::array<std::string_view, 4> type_names{"text", "number", "integer", "logical"};

Column to_column(const py::tuple& parts) {
    auto name = parts[0].cast<std::string>();
    const auto type = static_cast<ColumnType>(std::ranges::find(type_names, parts[1].cast<std::string>()) -
                                              type_names.begin());
    if (type != ColumnType::text) {
        const auto bytes = parts[2].cast<std::string_view>();
        std::vector<double> numbers(bytes.size() / sizeof(double));
        std::ranges::copy(bytes, reinterpret_cast<char*>(numbers.data()));
        return Column::of_numbers(std::move(name), std::move(numbers), type);
    }
    Column column(std::move(name), type);
    for (const py::handle cell : parts[2].cast<py::list>()) {
        Py_ssize_t size = 0;
        if (cell.is_none()) {
            column.add_missing();
        } else if (const char* text = PyUnicode_AsUTF8AndSize(cell.ptr(), &size)) {
            column.add_text({text, static_cast<std::size_t>(size)});
        } else {
            throw py::error_already_set();
        }
    }
    return column;
}

decltype(Argument::value) to_value(const py::object& value) {
    if (value.is_none()) {
        return {};
    }
    if (py::isinstance<LoadedTerms>(value)) {
        return value.cast<LoadedTerms>();
    }
    const auto [kind, content] = value.cast<std::pair<std::string, py::object>>();
    if (kind == "vector") {
        return to_column(content);
    }
    if (kind == "list") {
        return to_arguments(content);
    }
    Table table;
    for (const py::handle column : content) {
        table.columns.push_back(to_column(column.cast<py::tuple>()));
    }
    return table;
}

py::object data_of(const Column& column) {
    if (column.type() != ColumnType::text) {
        return py::bytearray(reinterpret_cast<const char*>(column.numbers().data()),
                             column.numbers().size_bytes());
    }
    py::list cells(column.size());
    for (std::size_t row = 0; row < column.size(); ++row) {
        cells[row] = column.is_missing(row) ? py::object(py::none()) : to_text(column.text(row));
    }
    return cells;
}

}  // namespace

std::vector<Argument> to_arguments(const py::list& pairs) {
    std::vector<Argument> arguments;
    for (const py::handle pair : pairs) {
        const auto [name, value] = pair.cast<std::pair<std::string, py::object>>();
        arguments.push_back({name, to_value(value)});
    }
    return arguments;
}

py::list to_columns(const Table& table) {
    py::list columns;
    for (const Column& column : table.columns) {
        columns.append(py::make_tuple(column.name(), type_names.at(static_cast<std::size_t>(column.type())),
                                      data_of(column)));
    }
    return columns;
}

py::str to_text(std::string_view text) {
    return py::reinterpret_steal<py::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

}  // namespace termcover::python
