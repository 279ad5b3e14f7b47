#!/usr/bin/env python3
"""Times whole runs by stage, thread count and setting, against WebGestaltR and pagmo's own algorithms."""

import argparse
import json
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import GO_FILES, ROOT, Run, fastest, measure, print_header, print_row

HERE = Path(__file__).parent
EXAMPLE = ROOT / "examples" / "myoblast" / "config.json"
STAGES = ("load", "tests", "searching", "proving", "writing")
UNUSUAL_SETTINGS = ("optimiser.objectives=4", "max_terms=20", "quality.w_u=10", "quality.w_r=0.01",
                    "covers=5")
# Multiples of the default run's time that each algorithm gets.
ALLOWANCES = {"nsga2": (1, 10, 100), "moead": (1, 10), "maco": (1, 10), "nspso": (1, 10)}
# Above this, a hundred times our time is too long to wait.
MOST_CANDIDATES_TO_COMPARE = 2500


@dataclass(frozen=True)
class Outcome:
    run: Run
    result: dict[str, Any]


class Bench:
    def __init__(self, program: Path, scratch: Path) -> None:
        self.program = program
        self.scratch = scratch

    def run(self, config: Path, *flags: str, repeats: int = 1) -> Outcome:
        with tempfile.TemporaryDirectory(dir=self.scratch) as out:
            run = fastest([self.program, "run", config, "--out", out, "--verbose", *flags], repeats)
            return Outcome(run, json.loads(Path(out, "result.json").read_text()))

    def whole_run(self, name: str, config: Path) -> Outcome:
        outcome = self.run(config)
        repeats = 3 if outcome.run.seconds < 2 else 1
        if repeats > 1:
            outcome = self.run(config, repeats=repeats)
        alone = self.run(config, "--threads", "1", repeats=repeats)
        if alone.result != outcome.result:
            sys.exit(f"{name}: the thread count changed the result")
        enrich = fastest([self.program, "enrich", config, "--out", self.scratch / name], repeats)
        run, problem = outcome.run, outcome.result["problem"]
        stages = dict(re.findall(r"^(\w+): ([\d.]+) s", run.log, re.MULTILINE))
        print_row(name, problem["experiments"], f"{problem['candidates']:,}",
                  len(outcome.result["optimum"]["terms"]), "yes" if outcome.result["proven"] else "no",
                  f"{run.seconds:.2f}",
                  *(f"{float(stages.get(stage, 0)):.2f}" for stage in STAGES), f"{run.megabytes:.0f}",
                  f"{alone.run.seconds / run.seconds:.2f}", f"{enrich.seconds:.2f}")
        return outcome

    def compare_settings(self, name: str, config: Path, plain: Outcome) -> None:
        runs = [self.run(config, "--set", setting).run for setting in UNUSUAL_SETTINGS]
        print_row(name, *(f"{run.cpu_seconds / plain.run.cpu_seconds:.1f}" for run in runs))

    def compare_algorithms(self, name: str, config: Path, ours: Outcome) -> None:
        report_score(name, "memetic", ours, ours)
        report_score(name, "memetic, effort 0.1", self.run(config, "--effort", "0.1"), ours)
        for algorithm, allowances in ALLOWANCES.items():
            for allowance in allowances:
                theirs = self.run(config, "--set", f"optimiser.algorithm={algorithm}", "--effort", "1000",
                                  "--time-limit", str(allowance * ours.run.seconds))
                report_score(name, f"{algorithm}, {allowance}× our time", theirs, ours)


def hypervolume(front: list[dict[str, Any]], worst_r: float, worst_e: float) -> float:
    area = 0.0
    for r, e in sorted((cover["folded_r"], cover["folded_e"]) for cover in front):
        if r < worst_r and e < worst_e:
            area += (worst_r - r) * (worst_e - e)
            worst_e = e
    return area


def report_score(name: str, label: str, outcome: Outcome, ours: Outcome) -> None:
    """Both figures are measured from the empty cover, and against the default run."""
    optimum = ours.result["optimum"]
    empty = ours.result["config"]["quality"]["w_u"] * ours.result["problem"]["hits"]
    worst_r = 1.1 * max(cover["folded_r"] for cover in ours.result["front"]) + 1
    q_sum = outcome.result["optimum"]["q_sum"]
    volumes = [hypervolume(each.result["front"], worst_r, empty) for each in (outcome, ours)]
    shortfall = (q_sum - optimum["q_sum"]) / (empty - optimum["q_sum"])
    print_row(name, label, f"{outcome.run.seconds:.2f}", f"{q_sum:.2f}", f"{shortfall:.2%}",
              f"{volumes[0] / volumes[1]:.1%}")


def compare_webgestalt(bench: Bench) -> None:
    ours = {"the same files": bench.run(EXAMPLE, "--terms", *map(str, GO_FILES), repeats=3).run,
            "the demo, with its id map": bench.run(EXAMPLE, repeats=3).run}
    theirs = measure(["Rscript", HERE / "study_webgestalt.R", EXAMPLE.parent, *GO_FILES])
    terms, seconds = theirs.output.split()[-2:]
    print_header("myoblast", "Seconds", "MB", "Times faster")
    print_row(f"WebGestaltR, {terms} terms, without R's start-up", f"{float(seconds):.2f}",
              f"{theirs.megabytes:.0f}", 1)
    for name, run in ours.items():
        print_row(f"termcover, {name}", f"{run.seconds:.2f}", f"{run.megabytes:.0f}",
                  f"{float(seconds) / run.seconds:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--cases", type=Path, help="a folder of further run configs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        # In a process of its own: a child's peak memory starts from that of its parent.
        measure([sys.executable, "-B", HERE / "generate_studies.py", scratch])
        configs = {"the demo": EXAMPLE}
        for folder in filter(None, (arguments.cases, Path(scratch))):
            configs |= {config.stem: config for config in sorted(folder.glob("*.json"))}
        bench = Bench(arguments.program, Path(scratch))

        print_header("Study", "Experiments", "Candidates", "Terms chosen", "Proven", "Seconds", "Load",
                     "Tests", "Search", "Proof", "Write", "MB", "Speed-up over 1 thread", "`enrich`, seconds")
        outcomes = {name: bench.whole_run(name, config) for name, config in configs.items()}
        compare_webgestalt(bench)
        print_header("Times the plain run", *(f"`{setting}`" for setting in UNUSUAL_SETTINGS))
        for name, outcome in outcomes.items():
            if 1 < outcome.run.seconds < 10:
                bench.compare_settings(name, configs[name], outcome)
        print_header("Study", "Algorithm", "Seconds", "q_sum", "Short by", "Hypervolume")
        for name, outcome in outcomes.items():
            if 500 <= outcome.result["problem"]["candidates"] <= MOST_CANDIDATES_TO_COMPARE:
                bench.compare_algorithms(name, configs[name], outcome)


if __name__ == "__main__":
    main()
