"""Seeded inputs of any size, in each format, for scaling.py. Each writer returns its part of a config."""

import functools
import itertools
import random
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Config = dict[str, object]


@dataclass(frozen=True)
class Size:
    terms: int = 15_000
    entities: int = 15_000
    experiments: int = 20
    rows: int = 400_000
    datasets: int = 1
    scores: int = 1
    resamples: int = 0


def write(file: Path, rows: Iterable[Iterable[object]]) -> str:
    with file.open("w") as out:
        out.writelines("\t".join(map(str, row)) + "\n" for row in rows)
    return file.name


@functools.cache
def gene_sets(terms: int, entities: int) -> list[list[str]]:
    """Sizes have a long tail, and each set is from a stretch of the genes, so that neighbours overlap."""
    draw = random.Random(1)
    genes = [f"G{number}" for number in range(entities)]
    sizes = (min(int(10 * draw.paretovariate(1)), 500) for _ in range(terms))
    starts = ((size, draw.randrange(entities - 2 * size)) for size in sizes)
    return [draw.sample(genes[start:start + 2 * size], size) for size, start in starts]


def hit_lists(size: Size) -> list[list[str]]:
    """Half the genes of five terms, among 1% of all genes."""
    draw = random.Random(2)
    sets = gene_sets(size.terms, size.entities)
    return [[gene for genes in draw.sample(sets, 5) for gene in genes[::2]]
            + [f"G{number}" for number in draw.sample(range(size.entities), size.entities // 100)]
            for _ in range(size.experiments)]


def gmt_rows(size: Size) -> Iterable[list[str]]:
    return ([f"T{t}", f"term {t}", *genes] for t, genes in enumerate(gene_sets(size.terms, size.entities)))


def gmt(folder: Path, size: Size) -> Config:
    return {"terms": write(folder / "terms.gmt", gmt_rows(size))}


def gmx(folder: Path, size: Size) -> Config:
    return {"terms": write(folder / "terms.gmx", itertools.zip_longest(*gmt_rows(size), fillvalue=""))}


def term_table(folder: Path, size: Size) -> Config:
    pairs = ((row[0], gene) for row in gmt_rows(size) for gene in row[2:])
    return {"terms": write(folder / "terms.tsv", itertools.chain([("term", "gene")], pairs))}


def gaf(folder: Path, size: Size) -> Config:
    stanzas = (f"[Term]\nid: GO:{t:07}\nname: term {t}\nnamespace: biological_process\n"
               + (f"is_a: GO:{t // 4:07}\n" if t else "") for t in range(size.terms))
    rest = "PMID:1\tIDA\t\tP\t\t\tprotein\ttaxon:9606\t20200101\tDB"
    lines = (f"DB\t{gene}\t{gene}\tinvolved_in\tGO:{t:07}\t{rest}"
             for t, genes in enumerate(gene_sets(size.terms, size.entities)) for gene in genes[::2])
    return {"terms": {"file": write(folder / "terms.gaf", zip(itertools.chain(["!gaf-version: 2.2"], lines))),
                      "ontology": write(folder / "terms.obo", zip(stanzas))}}


def hit_table(folder: Path, size: Size) -> Config:
    pairs = ((f"x{x}", gene) for x, genes in enumerate(hit_lists(size)) for gene in genes)
    return {"hits": write(folder / "hits.tsv", itertools.chain([("experiment", "entity")], pairs))}


def lists(folder: Path, size: Size) -> Config:
    return {"hits": [write(folder / f"x{x}.txt", zip(genes)) for x, genes in enumerate(hit_lists(size))]}


def result_rows(size: Size, hits: set[str]) -> Iterable[Sequence[object]]:
    yield "gene", "baseMean", "log2FoldChange", "lfcSE", "stat", "pvalue", "padj"
    for number in range(size.entities):
        p = 0.001 if f"G{number}" in hits else 0.5
        yield f"G{number}", number, "1.2345", "0.4321", "2.857", p, p


def result_tables(folder: Path, size: Size) -> Config:
    return {"hits": [write(folder / f"x{x}.tsv", result_rows(size, set(genes)))
                     for x, genes in enumerate(hit_lists(size))]}


def workbook(folder: Path, size: Size) -> Config:
    def cell(value: object) -> str:
        is_text = str(value)[0].isalpha()
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if is_text else f"<c><v>{value}</v></c>"

    rows = (f"<row>{''.join(map(cell, row))}</row>" for row in result_rows(size, set(hit_lists(size)[0])))
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationships><Relationship Id="r1" Type="{kinds}/{{}}" Target="{{}}"/></Relationships>'
    with zipfile.ZipFile(folder / "results.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", link.format("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", link.format("worksheet", "sheet.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kinds}"><sheets>'
                                         '<sheet name="results" sheetId="1" r:id="r1"/></sheets></workbook>')
        book.writestr("xl/sheet.xml", f"<worksheet><sheetData>{''.join(rows)}</sheetData></worksheet>")
    return {"hits": "results.xlsx"}


def term_scores(folder: Path, size: Size) -> Config:
    draw = random.Random(3)
    rows = ((f"x{x}", f"T{t}", f"{draw.random() * (1e-9 if draw.random() < 0.002 else 1):.4g}")
            for x in range(size.experiments) for t in range(size.terms))
    return {"scores": write(folder / "p.tsv", itertools.chain([("experiment", "term", "pvalue")], rows))}


def screen(folder: Path, size: Size) -> Config:
    """Ligands of four poses, of which one in fifty is active."""
    draw = random.Random(4)
    names = [f"s{number}" for number in range(size.scores)]
    rows = ((f"L{row // 4}", row // 4 * size.datasets * 4 // size.rows, active := int(row // 4 % 50 == 0),
             *[f"{draw.random() + active / 2:.5f}" for _ in names]) for row in range(size.rows))
    table = write(folder / "screen.tsv", itertools.chain([("ligand", "target", "active", *names)], rows))
    return {"tables": table, "id": "ligand", "dataset": "target", "label": "active",
            "scores": [f"{name}:high" for name in names], "bootstrap": size.resamples}
