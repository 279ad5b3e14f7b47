genes <- paste0("gene", 1:400)
terms <- split(genes, rep(sprintf("term%02d", 1:20), each = 20))
terms$part_of_01 <- genes[1:12]
hits <- genes[c(1:16, 21:32)]

run_small <- function(..., terms_given = terms) {
  run(..., terms = terms_given, backgrounds = genes)
}

# The first term goes up, and the second down.
shifts <- function() {
  stats::setNames(rep(c(3, -3, 0), c(20, 20, 360)), genes)
}

statistics <- function() {
  set.seed(1)
  shifts() + stats::rnorm(400)
}

example_file <- function(name) {
  system.file("share/termcover/examples/myoblast", name, package = "termcover")
}

significant <- function(result) {
  tests <- result$enrichment
  sort(paste(tests$experiment, tests$term)[tests$fdr <= 0.05 & tests$term %in% result$cover$term])
}
