library(testthat)
library(termcover)

test_check("termcover")
