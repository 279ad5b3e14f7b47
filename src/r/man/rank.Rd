\name{rank}
\alias{rank}
\title{Judge How Early Scores Rank Known Positives}
\description{
Compares the scores of a screen or a prediction by measures of early enrichment, with intervals. A call with no data
frame and none of termcover's keys goes on to base R's \code{\link[base]{rank}()}, so
attaching termcover breaks no script.
}
\usage{
rank(x, ..., progress = interactive())
}
\arguments{
\item{x}{A data frame with a row for each item, a named list of those, or paths.}
\item{...}{The keys of \command{termcover rank}: \code{label} names the column of known positives, and \code{scores}
  the columns to judge, each as \code{"COLUMN:high"} or \code{"COLUMN:low"}.}
\item{progress}{As for \code{\link{run}()}.}
}
\value{A \link{termcover_result} whose main table is \code{metrics}.}
\examples{
screen <- data.frame(active = rep(c(TRUE, FALSE), c(20, 180)))
screen$docking <- rnorm(200, mean = -2 * screen$active)
head(rank(screen, label = "active", scores = "docking:low", threads = 2)$metrics)
}
