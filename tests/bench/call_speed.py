#!/usr/bin/env python3
"""Time a call from Python or R against the command, on the same config. The packages must be installed."""

import argparse
import json
import random
import tempfile
import time
import warnings
from collections.abc import Callable
from pathlib import Path

import pandas as pd
from measure import GO_FILES, ROOT, fastest, go_gene_sets, measure, print_header, print_row

import termcover


def best_seconds(call: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        call()
        times.append(time.perf_counter() - start)
    return min(times)


def compare_one_run(args: argparse.Namespace, config: Path, scratch: Path) -> None:
    out = scratch / config.stem
    command = fastest([args.program, "run", config, "--out", out], args.repeats).seconds
    times = {"Python": best_seconds(lambda: termcover.run(config=config, out=out), args.repeats)}
    if isinstance(hits := json.loads(config.read_text())["hits"], str):
        frame = pd.read_csv(config.parent / hits, sep="\t", dtype=str, keep_default_na=False)
        times["Python, with the hits as a data frame"] = best_seconds(
            lambda: termcover.run(frame, config=config, out=out).cover, args.repeats)
    if args.r:
        times["R"] = float(measure(["Rscript", Path(__file__).with_suffix(".R"), config, out]).output)
    for way, seconds in times.items():
        print_row(f"{config.parent.name}/{config.name}: {way}", f"{command:.3f}", f"{seconds:.3f}",
                  f"{seconds / command:.2f}")


def compare_loop(args: argparse.Namespace, scratch: Path) -> None:
    """Each list is half the genes of three terms. Both sides write every job's folder."""
    draw = random.Random(1)
    middling = [genes for genes in go_gene_sets() if 20 <= len(genes) <= 100]
    lists = {f"list{number}": [gene for genes in draw.sample(middling, 3) for gene in genes[::2]]
             for number in range(args.lists)}
    for name, genes in lists.items():
        (scratch / name).write_text("\n".join(genes) + "\n")
    batch = {"base": {"terms": list(map(str, GO_FILES))}, "runs": {name: {"hits": name} for name in lists}}
    (scratch / "batch.json").write_text(json.dumps(batch))
    command = measure([args.program, "batch", scratch / "batch.json", "--out", scratch / "batch"]).seconds

    def loop() -> None:
        terms = termcover.load_terms(GO_FILES)
        for name, genes in lists.items():
            termcover.run(genes, terms, out=scratch / "loop" / name)

    seconds = best_seconds(loop, 1)
    print_row(f"{args.lists} lists: a Python loop, against batch", f"{command:.3f}", f"{seconds:.3f}",
              f"{seconds / command:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("configs", nargs="*", type=Path, default=[ROOT / "examples/myoblast/config.json"])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--lists", type=int, default=100)
    parser.add_argument("--r", action="store_true", help="time the R package too")
    args = parser.parse_args()
    warnings.simplefilter("ignore", termcover.TermcoverWarning)
    print_header("Case", "Command, s", "Call, s", "Ratio")
    with tempfile.TemporaryDirectory() as scratch:
        for config in args.configs:
            compare_one_run(args, config, Path(scratch))
        if args.lists > 0:
            compare_loop(args, Path(scratch))


if __name__ == "__main__":
    main()
