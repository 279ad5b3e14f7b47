#pragma once

#include <cpp11/sexp.hpp>
#include <variant>

#include <R_ext/Rdynload.h>

#include "termcover/run/run.hpp"

// How R holds a result.

namespace termcover::r {

using Result = std::variant<CoverResult, RankingResult>;

/// An R value that owns the result. Unlike a bare external pointer, it survives saveRDS(), a saved workspace
/// and knitr's cache: it is an ALTREP vector, which stores the result whenever R serialises it.
cpp11::sexp handle_of(Result result);

const Result& result_of(SEXP handle);

void register_handles(DllInfo* library);

}  // namespace termcover::r
