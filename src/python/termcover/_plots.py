"""The main figures in matplotlib, for users to restyle."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Normalize

_LARGEST_DOT_AREA = 160
_INCHES_PER_CELL = 0.28
_INCHES_PER_LETTER = 0.075


def plot_dots(cells: pd.DataFrame, ax: Axes | None) -> Axes:
    rows = cells.drop_duplicates("row")
    columns = cells.drop_duplicates("column")
    if ax is None:
        labels = _INCHES_PER_LETTER * max(map(len, rows["row_label"]), default=0)
        width, height = (max(_INCHES_PER_CELL * len(axis), 2) for axis in (columns, rows))
        ax = plt.subplots(figsize=(labels + width + 2, height + 1.2), layout="constrained")[1]
    ax.set_yticks(rows["row"], _as_text(rows["row_label"]))
    ax.set_ylim(len(rows) + 0.6, 0.4)
    if len(columns) == 1:
        ax.set_xlabel(cells["effect_title"].iloc[0])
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
            label=f"Optimum ({best['terms'].iloc[0]} terms)")
    ax.set_xlabel("Redundancy (folded_r; lower is better)")
    ax.set_ylabel("Enrichment (folded_e; lower is better)")
    ax.legend(frameon=False)
    return ax


def _draw_dots(dots: pd.DataFrame, by_effect: bool, ax: Axes) -> None:
    # Where up and down are both significant, their dots stand side by side.
    shares_cell = dots.duplicated(["row", "column"], keep=False)
    beside = dots["column"] + np.where(dots["direction"] == "down", -0.2, 0.2) * shares_cell
    values = dots["colour_value"].to_numpy(dtype=float)
    # One extreme term would otherwise leave all the others pale.
    limit = np.quantile(np.abs(values), 0.9)
    signed = bool((values < 0).any())
    sizes = dots["size"].to_numpy(dtype=float)
    area = _LARGEST_DOT_AREA / max(sizes.max(), 1)
    points = ax.scatter(dots["effect"] if by_effect else beside, dots["row"], s=sizes * area, c=values,
                        cmap="RdBu_r" if signed else "Reds", norm=Normalize(-limit if signed else 0, limit),
                        edgecolors="0.3", linewidths=0.4)
    ax.figure.colorbar(points, ax=ax, label=dots["colour_title"].iloc[0], shrink=0.5, aspect=12,
                       anchor=(0, 0), fraction=0.25, extend="both" if signed else "max")
    handles, labels = points.legend_elements("sizes", num=4, func=lambda drawn: drawn / area, color="0.5")
    ax.legend(handles, labels, title=dots["size_title"].iloc[0], loc="upper left", bbox_to_anchor=(1, 1),
              frameon=False).set_in_layout(False)


def _as_text(labels: pd.Series) -> list[str]:
    """matplotlib reads text between two dollar signs as a formula."""
    return [label.replace("$", r"\$") for label in labels]
