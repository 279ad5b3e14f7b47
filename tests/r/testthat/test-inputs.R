test_that("every form of hits and terms gives the same cover", {
  expected <- run_small(list(mine = hits))$cover
  expect_equal(expected$term, c("term01", "term02"))
  term2gene <- data.frame(term = rep(names(terms), lengths(terms)), gene = unlist(terms), row.names = NULL)
  for (given in list(term2gene, as.data.frame(lapply(term2gene, factor)), load_terms(terms))) {
    expect_equal(run_small(list(mine = hits), terms_given = given)$cover$best_fdr, expected$best_fdr)
  }
  for (given in list(hits, factor(hits), c(hits, NA), data.frame(experiment = "mine", gene = hits))) {
    expect_equal(run_small(given)$cover$best_fdr, expected$best_fdr)
  }
})

test_that("p-values are those of Fisher's exact test", {
  tests <- enrich(hits, terms, backgrounds = genes)$enrichment
  expect_equal(tests$p_value[tests$term == "term02"], phyper(11, 20, 380, 28, lower.tail = FALSE), tolerance = 1e-12)
})

test_that("numbers and any text survive as ids", {
  numbered <- split(1:400 * 1e5, rep(c("=1+1", "caf\u00e9", sprintf("t%d", 3:20)), each = 20))
  latin1 <- iconv("\u00e9t\u00e9", "UTF-8", "latin1")
  result <- run(setNames(list(as.integer(c(1:16, 21:32) * 1e5)), latin1), numbered, backgrounds = 1:400 * 1e5)
  expect_equal(result$cover$term, c("=1+1", "caf\u00e9"))
  expect_equal(unique(result$enrichment$experiment), "\u00e9t\u00e9")
  expect_match(result$enrichment$entities[1], "100000")
})

test_that("ranks come as a vector, a list or a matrix", {
  values <- statistics()
  both <- c("a_down term02", "a_up term01", "b_down term01", "b_up term02")
  expect_equal(run(ranks = values, terms = terms)$cover$term |> sort(), c("term01", "term02"))
  expect_equal(significant(run(ranks = list(a = values, b = -values), terms = terms)), both)
  expect_equal(significant(run(ranks = cbind(a = values, b = -values), terms = terms)), both)
  expect_error(run(ranks = unname(values), terms = terms), "no names", class = "termcover_input_error")
})

test_that("bad input is a condition whose advice works", {
  table <- data.frame(pathway = "term01", pval = c(1e-9, 1e-8), tissue = c("gut", "skin"))
  error <- expect_error(run(scores = table, terms = terms), class = "termcover_input_error")
  expect_match(conditionMessage(error), 'group_column = "tissue"', fixed = TRUE)
  expect_equal(error$key, "scores.group_column")
  expect_equal(error$line, 2)
  expect_equal(run(scores = table, terms = terms, group_column = "tissue")$experiments$experiment, c("gut", "skin"))
  expect_error(run_small(hits, max_fdrr = 1), "max_fdr", class = "termcover_input_error")
  expect_error(run_small(hits, minGSSize = 5), 'calls it "min_size"', class = "termcover_input_error")
  expect_error(run_small(mean), "cannot read", class = "termcover_input_error")
})

test_that("warnings are warnings", {
  table <- data.frame(ID = "term01", pvalue = 1e-9, geneID = "5001/5002")
  expect_warning(run(scores = table, terms = terms), "not used", class = "termcover_warning")
})

test_that("progress is reported, and an error or an interrupt ends the call", {
  stages <- character()
  run_small(hits, progress = function(stage, done) stages <<- c(stages, stage))
  expect_gt(length(stages), 0)
  expect_error(run_small(hits, progress = function(...) stop("enough")), "enough")
  interrupt <- function(...) tools::pskill(Sys.getpid(), tools::SIGINT)
  ranks <- matrix(statistics(), 400, 500, dimnames = list(genes, paste0("list", 1:500)))
  ended <- tryCatch(run(ranks = ranks, terms = terms, progress = interrupt), interrupt = function(signal) "early")
  expect_identical(ended, "early")
})

test_that("score() agrees with the front", {
  best <- min(run_small(hits)$front$q_sum)
  expect_equal(score(c("term01", "term02"), hits = hits, terms = terms, backgrounds = genes)$q_sum, best)
  expect_equal(score(c(term01 = 0.5, term02 = 0.5), hits = hits, terms = terms, backgrounds = genes)$q_sum, best / 2)
})

test_that("rank() judges scores, and leaves base R's calls alone", {
  screen <- data.frame(active = rep(c(TRUE, FALSE), c(20, 380)), score = unname(statistics()))
  metrics <- rank(screen, label = "active", scores = "score:high")$metrics
  pairs <- outer(screen$score[1:20], screen$score[-(1:20)], ">")
  expect_equal(metrics$value[metrics$metric == "roc_auc"], mean(pairs))
  expect_equal(rank(c(b = 2, a = 1, c = 2), ties.method = "min"), c(b = 2, a = 1, c = 2))
})
