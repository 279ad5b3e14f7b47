#!/usr/bin/env python3
"""Time 100 small generated studies against GO: as one batch, and as 100 separate commands."""

import argparse
import json
import random
import tempfile
from pathlib import Path

from measure import GO_FILES, ROOT, go_gene_sets, measure, print_header, print_row


def write_studies(folder: Path, count: int) -> list[Path]:
    """Each is one list: half the genes of three terms, among 100 random genes."""
    sets = go_gene_sets()
    genes = sorted({gene for members in sets for gene in members})
    middling = [members for members in sets if 20 <= len(members) <= 100]
    draw = random.Random(1)
    files = [folder / f"study{number}.txt" for number in range(count)]
    for file in files:
        planted = [gene for members in draw.sample(middling, 3) for gene in members if draw.random() < 0.5]
        file.write_text("\n".join(planted + draw.sample(genes, 100)) + "\n")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, default=ROOT / "build" / "termcover")
    parser.add_argument("--studies", type=int, default=100)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        studies = write_studies(folder, args.studies)
        runs = {file.stem: {"hits": file.name} for file in studies}
        config = {"base": {"terms": [str(file) for file in GO_FILES]}, "runs": runs, "out": "batch"}
        (folder / "batch.json").write_text(json.dumps(config))
        ways = {
            "separate commands": [measure([args.program, "run", "--terms", *GO_FILES, "--hits", file,
                                           "--out", folder / file.stem]) for file in studies],
            "batch": [measure([args.program, "batch", folder / "batch.json"])],
            "finished batch": [measure([args.program, "batch", folder / "batch.json"])],
        }
    walls = {name: sum(run.seconds for run in timed) for name, timed in ways.items()}
    print_header(f"{args.studies} studies", "Wall, s", "CPU, s", "Times faster")
    for name, timed in ways.items():
        print_row(name, f"{walls[name]:.2f}", f"{sum(run.cpu_seconds for run in timed):.2f}",
                  f"{walls['separate commands'] / walls[name]:.1f}")


if __name__ == "__main__":
    main()
