"""What the benchmarks share: timing a process, the shipped GO terms, and Markdown tables."""

import gzip
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
GO_FILES = sorted((ROOT / "examples" / "go").glob("*.gmt.gz"))


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: str
    log: str


def measure(command: Sequence[str | Path]) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=output, stderr=log) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        log.seek(0)
        if status != 0:
            sys.exit(f"{command[0]} failed: {log.read()}")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Run(seconds, cpu_seconds, usage.ru_maxrss / 1024, output.read(), log.read())


def fastest(command: Sequence[str | Path], repeats: int) -> Run:
    return min((measure(command) for _ in range(repeats)), key=lambda run: run.seconds)


def go_gene_sets() -> list[list[str]]:
    sets = []
    for file in GO_FILES:
        with gzip.open(file, "rt") as lines:
            sets += [line.rstrip().split("\t")[2:] for line in lines]
    return sets


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print()
    print_row(*titles)
    print("|---" + "|--:" * (len(titles) - 1) + "|")
