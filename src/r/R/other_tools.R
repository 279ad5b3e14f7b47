# The results of clusterProfiler and fgsea. Their slots are read as attributes, so neither package is needed.

is_cluster_profiler <- function(value) {
  isS4(value) && any(class(value) %in% c("enrichResult", "gseaResult", "compareClusterResult"))
}

is_enrichment_result <- function(value) {
  is_cluster_profiler(value) || (is.data.frame(value) && all(c("pathway", "pval") %in% names(value)))
}

rows_slot <- function(result) {
  if (is.null(attr(result, "compareClusterResult"))) "result" else "compareClusterResult"
}

# Such a result as `scores` gives its table and, unless `terms` is given, the gene sets that were tested.
unpack_cluster_profiler <- function(arguments) {
  result <- arguments[["scores"]]
  if (!is_cluster_profiler(result)) {
    return(arguments)
  }
  rows <- attr(result, rows_slot(result))
  arguments[["scores"]] <- rows
  if (!is.null(arguments[["terms"]])) {
    return(arguments)
  }
  if (length(attr(result, "geneSets")) == 0) {
    stop_input("this result does not hold its gene sets; give them as `terms`, such as an OrgDb", key = "terms")
  }
  sets <- tested_sets(result)
  sizes <- lengths(sets[rows$ID])
  defaults <- list(
    terms = list(
      file = data.frame(term = rep(names(sets), lengths(sets)), gene = unlist(sets, use.names = FALSE)),
      names = data.frame(term = rows$ID, name = rows$Description)
    ),
    min_size = min(10, sizes),
    max_size = max(500, sizes),
    max_fdr = min(0.05, attr(result, "pvalueCutoff"), attr(result, "params")$pvalueCutoff)
  )
  c(arguments, defaults[setdiff(names(defaults), names(arguments))])
}

# The members that were measured, spelled as the result's own gene lists spell them.
tested_sets <- function(result) {
  sets <- attr(result, "geneSets")
  genes <- as.character(unlist(sets, use.names = FALSE))
  terms <- rep(names(sets), lengths(sets))
  measured <- c(attr(result, "universe"), names(attr(result, "geneList")))
  kept <- length(measured) == 0 | genes %in% measured
  if (isTRUE(attr(result, "readable"))) {
    symbols <- unname(attr(result, "gene2Symbol")[genes])
    genes <- ifelse(is.na(symbols), genes, symbols)
  }
  split(genes[kept], terms[kept])
}

keep_cover <- function(x, ...) {
  if (!is_enrichment_result(x)) {
    stop_input("`x` must be a result of clusterProfiler or fgsea")
  }
  cover <- run(scores = x, ...)$cover$term
  if (is.data.frame(x)) {
    return(subset(x, x$pathway %in% cover))
  }
  rows <- attr(x, rows_slot(x))
  attr(x, rows_slot(x)) <- rows[rows$ID %in% cover, , drop = FALSE]
  x
}
