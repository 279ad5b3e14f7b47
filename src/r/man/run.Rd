\name{run}
\alias{run}
\alias{enrich}
\alias{termcover-package}
\alias{termcover}
\title{Pick a Small Cover of Enriched Terms}
\description{
\code{run()} tests gene lists or ranked lists for enriched terms, and picks the few terms that tell the study's story.
\code{enrich()} makes the tests alone. The results equal those of the \command{termcover} program.
}
\usage{
run(hits = NULL, terms = NULL, ..., progress = interactive())

enrich(hits = NULL, terms = NULL, ..., progress = interactive())
}
\arguments{
\item{hits}{A vector of ids, a named list of such vectors, a result table of DESeq2, limma, edgeR or Seurat, any other
  data frame with ids, a named list of tables, or paths. A result of clusterProfiler or fgsea counts as \code{scores}.}
\item{terms}{\code{"go"} for the human Gene Ontology that comes with the package, a Bioconductor \code{OrgDb}, a
  data frame of terms and genes (\code{TERM2GENE}), a named list of gene sets, paths, or the value of
  \code{\link{load_terms}()}.}
\item{...}{Any key of termcover's config. The section can be left out, as in \code{w_r}, or joined by \code{_}, as in
  \code{terms_names}. The usual ones are listed below.}
\item{progress}{Whether to show the progress of a long call, or a function that takes the stage and the share done.}
}
\section{Usual keys}{
\describe{
\item{\code{ranks}}{In place of \code{hits}, for an analysis with no threshold: a named vector of statistics, a named
  list of those, a matrix with a column for each experiment, or result tables.}
\item{\code{scores}}{In place of \code{hits}: another tool's results.}
\item{\code{backgrounds}}{The ids that could have been hits. A result table brings its own.}
\item{\code{observed}}{What was measured, with the genes of each protein group or probe.}
\item{\code{ids}}{A table or an \code{OrgDb} that maps your ids to those of the terms.}
\item{\code{namespaces}}{With an \code{OrgDb}: any of \code{"BP"} (the default), \code{"CC"} and \code{"MF"}.}
\item{\code{where}, \code{split}}{Which rows are hits, such as \code{"padj < 0.01"}, and whether to test up and down apart.}
\item{\code{min_size}, \code{max_size}, \code{max_fdr}}{Which terms are tested, and which are significant.}
\item{\code{size}}{The number of terms in the cover, if it is not to be found from the data.}
\item{\code{seed}, \code{threads}}{The result depends on the seed, and not on the number of threads.}
\item{\code{config}, \code{out}}{A config file to start from, and a folder to write the results to.}
}
}
\section{Conditions}{
Bad input is an error of class \code{termcover_input_error}, with the fields \code{source}, \code{line} and
\code{key}. Warnings have the class \code{termcover_warning}.
}
\value{A \link{termcover_result}.}
\examples{
example <- system.file("share/termcover/examples/myoblast", package = "termcover")
hits <- read.delim(file.path(example, "hits.tsv"))
observed <- read.delim(file.path(example, "observed.tsv"))
result <- run(hits, "go", observed = observed, threads = 2)
head(result$cover$name)
}
