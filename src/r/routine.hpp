#pragma once

#include <cpp11.hpp>
#include <cpp11/declarations.hpp>

#include "termcover/run/arguments.hpp"
#include "values.hpp"

namespace termcover::r {

/// Makes a function safe for R to call: no exception leaves it, and bad input becomes a classed condition.
template <auto Function>
struct Routine;

template <class... Values, cpp11::sexp (*Function)(Values...)>
struct Routine<Function> {
    static SEXP call(Values... values) {
        BEGIN_CPP11
        try {
            return Function(values...);
        } catch (const InputError& error) {
            return cpp11::package("termcover")["stop_input"](
                texts_of({with_argument_advice(error, Language::r)}), texts_of({error.source()}),
                static_cast<int>(error.line()), texts_of({error.key()}));
        }
        END_CPP11
    }

    static R_CallMethodDef named(const char* name) {
        return {name, reinterpret_cast<DL_FUNC>(reinterpret_cast<void (*)()>(&call)), sizeof...(Values)};
    }
};

}  // namespace termcover::r
