# call_speed.R CONFIG OUT: prints the seconds of the fastest of a few calls of termcover::run().
arguments <- commandArgs(trailingOnly = TRUE)
invisible(loadNamespace("termcover"))
seconds <- replicate(5, system.time(termcover::run(config = arguments[1], out = arguments[2]))[["elapsed"]])
cat(min(seconds), "\n")
