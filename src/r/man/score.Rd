\name{score}
\alias{score}
\title{Measure a Cover of Your Own}
\description{
Gives the quality of any choice of terms, to compare with the covers in a result's \code{front}.
}
\usage{
score(cover, ..., progress = interactive())
}
\arguments{
\item{cover}{Ids or names of terms, a named vector of their weights from 0 to 1, or a table with the column \code{term}.}
\item{..., progress}{The study, as for \code{\link{run}()}.}
}
\value{A data frame of one row. The lower \code{q_sum} is, the better the cover.}
\examples{
terms <- split(paste0("gene", 1:400), rep(paste0("term", 1:20), each = 20))
score(c("term1", "term2"), hits = paste0("gene", 1:15), terms = terms, backgrounds = paste0("gene", 1:400))
}
