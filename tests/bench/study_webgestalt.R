# Times WebGestaltR on a study, and prints how many terms it picks and the seconds that it took.
# Usage: Rscript study_webgestalt.R STUDY_FOLDER TERMS.gmt.gz...
script <- sub("--file=", "", grep("^--file=", commandArgs(), value = TRUE))
source(file.path(dirname(script), "webgestalt_cover.R"))
paths <- commandArgs(trailingOnly = TRUE)

# WebGestaltR reads one plain file, and is not charged for the unpacking.
unpacked <- tempfile(fileext = ".gmt")
for (packed in paths[-1]) write(readLines(packed), unpacked, append = TRUE)

timing <- system.time(capture.output({
  terms <- WebGestaltR::readGmt(unpacked)
  tables <- lapply(file.path(paths[1], c("observed.tsv", "hits.tsv")), read.delim)
  genes_of <- function(entities) unique(tables[[1]]$gene[tables[[1]]$entity %in% entities])
  lists <- lapply(split(tables[[2]]$entity, tables[[2]]$experiment), genes_of)
  picked <- lapply(lists, webgestalt_cover, universe = unique(tables[[1]]$gene), terms = terms)
}))
cat(length(unique(unlist(picked))), timing[["elapsed"]], "\n")
