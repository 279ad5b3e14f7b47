\name{termcover_result}
\alias{termcover_result}
\alias{with_size}
\alias{with_cover}
\alias{save_result}
\alias{load_result}
\title{Read, Save and Load a Result}
\description{
A result prints as its summary, and gives its tables as data frames: \code{result$cover} has the selected terms,
\code{result$terms} the fate of every other term, and \code{result$enrichment} the tests. \code{names(result)} lists
them all, and \code{result$methods} is a paragraph for a paper. A result can be kept with \code{\link{saveRDS}()}.
}
\usage{
with_size(result, size)

with_cover(result, number)

save_result(result, folder, ...)

load_result(folder)
}
\arguments{
\item{result}{The value of \code{\link{run}()} or \code{load_result()}.}
\item{size}{A number of terms, as in \code{result$sizes}.}
\item{number}{A cover's number in \code{result$front}.}
\item{folder}{A folder of results, such as the \command{termcover} program writes.}
\item{...}{Keys of \code{report} and \code{figure}, such as \code{width} in millimetres or \code{formats = "pdf"}.}
}
\value{
\code{with_size()} and \code{with_cover()} give the same run with another cover, and make no new search.
\code{save_result()} writes the tables, the figures and the interactive page, and returns the folder.
\code{load_result()} gives the result that a folder holds, and needs none of its inputs.
}
\examples{
terms <- split(paste0("gene", 1:400), rep(paste0("term", 1:20), each = 20))
result <- run(paste0("gene", c(1:15, 21:30)), terms, backgrounds = paste0("gene", 1:400))
with_size(result, 1)$cover$term
folder <- save_result(result, tempfile())
load_result(folder)
}
