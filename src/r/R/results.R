# A result looks like a list of data frames. Each is made when it is first asked for, and then kept.
as_result <- function(handle) {
  structure(list(handle = handle, tables = new.env(parent = emptyenv())), class = "termcover_result")
}

handle_of <- function(result) {
  if (!inherits(result, "termcover_result")) {
    stop_input("`result` must come from run(), enrich(), rank() or load_result()")
  }
  .subset2(result, "handle")
}

names.termcover_result <- function(x) {
  .Call(c_table_names, handle_of(x))
}

length.termcover_result <- function(x) {
  length(names(x))
}

`[[.termcover_result` <- function(x, i, ...) {
  name <- if (is.numeric(i)) names(x)[[i]] else i
  if (name == "methods") {
    return(.Call(c_methods, handle_of(x)))
  }
  tables <- .subset2(x, "tables")
  if (is.null(tables[[name]])) {
    tables[[name]] <- .Call(c_table, handle_of(x), name)
  }
  tables[[name]]
}

`$.termcover_result` <- function(x, name) {
  x[[name]]
}

as.list.termcover_result <- function(x, ...) {
  sapply(names(x), function(name) x[[name]], simplify = FALSE)
}

.DollarNames.termcover_result <- function(x, pattern = "") { # nolint: object_name_linter.
  grep(pattern, names(x), value = TRUE)
}

print.termcover_result <- function(x, ...) {
  cat(.Call(c_summary, handle_of(x)))
  invisible(x)
}

with_size <- function(result, size) {
  as_result(.Call(c_with_size, handle_of(result), as_count(size, "size")))
}

with_cover <- function(result, number) {
  as_result(.Call(c_with_cover, handle_of(result), as_count(number, "number")))
}

as_count <- function(value, name) {
  if (!is.numeric(value) || !isTRUE(value >= 0 & value <= .Machine$integer.max & value == round(value))) {
    stop_input(sprintf("`%s` must be one whole number", name))
  }
  as.integer(value)
}

restyled <- function(result, ...) {
  if (...length() == 0) result else as_result(.Call(c_with_style, handle_of(result), as_plain(list(...))))
}

save_result <- function(result, folder, ...) {
  .Call(c_save_result, handle_of(restyled(result, ...)), path.expand(folder))
  invisible(folder)
}

load_result <- function(folder) {
  as_result(.Call(c_load_result, path.expand(folder)))
}
