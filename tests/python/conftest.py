import os
import random
import subprocess

import pandas as pd
import pytest

os.environ["MPLBACKEND"] = "agg"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def terms():
    """Sixty terms of 30 genes, each overlapping the next."""
    return {f"T{term}": [f"g{gene}" for gene in range(20 * term, 20 * term + 30)] for term in range(60)}


@pytest.fixture
def genes(terms):
    return sorted({gene for members in terms.values() for gene in members})


@pytest.fixture
def hits(terms):
    return {"early": terms["T3"] + terms["T20"][:25], "late": terms["T40"] + terms["T3"][5:]}


@pytest.fixture
def deseq2(terms, genes):
    """T10 goes up and T30 goes down."""
    draw = random.Random(1)
    stat = [draw.gauss(0, 0.5) + 6 * (gene in terms["T10"]) - 6 * (gene in terms["T30"]) for gene in genes]
    p = [min(1.0, 10 ** -(abs(value) ** 2 / 4)) for value in stat]
    return pd.DataFrame({"baseMean": 100.0, "log2FoldChange": [value / 3 for value in stat], "lfcSE": 1 / 3,
                         "stat": stat, "pvalue": p, "padj": [min(1.0, 20 * value) for value in p]},
                        index=genes)


@pytest.fixture
def command(terms):
    """Runs the program, with the terms in terms.tsv."""
    with open("terms.tsv", "w") as file:
        file.write("term\tgene\n")
        file.writelines(f"{term}\t{gene}\n" for term, members in terms.items() for gene in members)
    return lambda *words: subprocess.run([os.environ["TERMCOVER_PROGRAM"], *words], check=True,
                                         capture_output=True, text=True).stdout
