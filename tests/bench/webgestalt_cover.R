# WebGestaltR's tests and weighted set cover, with its default settings: the ids that it picks for one list.
webgestalt_cover <- function(genes, universe, terms) {
  significant <- WebGestaltR:::oraEnrichment(genes, universe, terms)$enriched
  if (NROW(significant) == 0) return(character())
  overlaps <- strsplit(significant$overlapId, ";", fixed = TRUE)
  names(overlaps) <- significant$geneSet
  # The costs that WebGestaltR's own report gives the terms, with its stand-in for a p-value of 0.
  p <- replace(significant$pValue, significant$pValue == 0, .Machine$double.eps)
  WebGestaltR::weightedSetCover(overlaps, 1 / -log(p), topN = 10, nThreads = 1)$topSets
}
invisible(loadNamespace("WebGestaltR"))
