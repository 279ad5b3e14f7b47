"""The main figures in matplotlib, for users to restyle."""

import textwrap
from collections.abc import Iterable

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import SymLogNorm
from matplotlib.ticker import MaxNLocator

_LARGEST_DOT_AREA = 160
_INCHES_PER_CELL = 0.28
_INCHES_PER_LETTER = 0.075
_LEGEND_INCHES = 3.4
_LETTERS_PER_LINE = 45
_COLOUR_TICKS = (-100, -20, -5, -2, 0, 2, 5, 20, 100)


def plot_dots(cells: pd.DataFrame, ax: Axes | None) -> Axes:
    rows = cells.drop_duplicates("row")
    columns = cells.drop_duplicates("column")
    row_labels = [textwrap.fill(label, _LETTERS_PER_LINE) for label in rows["row_label"]]
    if ax is None:
        ax = _new_axes(row_labels, list(columns["column_label"]))
    ax.set_yticks(rows["row"], _as_text(row_labels))
    ax.set_ylim(len(rows) + 0.6, 0.4)
    if len(columns) == 1:
        ax.set_xlabel(cells["effect_title"].iloc[0])
        ax.axvline(0, color="0.5", linewidth=0.6)
        ax.margins(x=0.1)
    else:
        ax.set_xticks(columns["column"], _as_text(columns["column_label"]), rotation=45, ha="right",
                      rotation_mode="anchor")
        ax.set_xlim(0.4, len(columns) + 0.6)
    ax.grid(color="0.92")
    ax.set_axisbelow(True)
    if cells["significant"].any():
        _draw_dots(cells[cells["significant"]], len(columns) == 1, ax)
    return ax


def plot_front(front: pd.DataFrame, ax: Axes | None) -> Axes:
    if ax is None:
        ax = plt.subplots(layout="constrained")[1]
    ax.plot(front["folded_r"], front["folded_e"], "o", color="0.55", markersize=3, label="Other covers")
    best = front[front["optimum"]]
    ax.plot(best["folded_r"], best["folded_e"], "o", color="C3",
            label=f"Best found ({best['terms'].iloc[0]} terms)")
    ax.set_xlabel("Redundancy (folded_r; lower is better)")
    ax.set_ylabel("Enrichment (folded_e; lower is better)")
    ax.legend(frameon=False)
    return ax


def _new_axes(row_labels: list[str], column_labels: list[str]) -> Axes:
    """Axes with room for the labels, and as high as the legends beside them."""
    lines = [line for label in row_labels for line in label.splitlines()]
    slant = 0.75 * _INCHES_PER_LETTER * max(map(len, column_labels)) if len(column_labels) > 1 else 0
    left = max(_INCHES_PER_LETTER * max(map(len, lines), default=0), slant)
    width = max(_INCHES_PER_CELL * len(column_labels), 2.4)
    height = max(_INCHES_PER_CELL * len(lines), _LEGEND_INCHES)
    return plt.subplots(figsize=(left + width + 1.8, slant + height + 0.6), layout="constrained")[1]


def _draw_dots(dots: pd.DataFrame, by_effect: bool, ax: Axes) -> None:
    # Where up and down are both significant, their dots stand side by side.
    shares_cell = dots.duplicated(["row", "column"], keep=False)
    beside = dots["column"] + np.where(dots["direction"] == "down", -0.2, 0.2) * shares_cell
    values = dots["colour_value"].to_numpy(dtype=float)
    limit = max(np.abs(values).max(), 2)
    signed = bool((values < 0).any())
    # On a linear scale, one extreme term would leave all the others pale.
    norm = SymLogNorm(2, vmin=-limit if signed else 0, vmax=limit)
    sizes = dots["size"].to_numpy(dtype=float)
    area = _LARGEST_DOT_AREA / max(sizes.max(), 1)
    points = ax.scatter(dots["effect"] if by_effect else beside, dots["row"], s=sizes * area, c=values,
                        cmap="RdBu_r" if signed else "Reds", norm=norm, edgecolors="0.3", linewidths=0.4)
    bar = ax.figure.colorbar(points, cax=ax.inset_axes((1.08, 0, 0.05, 0.45)), format="%g",
                             ticks=[tick for tick in _COLOUR_TICKS if norm.vmin <= tick <= limit],
                             label=dots["colour_title"].iloc[0])
    bar.minorticks_off()
    handles, labels = points.legend_elements("sizes", num=MaxNLocator(4, integer=True), color="0.5",
                                             func=lambda drawn: drawn / area)
    ax.legend(handles, labels, title=dots["size_title"].iloc[0], loc="upper left", bbox_to_anchor=(1, 1),
              frameon=False)


def _as_text(labels: Iterable[str]) -> list[str]:
    """matplotlib reads text between two dollar signs as a formula."""
    return [label.replace("$", r"\$") for label in labels]
