#!/usr/bin/python3
"""Times `termcover run --ranks` against fgsea, and prints a Markdown table.

    gsea_speed.py PROGRAM [--lists FILE.rnk...] [--repeats N] [--no-peer] [--no-large]

termcover does its whole default job, from the files to the page. Of fgsea, only the call is timed, at its
default precision with eps = 0 and on all cores. It is left out unless R has it. The terms are GO's biological
processes.
"""

import argparse
import gzip
import os
import random
import subprocess
import tempfile
from pathlib import Path

from measure import ROOT, fastest, measure, print_header, print_row

TERMS = ROOT / "examples" / "go" / "go-bp.gmt.gz"
PEER = """
files <- commandArgs(TRUE)
terms <- fgsea::gmtPathways(files[1])
ranks <- with(read.delim(files[2], header = FALSE), setNames(V2, V1))
cores <- as.integer(files[3])
timing <- system.time(fgsea::fgsea(terms, ranks, minSize = 10, maxSize = 500, eps = 0, nproc = cores))
cat("\\n", timing[["elapsed"]])
"""

Terms = dict[str, list[str]]


def read_terms() -> Terms:
    with gzip.open(TERMS, "rt") as lines:
        rows = [line.rstrip().split("\t") for line in lines]
    return {row[0]: row[2:] for row in rows}


def write_ranks(file: Path, terms: Terms, contrasts: int) -> Path:
    """Heavy-tailed noise, in which ten terms of each contrast are shifted up or down."""
    rng = random.Random(contrasts)
    genes = sorted({gene for members in terms.values() for gene in members})
    genes = rng.sample(genes, len(genes) * 2 // 3)
    plantable = [members for members in terms.values() if 30 <= len(members) <= 400]
    columns = []
    for _ in range(contrasts):
        shifts: dict[str, float] = {}
        for members in rng.sample(plantable, 10):
            shifts.update(dict.fromkeys(members, rng.choice((-1, 1)) * rng.uniform(0.5, 1.5)))
        columns.append([rng.gauss(shifts.get(gene, 0), rng.lognormvariate(0, 0.4)) for gene in genes])
    with file.open("w") as out:
        if contrasts > 1:
            print("gene", *(f"contrast{i}" for i in range(contrasts)), sep="\t", file=out)
        for gene, *values in zip(genes, *columns):
            print(gene, *(f"{value:.6f}" for value in values), sep="\t", file=out)
    return file


def time_run(title: str, terms: Path, ranks: Path, options: argparse.Namespace, with_peer: bool) -> None:
    with tempfile.TemporaryDirectory() as out:
        command = [options.program, "run", "--terms", terms, "--ranks", ranks, "--out", out]
        run = fastest(command, options.repeats)
    peer = ["", ""]
    if with_peer:
        cores = str(len(os.sched_getaffinity(0)))
        seconds = float(measure(["Rscript", "-e", PEER, terms, ranks, cores]).output.split()[-1])
        peer = [f"{seconds:.1f}", f"{seconds / run.seconds:.0f}"]
    print_row(title, f"{run.seconds:.2f}", *peer)


def has_fgsea() -> bool:
    probe = "command -v Rscript && Rscript -e 'library(fgsea)'"
    return subprocess.run(probe, shell=True, capture_output=True, check=False).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--lists", nargs="+", type=Path, default=[])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--no-large", action="store_true")
    options = parser.parse_args()
    with_peer = not options.no_peer and has_fgsea()
    terms = read_terms()

    print_header("Ranked lists", "termcover, s", "fgsea, s", "Times faster")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file in options.lists or [write_ranks(folder / "planted.rnk", terms, 1)]:
            time_run(file.name, TERMS, file, options, with_peer)
        if options.no_large:
            return
        options.repeats = 1
        time_run("100 contrasts", TERMS, write_ranks(folder / "matrix.tsv", terms, 100), options, False)
        tenfold = {
            f"{term}_{copy}": [f"{gene}_{copy}" for gene in members]
            for term, members in terms.items()
            for copy in range(10)
        }
        gmt = folder / "tenfold.gmt"
        gmt.write_text("".join("\t".join([term, term, *members]) + "\n" for term, members in tenfold.items()))
        ranks = write_ranks(folder / "long.rnk", tenfold, 1)
        time_run("10 times the terms and genes", gmt, ranks, options, False)


if __name__ == "__main__":
    main()
