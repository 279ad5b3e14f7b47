#include "values.hpp"

#include <cpp11.hpp>

namespace termcover::r {
namespace {

// R/arguments.R has made all text UTF-8. So the loops here use R's plain accessors, which are many times
// faster than cpp11's guarded ones.

Column column_of(std::string name, SEXP vector) {
    const R_xlen_t size = Rf_xlength(vector);
    if (TYPEOF(vector) == REALSXP) {
        const double* numbers = cpp11::safe[REAL_RO](vector);
        return Column::of_numbers(std::move(name), {numbers, numbers + size});
    }
    if (TYPEOF(vector) == STRSXP) {
        Column column(std::move(name), ColumnType::text);
        for (const SEXP text : std::span(cpp11::safe[STRING_PTR_RO](vector), size)) {
            text == NA_STRING ? column.add_missing() : column.add_text(CHAR(text));
        }
        return column;
    }
    Column column(std::move(name), TYPEOF(vector) == LGLSXP ? ColumnType::logical : ColumnType::integer);
    for (const int number : std::span(cpp11::safe[INTEGER_RO](vector), size)) {
        number == NA_INTEGER ? column.add_missing() : column.add_number(number);
    }
    return column;
}

std::string name_in(const cpp11::list& list, R_xlen_t item) {
    const SEXP names = Rf_getAttrib(list, R_NamesSymbol);
    return names == R_NilValue ? "" : CHAR(STRING_ELT(names, item));
}

Argument argument_of(std::string name, SEXP value) {
    if (value == R_NilValue) {
        return {std::move(name)};
    }
    if (TYPEOF(value) == EXTPTRSXP) {
        const LoadedTerms* terms = cpp11::external_pointer<LoadedTerms>(value).get();
        if (terms == nullptr) {
            throw InputError("loaded terms last only for one R session; call load_terms() again");
        }
        return {std::move(name), *terms};
    }
    if (TYPEOF(value) != VECSXP) {
        return {std::move(name), column_of("", value)};
    }
    const cpp11::list list(value);
    if (Rf_inherits(value, "data.frame") == FALSE) {
        return {std::move(name), arguments_of(list)};
    }
    Table table;
    for (R_xlen_t i = 0; i < list.size(); ++i) {
        table.columns.push_back(column_of(name_in(list, i), list[i]));
    }
    return {std::move(name), std::move(table)};
}

/// It may raise an R error, so it holds nothing that needs a destructor.
SEXP vector_of(const Column& column) {
    const ColumnType type = column.type();
    const SEXP vector = PROTECT(Rf_allocVector(type == ColumnType::text      ? STRSXP
                                               : type == ColumnType::number  ? REALSXP
                                               : type == ColumnType::integer ? INTSXP
                                                                             : LGLSXP,
                                               column.size()));
    for (std::size_t row = 0; row < column.size(); ++row) {
        const bool missing = column.is_missing(row);
        if (type == ColumnType::text) {
            const std::string_view text = column.text(row);
            SET_STRING_ELT(vector, row,
                           missing ? NA_STRING : Rf_mkCharLenCE(text.data(), text.size(), CE_UTF8));
        } else if (type == ColumnType::number) {
            REAL(vector)[row] = missing ? NA_REAL : column.number(row);
        } else {
            INTEGER(vector)[row] = missing ? NA_INTEGER : static_cast<int>(column.number(row));
        }
    }
    UNPROTECT(1);
    return vector;
}

}  // namespace

std::vector<Argument> arguments_of(const cpp11::list& list) {
    std::vector<Argument> arguments;
    for (R_xlen_t i = 0; i < list.size(); ++i) {
        arguments.push_back(argument_of(name_in(list, i), list[i]));
    }
    return arguments;
}

cpp11::sexp data_frame_of(const Table& table) {
    cpp11::writable::list frame(static_cast<R_xlen_t>(table.columns.size()));
    std::vector<std::string> names;
    for (const Column& column : table.columns) {
        const cpp11::sexp vector = cpp11::safe[vector_of](column);
        SET_VECTOR_ELT(frame, names.size(), vector);
        names.push_back(column.name());
    }
    frame.attr("names") = texts_of(names);
    frame.attr("class") = "data.frame";
    frame.attr("row.names") = {NA_INTEGER, -static_cast<int>(table.row_count())};
    return static_cast<SEXP>(frame);
}

cpp11::sexp texts_of(const std::vector<std::string>& texts) {
    const Column column = Column::of_texts("", texts);
    return cpp11::safe[vector_of](column);
}

}  // namespace termcover::r
