#!/usr/bin/env python3
"""Time 100 small generated studies against GO: as one batch, and as 100 separate commands."""

import argparse
import gzip
import json
import random
import resource
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TERMS = sorted((ROOT / "examples" / "go").glob("*.gmt.gz"))


def write_studies(folder: Path, count: int) -> list[Path]:
    """Each is one list: half the genes of three terms, among 100 random genes."""
    sets = []
    for file in TERMS:
        with gzip.open(file, "rt") as lines:
            sets += [line.rstrip().split("\t")[2:] for line in lines]
    genes = sorted({gene for members in sets for gene in members})
    middling = [members for members in sets if 20 <= len(members) <= 100]
    draw = random.Random(1)
    files = [folder / f"study{number}.txt" for number in range(count)]
    for file in files:
        planted = [gene for members in draw.sample(middling, 3) for gene in members if draw.random() < 0.5]
        file.write_text("\n".join(planted + draw.sample(genes, 100)) + "\n")
    return files


def measure(commands: list[list[str | Path]]) -> tuple[float, float]:
    """Wall and CPU seconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    start = time.perf_counter()
    for command in commands:
        subprocess.run([*command, "--quiet"], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, default=ROOT / "build" / "termcover")
    parser.add_argument("--studies", type=int, default=100)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        studies = write_studies(folder, args.studies)
        runs = {file.stem: {"hits": file.name} for file in studies}
        config = {"base": {"terms": [str(file) for file in TERMS]}, "runs": runs, "out": "batch"}
        (folder / "batch.json").write_text(json.dumps(config))
        separate = measure([[args.program, "run", "--terms", *TERMS, "--hits", file,
                             "--out", folder / file.stem] for file in studies])
        batch = measure([[args.program, "batch", folder / "batch.json"]])
        again = measure([[args.program, "batch", folder / "batch.json"]])
    print(f"| {args.studies} studies | Wall, s | CPU, s | Times faster |\n|---|---|---|---|")
    for name, (wall, cpu) in {"separate commands": separate, "batch": batch, "finished batch": again}.items():
        print(f"| {name} | {wall:.2f} | {cpu:.2f} | {separate[0] / wall:.1f} |")


if __name__ == "__main__":
    main()
