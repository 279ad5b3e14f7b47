# An OrgDb as `terms` gives its Gene Ontology annotations and its ids, and as `ids` the latter alone.
unpack_org_dbs <- function(arguments) {
  db <- arguments[["terms"]]
  if (is_org_db(db)) {
    namespaces <- if (is.null(arguments[["namespaces"]])) "BP" else toupper(arguments[["namespaces"]])
    if (!all(namespaces %in% c("BP", "CC", "MF"))) {
      stop_input('`namespaces` must be any of "BP", "CC" and "MF"', key = "namespaces")
    }
    arguments[["namespaces"]] <- NULL
    arguments[["terms"]] <- lapply(namespaces, org_db_terms, db = db)
    if (is.null(arguments[["ids"]])) {
      arguments[["ids"]] <- db
    }
  }
  if (is_org_db(arguments[["ids"]])) {
    arguments[["ids"]] <- org_db_ids(arguments[["ids"]])
  }
  arguments
}

is_org_db <- function(value) {
  isS4(value) && inherits(value, "OrgDb")
}

select_quietly <- function(...) {
  suppressMessages(AnnotationDbi::select(...))
}

# The kind of id that the database is built around, such as ENTREZID, TAIR or ORF.
central_kind <- function(db) {
  names(select_quietly(db, AnnotationDbi::keys(db)[1], "GO"))[1]
}

org_db_terms <- function(namespace, db) {
  need_package("GO.db", "for the names of terms")
  genes <- go_annotations(db, namespace)
  titles <- AnnotationDbi::Term(GO.db::GOTERM)
  list(
    file = genes,
    names = data.frame(term = names(titles), name = unname(titles)),
    collection = paste0("go-", tolower(namespace))
  )
}

# Each gene with its terms and all their ancestors.
go_annotations <- function(db, namespace, kind = central_kind(db)) {
  connection <- AnnotationDbi::dbconn(db)
  table <- sprintf("go_%s_all", tolower(namespace))
  # Most OrgDbs share one schema, which a query reads ten times faster than select() does.
  if (kind == "ENTREZID" && "go_id" %in% DBI::dbListFields(connection, table)) {
    rows <- DBI::dbGetQuery(connection, paste("SELECT _id, go_id FROM", table))
    genes <- DBI::dbGetQuery(connection, "SELECT _id, gene_id FROM genes")
    return(data.frame(term = rows$go_id, gene = genes$gene_id[match(rows[["_id"]], genes[["_id"]])]))
  }
  rows <- select_quietly(db, namespace, c("GOALL", kind), "ONTOLOGYALL")
  data.frame(term = rows$GOALL, gene = rows[[kind]])
}

# One row for each gene, and a column for each kind of id.
org_db_ids <- function(db) {
  central <- central_kind(db)
  genes <- AnnotationDbi::keys(db)
  kinds <- c("SYMBOL", "COMMON", "ENTREZID", "ENSEMBL", "UNIPROT", "FLYBASE", "WORMBASE", "MGI", "ZFIN", "SGD", "ALIAS")
  ids <- data.frame(genes)
  names(ids) <- central
  for (kind in setdiff(intersect(kinds, AnnotationDbi::columns(db)), central)) {
    rows <- select_quietly(db, genes, kind)
    rows <- rows[!is.na(rows[[kind]]), ]
    joined <- vapply(split(rows[[kind]], rows[[central]]), paste, "", collapse = "|")
    ids[[kind]] <- unname(joined[genes])
  }
  ids
}
