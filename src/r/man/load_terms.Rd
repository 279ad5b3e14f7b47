\name{load_terms}
\alias{load_terms}
\title{Load Terms Once for Many Calls}
\description{
Reading the terms takes most of the time of a small run. In a loop, load them first.
}
\usage{
load_terms(terms, ..., progress = interactive())
}
\arguments{
\item{terms, progress}{As for \code{\link{run}()}.}
\item{...}{\code{ids}, and the keys of \code{terms}.}
}
\value{A value for the argument \code{terms}, which lasts until R ends.}
\examples{
terms <- load_terms(split(paste0("gene", 1:400), rep(paste0("term", 1:20), each = 20)))
for (first in c(1, 101)) {
  print(run(paste0("gene", first + 0:14), terms, backgrounds = paste0("gene", 1:400))$cover$term)
}
}
