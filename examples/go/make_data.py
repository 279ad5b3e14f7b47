#!/usr/bin/env python3
"""Write the Gene Ontology terms and the id map that `--terms go` stands for.

    make_data.py [--library DIR] [--out DIR]

It reads Bioconductor's org.Hs.eg.db and GO.db (in Debian, r-bioc-org.hs.eg.db and r-bioc-go.db).
"""

import argparse
import gzip
import re
import sqlite3
from collections import defaultdict
from pathlib import Path


def open_package(library: Path, package: str) -> sqlite3.Connection:
    path = library / package / "extdata" / package.replace(".db", ".sqlite")
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


def grouped(database: sqlite3.Connection, query: str) -> defaultdict[str, set[str]]:
    groups: defaultdict[str, set[str]] = defaultdict(set)
    for key, value in database.execute(query):
        groups[key].add(value)
    return groups


def write_table(path: Path, rows: list[list[str]]) -> None:
    text = "".join("\t".join(row) + "\n" for row in rows).encode()
    # With no time stamp, the same data gives the same bytes.
    path.write_bytes(gzip.compress(text, mtime=0) if path.suffix == ".gz" else text)


def term_rows(genes: sqlite3.Connection, ontology: sqlite3.Connection, namespace: str) -> list[list[str]]:
    names = dict(ontology.execute("SELECT go_id, term FROM go_term"))
    members = grouped(genes, f"SELECT go_id, symbol FROM go_{namespace}_all JOIN gene_info USING (_id)")
    return [[term, names[term], *sorted(members[term])] for term in sorted(members)]


def id_rows(genes: sqlite3.Connection, annotated: set[str]) -> list[list[str]]:
    def by_gene(table: str, column: str) -> defaultdict[str, set[str]]:
        return grouped(genes, f"SELECT gene_id, {column} FROM genes JOIN {table} USING (_id)")

    ensembl, uniprot = by_gene("ensembl", "ensembl_id"), by_gene("uniprot", "uniprot_id")
    aliases = by_gene("alias", "alias_symbol")
    symbols = dict(genes.execute("SELECT gene_id, symbol FROM genes JOIN gene_info USING (_id)"))
    wanted = {gene for gene in symbols if symbols[gene] in annotated or ensembl[gene] or uniprot[gene]}
    # Any other gene matters only if it shares a name with one of those, which makes that name ambiguous.
    taken = {alias.lower() for gene in wanted for alias in aliases[gene]}
    rows = [["symbol", "Entrez", "Ensembl", "UniProt", "alias"]]
    for gene in sorted(symbols, key=int):
        if gene in wanted or any(alias.lower() in taken for alias in aliases[gene]):
            others = (ensembl[gene], uniprot[gene], aliases[gene] - {symbols[gene]})
            rows.append([symbols[gene], gene, *("|".join(sorted(ids)) for ids in others)])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--library", type=Path, default=Path("/usr/lib/R/site-library"))
    parser.add_argument("--out", type=Path, default=Path(__file__).parent)
    arguments = parser.parse_args()
    library = arguments.library.resolve()
    genes, ontology = open_package(library, "org.Hs.eg.db"), open_package(library, "GO.db")

    annotated: set[str] = set()
    for namespace in ("bp", "cc", "mf"):
        rows = term_rows(genes, ontology, namespace)
        annotated.update(gene for row in rows for gene in row[2:])
        write_table(arguments.out / f"go-{namespace}.gmt.gz", rows)
    write_table(arguments.out / "ids.tsv.gz", id_rows(genes, annotated))

    date = dict(genes.execute("SELECT name, value FROM metadata"))["GOSOURCEDATE"]
    description = (library / "org.Hs.eg.db" / "DESCRIPTION").read_text()
    version = re.findall(r"^Version: (\S+)", description, re.MULTILINE)[0]
    releases = [["terms", "ids"], [f"Gene Ontology release {date}", f"org.Hs.eg.db {version}"]]
    write_table(arguments.out / "release.tsv", releases)


if __name__ == "__main__":
    main()
