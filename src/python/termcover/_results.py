"""Results, as data frames and figures."""

import html
import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar
from urllib.parse import quote

import pandas as pd

from . import _core
from ._values import to_arguments, to_frame

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_Core = TypeVar("_Core", _core.CoverResult, _core.RankingResult)


@dataclass(frozen=True)
class Figure:
    """One of termcover's own figures. A notebook shows it."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class _Result(Generic[_Core]):
    def __init__(self, result: _Core) -> None:
        self._result: _Core = result
        self._frames: dict[str, pd.DataFrame] = {}

    @property
    def table_names(self) -> list[str]:
        """The tables that this result has. Each is also an attribute."""
        return self._result.table_names()

    @property
    def figure_names(self) -> list[str]:
        return self._result.figure_names()

    @property
    def summary(self) -> str:
        return self._result.summary()

    def table(self, name: str) -> pd.DataFrame:
        """The table with the columns of the file NAME.tsv. It is made on first use, and then kept."""
        if name not in self._frames:
            self._frames[name] = to_frame(self._result.table(name))
        return self._frames[name]

    def figure(self, name: str | None = None) -> Figure:
        """One of `figure_names`, by default the first."""
        default: str = next(iter(self.figure_names), "")
        return Figure(self._result.figure(name or default))

    def page(self) -> str:
        """The report, as one HTML document."""
        return self._result.page()

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the folder that the command line would write. `termcover.load` reads it."""
        self._result.save(os.fspath(folder))

    def __getattr__(self, name: str) -> pd.DataFrame:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self.table_names:
            raise AttributeError(f"this result has no table {name}; it has {', '.join(self.table_names)}")
        return self.table(name)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.table_names]

    def __repr__(self) -> str:
        return self.summary.rstrip()

    def _repr_html_(self) -> str:
        # As an image, the figure's ids and styles cannot clash with those of another figure in the notebook.
        images = [f'<img alt="{name}" src="data:image/svg+xml,{quote(self.figure(name).svg)}">'
                  for name in self.figure_names[:1]]
        return f"<pre>{html.escape(self.summary)}</pre>" + "".join(images)


class CoverResult(_Result[_core.CoverResult]):
    """A run and one of its covers. It prints as its summary.

    Its tables are attributes: `cover`, `terms`, `enrichment`, `experiments`, `ids`, `front`, `front_terms`,
    `sizes`, `size_terms` and the rest of `table_names`.
    """

    @property
    def methods(self) -> str:
        """A paragraph for a paper."""
        return self._result.methods()

    def with_size(self, size: int) -> "CoverResult":
        """The same run with its best cover of this many terms. It makes no new search."""
        return CoverResult(self._result.with_size(size))

    def with_cover(self, number: int) -> "CoverResult":
        """The same run with another cover of its front, by the column `cover` of `front`."""
        return CoverResult(self._result.with_cover(number))

    def restyle(self, **keys: Any) -> "CoverResult":
        """The same cover with other keys of `figure` and `report`, such as ``width=120``."""
        return CoverResult(self._result.restyled(to_arguments(keys)))

    def plot_dots(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the terms against the experiments with matplotlib."""
        from ._plots import plot_dots
        return plot_dots(self.table("dot_plot"), ax)

    def plot_front(self, ax: "Axes | None" = None) -> "Axes":
        """Draw the trade-off between enrichment and redundancy with matplotlib."""
        from ._plots import plot_front
        return plot_front(self.table("front"), ax)


class RankingResult(_Result[_core.RankingResult]):
    """How early each score puts the positives. Its tables, such as `metrics`, are attributes."""
