# Stand-ins for the objects that the manual takes to be in the reader's session. Each is made on first use.

measured <- readLines("expressed.txt")
lists <- list(up = readLines("up.txt"), down = readLines("down.txt"))
rows <- strsplit(readLines("go.gmt"), "\t")
pathways <- stats::setNames(lapply(rows, `[`, -(1:2)), vapply(rows, `[`, "", 1))
res <- utils::read.delim("fgsea.tsv")
res$leadingEdge <- strsplit(res$leadingEdge, " ")

delayedAssign("dds", {
  set.seed(1)
  genes <- unique(c(unlist(lists), measured[1:2000]))
  treated <- 100 * 4^((genes %in% lists$up) - (genes %in% lists$down))
  means <- c(rep(100, 3 * length(genes)), rep(treated, 3))
  counts <- matrix(stats::rnbinom(length(means), mu = means, size = 20), ncol = 6, dimnames = list(genes, NULL))
  samples <- data.frame(condition = gl(2, 3, labels = c("control", "treated")))
  DESeq2::DESeq(DESeq2::DESeqDataSetFromMatrix(counts, samples, ~condition), fitType = "mean", quiet = TRUE)
})

# Debian has no clusterProfiler. This has the slots of its class that termcover reads.
delayedAssign("ego", {
  make <- methods::setClass("enrichResult", slots = c(result = "data.frame", geneSets = "list",
                                                      gene = "character", universe = "character"))
  make(result = data.frame(ID = res$pathway, Description = res$pathway, pvalue = res$pval, p.adjust = res$padj,
                           geneID = vapply(res$leadingEdge, paste, "", collapse = "/")),
       geneSets = pathways, gene = unlist(lists), universe = measured)
})
