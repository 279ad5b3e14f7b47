figure_names <- function(result) {
  .Call(c_figure_names, handle_of(result))
}

figure <- function(result, name = figure_names(result)[1], ...) {
  structure(.Call(c_figure, handle_of(restyled(result, ...)), name), class = "termcover_figure")
}

print.termcover_figure <- function(x, ...) {
  cat("An SVG figure. R Markdown and Jupyter show it, and writeLines() saves it.\n")
  invisible(x)
}

# nolint start: object_name_linter, object_length_linter. These are methods of packages that are not imported.

repr_html.termcover_figure <- function(obj, ...) {
  sub("^<\\?xml[^>]*>\\s*", "", unclass(obj))
}

repr_html.termcover_result <- function(obj, ...) {
  summary <- .Call(c_summary, handle_of(obj))
  escaped <- gsub("<", "&lt;", gsub("&", "&amp;", summary, fixed = TRUE), fixed = TRUE)
  picture <- if (length(figure_names(obj)) > 0) repr_html.termcover_figure(figure(obj))
  paste0("<pre>", escaped, "</pre>\n", picture)
}

knit_print.termcover_figure <- function(x, ...) {
  if (knitr::is_html_output()) raw_html(repr_html.termcover_figure(x)) else print(x)
}

knit_print.termcover_result <- function(x, ...) {
  if (knitr::is_html_output()) {
    return(raw_html(repr_html.termcover_result(x)))
  }
  # PDF and Word documents cannot hold SVG.
  print(x)
  if ("cover" %in% names(x) && requireNamespace("ggplot2", quietly = TRUE)) {
    print(dot_plot(x))
  }
  invisible(x)
}

# nolint end

# Pandoc would read the names of terms as Markdown, unless they stand in a raw block.
raw_html <- function(html) {
  knitr::asis_output(knitr::raw_html(html))
}
