# Counts of 8 samples, of which the last four have the shifts.
counts <- function(samples = 8) {
  set.seed(1)
  means <- 50 * cbind(matrix(1, 400, samples / 2), matrix(1.5^shifts(), 400, samples / 2))
  matrix(rnbinom(400 * samples, mu = means, size = 20), 400, dimnames = list(genes, paste0("s", seq_len(samples))))
}
up_and_down <- c("x_down term02", "x_up term01")

test_that("DESeq2's results serve as hits and as ranks", {
  skip_if_not_installed("DESeq2")
  data <- DESeq2::DESeqDataSetFromMatrix(counts(), data.frame(group = gl(2, 4)), ~group)
  table <- DESeq2::results(DESeq2::DESeq(data, fitType = "mean", quiet = TRUE))
  expect_equal(significant(run(list(x = table), terms, split = TRUE)), up_and_down)
  expect_equal(significant(run(ranks = list(x = table), terms = terms)), up_and_down)
})

test_that("limma's results serve as hits, as ranks and as scores", {
  skip_if_not_installed("limma")
  design <- model.matrix(~ gl(2, 4))
  levels <- limma::voom(counts(), design)
  table <- limma::topTable(limma::eBayes(limma::lmFit(levels, design)), coef = 2, number = Inf)
  expect_equal(significant(run(table, terms, split = TRUE, name = "x")), up_and_down)
  expect_equal(significant(run(ranks = table, terms = terms, name = "x")), up_and_down)
  sets <- limma::camera(levels, limma::ids2indices(terms, genes), design)
  expect_equal(significant(run(scores = list(x = sets), terms = terms)), up_and_down)
})

test_that("Seurat's markers give an experiment for each cluster", {
  skip_if_not_installed("Seurat")
  cells <- Seurat::NormalizeData(Seurat::CreateSeuratObject(counts(40)), verbose = FALSE)
  Seurat::Idents(cells) <- rep(c("early", "late"), each = 20)
  markers <- Seurat::FindAllMarkers(cells, verbose = FALSE)
  expect_equal(significant(run_small(markers)), c("early term02", "late term01"))
})

test_that("an OrgDb gives terms and ids", {
  skip_if_not_installed("org.Hs.eg.db")
  skip_if_not_installed("GO.db")
  db <- org.Hs.eg.db::org.Hs.eg.db
  members <- suppressMessages(AnnotationDbi::select(db, "GO:0000502", c("SYMBOL", "ENSEMBL"), "GOALL"))
  components <- load_terms(db, namespaces = "CC")
  for (ids in members[c("SYMBOL", "ENSEMBL")]) {
    cover <- suppressWarnings(run(ids, components))$cover
    expect_equal(cover$name[1], "proteasome complex")
  }
})

# The slots are those of the package DOSE, which defines these classes for clusterProfiler.
result_class <- function(name, ...) {
  methods::setClass(name, methods::representation(...), where = environment())
}

test_that("clusterProfiler's results are shortened in one line", {
  sets <- lapply(terms, function(members) sub("gene", "", members))
  rows <- data.frame(
    ID = c("term01", "part_of_01", "term02"), Description = c("cycle", "mitosis", "lipids"),
    pvalue = c(1e-15, 1e-10, 1e-8), p.adjust = c(1e-14, 1e-9, 1e-7),
    geneID = vapply(list(genes[1:16], genes[1:12], genes[21:32]), paste, "", collapse = "/")
  )
  enrich_result <- result_class(
    "enrichResult",
    result = "data.frame", geneSets = "list", universe = "character", readable = "logical", gene2Symbol = "character"
  )
  ego <- enrich_result(
    result = rows, geneSets = sets, universe = as.character(1:400), readable = TRUE,
    gene2Symbol = setNames(hits, sub("gene", "", hits))
  )
  expect_equal(keep_cover(ego)@result$ID, c("term01", "term02"))
  expect_equal(run(ego)$cover$name, c("cycle", "lipids"))
  expect_equal(run(ego)$cover$best_fdr, c(1e-14, 1e-7))

  gsea_result <- result_class("gseaResult", result = "data.frame", geneSets = "list", geneList = "numeric")
  ranked <- cbind(rows[1:4], NES = c(3, 2, -2), core_enrichment = rows$geneID)
  gsea <- gsea_result(result = ranked, geneSets = terms, geneList = statistics())
  expect_equal(significant(run(gsea, name = "x")), up_and_down)

  compared <- result_class("compareClusterResult", compareClusterResult = "data.frame")
  clusters <- compared(compareClusterResult = cbind(Cluster = factor(c("a", "a", "b")), rows))
  expect_error(keep_cover(clusters), "terms", class = "termcover_input_error")
  expect_equal(keep_cover(clusters, terms = terms)@compareClusterResult$ID, c("term01", "term02"))
})

test_that("fgsea's leading edges tell which terms repeat each other", {
  table <- data.frame(pathway = c("term01", "part_of_01"), pval = c(1e-15, 1e-10), NES = c(3, 2))
  table$leadingEdge <- list(genes[1:16], genes[1:12])
  expect_equal(keep_cover(table, terms = terms)$pathway, "term01")
  table$leadingEdge <- list(genes[13:20], genes[1:12])
  expect_equal(keep_cover(table, terms = terms)$pathway, c("term01", "part_of_01"))
})
