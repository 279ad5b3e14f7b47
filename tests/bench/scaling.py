#!/usr/bin/env python3
"""Times each command and input format on a tenth of a usual input, on that input, and on ten times as much.

Growth is the CPU time of the largest over that of the usual one: up to 10, the cost follows the input.
The search runs at a small effort, since search_speed.py measures it.
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import scaling_inputs as inputs
from measure import Run, measure, print_header, print_row
from scaling_inputs import Config, Size

Writer = Callable[[Path, Size], Config]


@dataclass(frozen=True)
class Case:
    """Commands on one kind of input, of which one dimension grows."""
    title: str
    dimension: str
    writers: tuple[Writer, ...]
    commands: tuple[str, ...] = ("enrich",)
    usual: Size = Size()


STUDY = (inputs.gmt, inputs.hit_table)
CASES = [
    *(Case("GMT", dimension, STUDY, ("run", "report", "enrich", "score"))
      for dimension in ("terms", "entities", "experiments")),
    Case("stability", "resamples", STUDY, ("run",), Size(terms=5000, resamples=10)),
    Case("GMX", "terms", (inputs.gmx, inputs.hit_table)),
    Case("term and gene table", "terms", (inputs.term_table, inputs.hit_table)),
    Case("GAF and OBO", "terms", (inputs.gaf, inputs.hit_table)),
    Case("lists", "experiments", (inputs.gmt, inputs.lists)),
    Case("DESeq2 tables", "experiments", (inputs.gmt, inputs.result_tables), usual=Size(experiments=10)),
    Case("DESeq2 tables", "entities", (inputs.gmt, inputs.result_tables), usual=Size(experiments=4)),
    Case("xlsx", "entities", (inputs.gmt, inputs.workbook)),
    Case("scores", "experiments", (inputs.gmt, inputs.term_scores)),
    Case("poses", "rows", (inputs.screen,), ("rank",)),
    Case("poses", "datasets", (inputs.screen,), ("rank",), Size(datasets=100)),
    Case("poses", "scores", (inputs.screen,), ("rank",), Size(rows=20_000, scores=10)),
    Case("intervals", "rows", (inputs.screen,), ("rank",), Size(resamples=1000)),
    Case("intervals", "resamples", (inputs.screen,), ("rank",), Size(resamples=1000)),
]


def write_config(case: Case, size: Size, folder: Path) -> None:
    config = {key: value for writer in case.writers for key, value in writer(folder, size).items()}
    if "run" in case.commands:
        config |= {"optimiser": {"effort": 0.02}, "report": {"stability": size.resamples}}
    (folder / "config.json").write_text(json.dumps(config))


def run_command(program: str, command: str, folder: Path) -> Run:
    config, out = folder / "config.json", folder / command
    if command == "report":
        return measure([program, command, folder / "run", "--out", out])
    if command == "score":
        result = json.loads((folder / "run" / "result.json").read_text())
        return measure([program, command, config, *result["optimum"]["terms"]])
    return measure([program, command, config, "--out", out])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--only", default="", help="a part of the name of an input, such as GMX")
    arguments = parser.parse_args()
    print_header("Command", "Input", "Usual size", "Tenth, s", "Usual, s", "Tenfold, s", "Usual, MB",
                 "Tenfold, MB", "Growth")
    # Another process writes the inputs, since a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1) as writer:
        for case in (case for case in CASES if arguments.only in case.title):
            count = getattr(case.usual, case.dimension)
            runs = []
            for scaled in (count // 10, count, count * 10):
                with tempfile.TemporaryDirectory() as scratch:
                    folder, size = Path(scratch), replace(case.usual, **{case.dimension: scaled})
                    writer.submit(write_config, case, size, folder).result()
                    runs.append([run_command(arguments.program, name, folder) for name in case.commands])
            for command, small, usual, large in zip(case.commands, *runs):
                print_row(f"`{command}`", case.title, f"{count:,} {case.dimension}",
                          *(f"{run.seconds:.2f}" for run in (small, usual, large)),
                          *(f"{run.megabytes:.0f}" for run in (usual, large)),
                          f"{large.cpu_seconds / usual.cpu_seconds:.1f}")


if __name__ == "__main__":
    main()
