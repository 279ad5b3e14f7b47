\name{keep_cover}
\alias{keep_cover}
\title{Shorten a Result of clusterProfiler or fgsea}
\description{
Keeps the rows of the terms in the cover, in place of \code{simplify()} or \code{collapsePathways()}. The tool's own
p-values and gene lists are used. \code{\link{run}(x)} gives the whole result, with the reason for each dropped term.
}
\usage{
keep_cover(x, ...)
}
\arguments{
\item{x}{An \code{enrichResult}, \code{gseaResult} or \code{compareClusterResult}, or the table of \code{fgsea()}.}
\item{...}{As for \code{\link{run}()}. The last two kinds do not hold their gene sets, so they need \code{terms}.}
}
\value{\code{x} with fewer rows, which that tool's plots take as before.}
\examples{
terms <- list(cycle = paste0("gene", 1:30), mitosis = paste0("gene", 1:20), lipids = paste0("gene", 41:70))
fgsea_result <- data.frame(pathway = names(terms), pval = c(1e-9, 1e-6, 1e-5), NES = c(2.6, 2.2, -2))
fgsea_result$leadingEdge <- lapply(terms, head, 15)
keep_cover(fgsea_result, terms = terms)$pathway
}
