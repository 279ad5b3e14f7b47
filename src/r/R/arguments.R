# The arguments of a study, with Bioconductor's objects unpacked, in the plain form that the compiled code reads.
study_arguments <- function(...) {
  arguments <- Filter(Negate(is.null), list(...))
  if (is_enrichment_result(arguments[["hits"]])) {
    names(arguments)[names(arguments) == "hits"] <- "scores"
  }
  arguments <- unpack_org_dbs(unpack_cluster_profiler(arguments))
  if (!is.null(arguments[["ranks"]])) {
    arguments[["ranks"]] <- as_rank_tables(arguments[["ranks"]])
  }
  as_plain(arguments)
}

# fgsea and clusterProfiler take a ranked list as a named vector of statistics.
as_rank_tables <- function(ranks) {
  if (is.numeric(ranks) && length(dim(ranks)) < 2) {
    if (is.null(names(ranks))) {
      stop_input("the statistics in `ranks` have no names; name each after its gene", key = "ranks")
    }
    data.frame(id = names(ranks), statistic = as.numeric(ranks))
  } else if (is.list(ranks) && !is.object(ranks)) {
    is_setting <- "file" %in% names(ranks) & names(ranks) != "file"
    inputs <- if (is.null(names(ranks))) TRUE else !is_setting
    ranks[inputs] <- lapply(ranks[inputs], as_rank_tables)
    ranks
  } else {
    ranks
  }
}

as_plain <- function(value) {
  if (is.null(value)) {
    NULL
  } else if (inherits(value, "termcover_terms")) {
    value$pointer
  } else if (length(dim(value)) == 2) {
    as_plain_table(value)
  } else if (is.list(value)) {
    items <- lapply(value, as_plain)
    if (!is.null(names(items))) {
      names(items) <- enc2utf8(names(items))
    }
    items
  } else if (is.atomic(value)) {
    as_plain_vector(value)
  } else if (is_org_db(value)) {
    stop_input("give an OrgDb as `terms` or as `ids`")
  } else {
    stop_input(sprintf("termcover cannot read a %s; give a data frame, a vector, a list or a path", class(value)[1]))
  }
}

as_plain_vector <- function(values) {
  if (is.list(values)) {
    values <- vapply(values, paste, "", collapse = "|")
  }
  if (!is.object(values) && (is.numeric(values) || is.logical(values))) {
    as.vector(values)
  } else {
    enc2utf8(as.character(values))
  }
}

# Row names become a first column with no name, as write.csv() has them.
as_plain_table <- function(table) {
  ids <- if (!is.data.frame(table) || is.character(attr(table, "row.names"))) rownames(table)
  if (is.matrix(table)) {
    rownames(table) <- NULL
  }
  table <- as.data.frame(table, optional = TRUE)
  columns <- c(if (!is.null(ids)) list(ids), as.list(table))
  structure(
    lapply(columns, as_plain_vector),
    names = enc2utf8(c(if (!is.null(ids)) "", as.character(names(table)))),
    class = "data.frame"
  )
}
