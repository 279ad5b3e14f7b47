# WebGestaltR's tests and weighted set cover, with its default settings, for each simulated experiment.
# recovery_bench calls it with a folder that holds terms.tsv and hits.tsv, and reads chosen.tsv back.
script <- sub("--file=", "", grep("^--file=", commandArgs(), value = TRUE))
source(file.path(dirname(script), "webgestalt_cover.R"))
folder <- commandArgs(trailingOnly = TRUE)[1]
read_text <- function(name) read.delim(file.path(folder, name), colClasses = "character")
terms <- read_text("terms.tsv")
terms$description <- terms$geneSet
universe <- unique(terms$gene)
hits <- read_text("hits.tsv")

cover_of <- function(experiment) {
  picked <- webgestalt_cover(experiment$gene, universe, terms)
  sprintf("%s %s %d", experiment$draw[1], picked, seq_along(picked))
}

sink(nullfile())
experiments <- split(hits, paste(hits$draw, hits$experiment))
covers <- suppressWarnings(parallel::mclapply(experiments, cover_of, mc.cores = parallel::detectCores()))
stopifnot(!vapply(covers, function(cover) is.null(cover) || inherits(cover, "try-error"), logical(1)))
writeLines(as.character(unlist(covers)), file.path(folder, "chosen.tsv"))
