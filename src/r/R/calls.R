run <- function(hits = NULL, terms = NULL, ..., progress = interactive()) {
  arguments <- study_arguments(hits = hits, terms = terms, ...)
  as_result(watched(c_run, arguments, progress))
}

enrich <- function(hits = NULL, terms = NULL, ..., progress = interactive()) {
  arguments <- study_arguments(hits = hits, terms = terms, ...)
  as_result(watched(c_enrich, arguments, progress))
}

score <- function(cover, ..., progress = interactive()) {
  if (is.data.frame(cover)) {
    cover <- cover[["term"]]
  } else if (is.numeric(cover) && !is.null(names(cover))) {
    cover <- paste0(names(cover), "=", cover)
  }
  cover <- enc2utf8(as.character(cover))
  watched(c_score, list(cover, study_arguments(...)), progress)
}

rank <- function(x, ..., progress = interactive()) {
  # Attaching the package hides base R's rank(), so calls that are meant for it go on to it.
  if (!missing(x) && all(...names() %in% c("", NA, "na.last", "ties.method")) && !is.data.frame(x)) {
    return(base::rank(x, ...))
  }
  arguments <- c(if (!missing(x)) list(tables = x), list(...))
  as_result(watched(c_rank, as_plain(arguments), progress))
}

load_terms <- function(terms, ..., progress = interactive()) {
  loaded <- watched(c_load_terms, study_arguments(terms = terms, ...), progress)
  structure(loaded, class = "termcover_terms")
}

print.termcover_terms <- function(x, ...) {
  cat(sprintf("%d terms over %d genes\n", x$term_count, x$gene_count))
  invisible(x)
}

# Makes a call that can take long, and raises its warnings once it is done.
watched <- function(routine, arguments, progress) {
  started <- Sys.time()
  shown <- FALSE
  show <- function(stage, done) {
    if (isTRUE(progress) && difftime(Sys.time(), started, units = "secs") > 0.5) {
      shown <<- TRUE
      message(sprintf("\r%-16s %3.0f%%", stage, 100 * done), appendLF = FALSE)
    }
  }
  on.exit(if (shown) message("\r", strrep(" ", 24), "\r", appendLF = FALSE))
  outcome <- .Call(routine, arguments, if (is.function(progress)) progress else show)
  for (text in outcome$warnings) {
    warning(warningCondition(text, class = "termcover_warning"))
  }
  outcome$value
}

# The compiled code calls this for bad input.
stop_input <- function(message, source = "", line = 0L, key = "") {
  stop(errorCondition(message, source = source, line = line, key = key, class = "termcover_input_error"))
}

need_package <- function(name, purpose) {
  if (!requireNamespace(name, quietly = TRUE)) {
    stop("install the package ", name, " ", purpose, call. = FALSE)
  }
}
