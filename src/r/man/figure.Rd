\name{figure}
\alias{figure}
\alias{figure_names}
\alias{dot_plot}
\alias{front_plot}
\alias{plot.termcover_result}
\title{Draw a Result}
\description{
\code{dot_plot()} shows each selected term in each experiment, and \code{front_plot()} the trade-off between
enrichment and redundancy. Both need the ggplot2 package. \code{figure()} gives termcover's own figures, which
R Markdown and Jupyter show.
}
\usage{
dot_plot(result, ...)

front_plot(result)

\method{plot}{termcover_result}(x, ...)

figure(result, name = figure_names(result)[1], ...)

figure_names(result)
}
\arguments{
\item{result, x}{A \link{termcover_result}.}
\item{name}{One of \code{figure_names(result)}.}
\item{...}{Keys of \code{figure}, such as \code{width} in millimetres.}
}
\value{
\code{dot_plot()}, \code{plot()} and \code{front_plot()} return a ggplot, which you can restyle. \code{figure()}
returns SVG text.
}
\examples{
terms <- split(paste0("gene", 1:400), rep(paste0("term", 1:20), each = 20))
result <- run(paste0("gene", c(1:15, 21:30)), terms, backgrounds = paste0("gene", 1:400))
writeLines(figure(result, width = 85), tempfile(fileext = ".svg"))
if (requireNamespace("ggplot2")) dot_plot(result) + ggplot2::theme_classic()
}
