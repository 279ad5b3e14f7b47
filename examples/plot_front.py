"""Plots the front of a finished run.  usage: python3 plot_front.py RESULTS_FOLDER front.pdf"""

import sys
from pathlib import Path

import pandas

front = pandas.read_csv(Path(sys.argv[1], "front.tsv"), sep="\t")
optimum = front[front["optimum"]]

axes = front.plot.scatter("folded_r", "folded_e", c="terms", colormap="viridis", figsize=(5, 3.5))
axes.scatter(optimum["folded_r"], optimum["folded_e"], marker="D", s=60, color="#d55e00", label="Best cover")
axes.set(xlabel="Redundancy", ylabel="Enrichment score, lower is better")
axes.legend()
axes.figure.savefig(sys.argv[2], bbox_inches="tight")
