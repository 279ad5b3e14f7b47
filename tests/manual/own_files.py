"""Stand-ins for the files that the manual takes to be the reader's own.

They show a made-up study in which muscle contraction goes up and chromosome segregation goes down.
"""

import gzip
import math
import random
import shutil
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from blocks import ROOT

UP, DOWN = "GO:0006936", "GO:0007059"
Rows = Iterable[Sequence[object]]


def write_rows(file: Path, rows: Rows) -> None:
    text = "".join(("," if file.suffix == ".csv" else "\t").join(map(str, row)) + "\n" for row in rows)
    file.write_bytes(gzip.compress(text.encode(), 1) if file.suffix == ".gz" else text.encode())


def write_workbook(file: Path, rows: Rows) -> None:
    cell = '<c t="inlineStr"><is><t>{}</t></is></c>'
    cells = "".join(f"<row>{''.join(map(cell.format, row))}</row>" for row in rows)
    with zipfile.ZipFile(file, "w") as book:
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet name="s" r:id="a"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<R><Relationship Id="a" Target="1.xml"/></R>')
        book.writestr("xl/1.xml", f"<worksheet><sheetData>{cells}</sheetData></worksheet>")


def write_annotations(folder: Path, terms: list[list[str]], genes: list[str]) -> None:
    pairs = [(term[0], gene) for term in terms for gene in term[2:]]
    numbers = {gene: number for number, gene in enumerate(genes, 1)}
    write_rows(folder / "go.gmt", terms)
    write_rows(folder / "reactome.gmt", ([f"R-HSA-{number}", *term[1:]] for number, term in enumerate(terms)))
    write_rows(folder / "go-basic.obo", (
        [f"[Term]\nid: {term[0]}\nname: {term[1]}\nnamespace: biological_process\n"] for term in terms))
    for name in ("goa_human.gaf.gz", "mgi.gaf.gz"):
        write_rows(folder / name, [["!gaf-version: 2.2"], *(
            ["DB", numbers[gene], gene, "involved_in", term, "r", "IDA", "", "P", "", "", "protein",
             "taxon:1", 20200101, "DB", "", ""] for term, gene in pairs)])
    write_rows(folder / "gene2go.gz", [
        ["#tax_id", "GeneID", "GO_ID", "Evidence", "Qualifier", "GO_term", "PubMed", "Category"],
        *([10090, numbers[gene], term, "IDA", "involved_in", term, "-", "Process"] for term, gene in pairs)])
    write_rows(folder / "Mus_musculus.gene_info.gz",
               [["#tax_id", "GeneID", "Symbol"], *([10090, numbers[gene], gene] for gene in genes)])


def write_results(folder: Path, genes: list[str], up: list[str], down: list[str]) -> None:
    draw = random.Random(1)
    stat = {gene: draw.gauss(5 * (gene in up) - 5 * (gene in down), 1) for gene in genes}
    p = {gene: math.erfc(abs(stat[gene]) / math.sqrt(2)) for gene in genes}
    for name in ("deseq2.csv", "treated.csv"):
        write_rows(folder / name, [
            ["", "baseMean", "log2FoldChange", "lfcSE", "stat", "pvalue", "padj"],
            *([gene, 100, stat[gene] / 2, 0.5, stat[gene], p[gene], min(1, 20 * p[gene])] for gene in genes)])
    write_workbook(folder / "proteins.xlsx", [
        ["Gene", "Ratio 2h", "P value 2h", "Ratio 6h", "P value 6h"],
        *([gene, 2 ** stat[gene], p[gene], 3 ** stat[gene], p[gene] ** 2] for gene in genes)])
    write_rows(folder / "proteinGroups.txt", [["Protein IDs", "Majority protein IDs", "Gene names"],
                                              *([f"P{gene}", f"P{gene}", gene] for gene in genes)])
    lists = {"up.txt": up, "down.txt": down, "expressed.txt": genes,
             "bait1.txt": [f"P{gene}" for gene in up], "bait2.txt": [f"P{gene}" for gene in down]}
    for name, ids in lists.items():
        write_rows(folder / name, ([one] for one in ids))
    write_rows(folder / "fgsea.tsv", [["pathway", "pval", "padj", "NES", "leadingEdge"],
                                      [UP, 1e-9, 1e-7, 2.5, " ".join(up)],
                                      [DOWN, 1e-8, 1e-6, -2, " ".join(down)]])


def write_own_files(folder: Path) -> None:
    with gzip.open(ROOT / "examples/go/go-bp.gmt.gz", "rt") as lines:
        every = [line.rstrip("\n").split("\t") for line in lines]
    terms = [term for number, term in enumerate(every) if term[0] in (UP, DOWN) or number % 25 == 0]
    members = {term[0]: term[2:] for term in terms}
    genes = sorted({gene for term in terms for gene in term[2:]})
    write_annotations(folder, terms, genes)
    write_results(folder, genes, members[UP][::2], members[DOWN][::2])

    myoblast = ROOT / "examples/myoblast"
    for name in ("hits.tsv", "liver.tsv", "kidney.tsv"):
        shutil.copy(myoblast / "hits.tsv", folder / name)
    for file in [myoblast / "observed.tsv", *ROOT.glob("examples/ranking/*.tsv")]:
        shutil.copy(file, folder)
