#!/usr/bin/env python3
"""Writes seeded synthetic studies on the shipped GO terms, as run configs, into a folder."""

import json
import random
import sys
from pathlib import Path

from measure import GO_FILES, go_gene_sets


def write_hits(file: Path, sets: list[list[str]], experiments: int, planted: int,
               draw: random.Random) -> None:
    """Each experiment has half the genes of some terms, among 150 random genes."""
    genes = sorted({gene for members in sets for gene in members})
    middling = [members for members in sets if 10 <= len(members) <= 150]
    with file.open("w") as out:
        out.write("experiment\tentity\n")
        for number in range(experiments):
            active = draw.sample(middling, planted)
            hits = [gene for members in active for gene in members if draw.random() < 0.5]
            out.writelines(f"x{number}\t{gene}\n" for gene in hits + draw.sample(genes, 150))


def write_variants(file: Path, sets: list[list[str]], count: int, draw: random.Random) -> None:
    """Terms that each hold most of a GO term, as when several databases describe the same things."""
    models = [members for members in sets if 12 <= len(members) <= 500]
    with file.open("w") as out:
        for number in range(count):
            members = draw.choice(models)
            print(f"V{number}", "", *draw.sample(members, len(members) * 3 // 4), sep="\t", file=out)


def generate(folder: Path) -> None:
    sets = go_gene_sets()
    draw = random.Random(1)
    go = [str(file) for file in GO_FILES]
    write_hits(folder / "few.tsv", sets, 20, 4, draw)
    write_hits(folder / "many.tsv", sets, 1000, 2, draw)
    write_variants(folder / "variants.gmt", sets, 50500, draw)
    configs = {
        "synthetic-20": {"terms": go, "hits": "few.tsv"},
        "synthetic-1000": {"terms": go, "hits": "many.tsv"},
        "synthetic-wide": {"terms": "variants.gmt", "hits": "many.tsv", "quality": {"epsilon": 0},
                           "candidates": {"min_size": 3, "max_fdr": 1}},
    }
    for name, config in configs.items():
        (folder / f"{name}.json").write_text(json.dumps(config))


if __name__ == "__main__":
    generate(Path(sys.argv[1]))
