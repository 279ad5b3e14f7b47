test_that("a result equals the program's, and loads from its folder", {
  program <- Sys.getenv("TERMCOVER_PROGRAM")
  skip_if(program == "", "TERMCOVER_PROGRAM is not set")
  theirs <- tempfile()
  arguments <- c("run", example_file("config.json"), "--out", theirs)
  expect_equal(system2(program, shQuote(arguments), stdout = FALSE, stderr = FALSE), 0)
  result <- run(config = example_file("config.json"), hits = read.delim(example_file("hits.tsv")))
  ours <- save_result(result, tempfile())
  for (file in c("cover.tsv", "terms.tsv", "enrichment.tsv", "front.tsv")) {
    expect_equal(readLines(file.path(ours, file)), readLines(file.path(theirs, file)))
  }
  expect_equal(load_result(theirs)$cover, result$cover)
})

test_that("a result gives typed tables and other covers", {
  result <- run_small(hits)
  expect_output(print(result), "term01")
  expect_true(all(c("cover", "terms", "enrichment", "front", "sizes") %in% names(result)))
  expect_named(as.list(result), names(result))
  expect_type(result$enrichment$overlap, "integer")
  expect_type(result$enrichment$fdr, "double")
  expect_match(result$methods, "Fisher")
  expect_equal(with_size(result, 1)$cover$term, "term01")
  expect_equal(nrow(with_cover(result, 1)$cover), sum(result$front_terms$cover == 1))
  expect_error(result$nothing, class = "termcover_input_error")
  expect_error(with_size(result, 1.5), class = "termcover_input_error")
})

test_that("a result survives saveRDS()", {
  file <- tempfile()
  saveRDS(run_small(hits), file)
  gc()
  expect_equal(with_size(readRDS(file), 1)$cover$term, "term01")
})

test_that("plots are ggplots of the result's numbers", {
  skip_if_not_installed("ggplot2")
  result <- run_small(list(a = hits, b = genes[1:10]))
  expect_equal(nrow(ggplot2::layer_data(dot_plot(result))), 3)
  expect_setequal(ggplot2::layer_data(front_plot(result))$x, result$front$folded_r)
  ranked <- ggplot2::layer_data(plot(run(ranks = statistics(), terms = terms)))
  expect_equal(sort(sign(ranked$x)), c(-1, 1))
})

test_that("R Markdown shows the figure, and keeps names as text", {
  skip_if_not_installed("knitr")
  names(terms)[1] <- "<b>bold"
  result <- run_small(hits, terms_given = terms)
  knitr::opts_knit$set(rmarkdown.pandoc.to = "html")
  on.exit(knitr::opts_knit$delete("rmarkdown.pandoc.to"))
  shown <- knitr::knit_print(result)
  expect_match(shown, "<svg")
  expect_match(shown, "&lt;b")
  expect_false(grepl("<b>bold", shown, fixed = TRUE))
  expect_match(figure(result, width = 85), "85mm")
})
