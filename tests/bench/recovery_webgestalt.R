# WebGestaltR's tests and weighted set cover, with its default settings, for each simulated experiment.
# recovery_bench calls it with a folder that holds terms.tsv and hits.tsv, and reads chosen.tsv back.
folder <- commandArgs(trailingOnly = TRUE)[1]
read_text <- function(name) read.delim(file.path(folder, name), colClasses = "character")
terms <- read_text("terms.tsv")
terms$description <- terms$geneSet
universe <- unique(terms$gene)
hits <- read_text("hits.tsv")

cover_of <- function(experiment) {
  significant <- WebGestaltR:::oraEnrichment(experiment$gene, universe, terms)$enriched
  if (NROW(significant) == 0) return(character())
  overlaps <- strsplit(significant$overlapId, ";", fixed = TRUE)
  names(overlaps) <- significant$geneSet
  # The costs that WebGestaltR's own report gives the terms, with its stand-in for a p-value of 0.
  p <- replace(significant$pValue, significant$pValue == 0, .Machine$double.eps)
  picked <- WebGestaltR::weightedSetCover(overlaps, 1 / -log(p), topN = 10, nThreads = 1)$topSets
  paste(experiment$draw[1], picked, seq_along(picked))
}

invisible(loadNamespace("WebGestaltR"))
sink(nullfile())
experiments <- split(hits, paste(hits$draw, hits$experiment))
covers <- suppressWarnings(parallel::mclapply(experiments, cover_of, mc.cores = parallel::detectCores()))
stopifnot(!vapply(covers, function(cover) is.null(cover) || inherits(cover, "try-error"), logical(1)))
writeLines(as.character(unlist(covers)), file.path(folder, "chosen.tsv"))
