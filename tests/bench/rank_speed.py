#!/usr/bin/python3
"""Times `termcover rank` against pandas with scikit-learn on generated tables, and prints a Markdown table.

    rank_speed.py PROGRAM [--rows N] [--repeats N]

termcover does its whole default job: every metric, table, figure and the page. The peer reads the table and
works out average precision and ROC AUC. Both are timed as processes, and must agree on those two numbers.
The first run is shown too: a virtual machine can take as long to hand out fresh memory as the work takes.
"""

import argparse
import json
import math
import random
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from measure import fastest, measure, print_header, print_row

PEER = """
import sys, pandas
from sklearn.metrics import average_precision_score, roc_auc_score
table = pandas.read_csv(sys.argv[1])
if "--id" in sys.argv:
    table = table.groupby("id", sort=False).max()
print(average_precision_score(table.label, table.score), roc_auc_score(table.label, table.score))
"""


@dataclass(frozen=True)
class Case:
    title: str
    positives: float
    rows_per_id: int = 1
    flags: tuple[str, ...] = ()


CASES = [
    Case("1% positives", 0.01),
    Case("1% positives, `--id`, no id repeated", 0.01, flags=("--id", "id")),
    Case("1% positives, `--id`, 5 poses each", 0.01, 5, ("--id", "id")),
    Case("50% positives", 0.5),
]


def generate(table: Path, rows: int, case: Case) -> None:
    rng = random.Random(1)
    with table.open("w") as out:
        out.write("id,score,label\n")
        for item in range(rows // case.rows_per_id):
            label = int(rng.random() < case.positives)
            for _ in range(case.rows_per_id):
                out.write(f"ZINC{item:012},{rng.gauss(label, 1):.6f},{label}\n")


def compare(program: str, table: Path, case: Case, repeats: int) -> None:
    out = table.parent / "results"
    runs = []
    for _ in range(repeats):
        shutil.rmtree(out, ignore_errors=True)
        runs.append(measure([program, "rank", table, "--label", "label", "--score", "score:high", *case.flags,
                             "--out", out, "--quiet"]))
    ours = min(runs, key=lambda run: run.seconds)
    peer = fastest([sys.executable, "-c", PEER, table, *case.flags], repeats)
    metrics = json.loads((out / "result.json").read_text())["datasets"][0]["scores"][0]["metrics"]
    for name, theirs in zip(("average_precision", "roc_auc"), peer.output.split()):
        if not math.isclose(metrics[name], float(theirs), abs_tol=1e-9):
            sys.exit(f"{case.title}: {name} is {metrics[name]}, but scikit-learn has {theirs}")
    print_row(case.title, f"{runs[0].seconds:.2f} s", f"{ours.seconds:.2f} s", f"{peer.seconds:.2f} s",
              f"{peer.seconds / ours.seconds:.1f}", f"{ours.megabytes:.0f} MB", f"{peer.megabytes:.0f} MB",
              f"{ours.megabytes / peer.megabytes:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--rows", type=int, default=10_000_000)
    parser.add_argument("--repeats", type=int, default=3, help="of each command; the fastest counts")
    arguments = parser.parse_args()
    print_header(f"{arguments.rows:,} rows", "termcover's first run", "Its fastest",
                 "pandas and scikit-learn's fastest", "Times faster", "termcover's memory", "Their memory",
                 "Share")
    with tempfile.TemporaryDirectory() as scratch:
        for case in CASES:
            table = Path(scratch) / f"{case.positives}-{case.rows_per_id}" / "screen.csv"
            if not table.exists():
                table.parent.mkdir()
                generate(table, arguments.rows, case)
            compare(arguments.program, table, case, arguments.repeats)


if __name__ == "__main__":
    main()
