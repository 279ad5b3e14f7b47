"""Copies Python's values to and from the library. What they mean is decided there."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from ._core import Terms
from ._errors import InputError

Column = tuple[str, str, Any]
Arguments = list[tuple[str, Any]]

_NUMERIC_TYPES = {"boolean": "logical", "integer": "integer", "floating": "number",
                  "mixed-integer-float": "number"}
_LARGEST_EXACT_INTEGER = 2**53
_SCANPY_COLUMNS = ("names", "scores", "logfoldchanges", "pvals", "pvals_adj")


def to_arguments(keys: Mapping[str, Any]) -> Arguments:
    return [(name, _to_value(value, name)) for name, value in keys.items()]


def to_frame(columns: list[Column]) -> pd.DataFrame:
    return pd.DataFrame({name: _to_array(kind, data) for name, kind, data in columns})


def _to_value(value: Any, key: str) -> Any:
    if value is None or isinstance(value, Terms):
        return value
    if hasattr(value, "uns"):
        if "rank_genes_groups" not in value.uns:
            raise InputError(f"{key}: this AnnData has no markers; call scanpy.tl.rank_genes_groups first")
        value = value.uns["rank_genes_groups"]
    if isinstance(value, Mapping):
        if "params" in value and hasattr(value.get("names"), "dtype"):
            value = _marker_table(value)
        elif key == "ranks" and value and all(map(pd.api.types.is_number, value.values())):
            value = pd.Series(value)
        else:
            return "list", [(str(name), _to_value(item, key)) for name, item in value.items()]
    if isinstance(value, pd.Series) and _is_keyed(value, key):
        value = pd.DataFrame({"id": value.index, "gene" if key == "ids" else "statistic": value.array})
    if isinstance(value, pd.DataFrame):
        return "table", _table_columns(value)
    if not isinstance(value, (pd.Series, pd.Index, np.ndarray)):
        value = _items_of(value)
        if not all(isinstance(item, str) or pd.api.types.is_scalar(item) for item in value):
            return "list", [("", _to_value(item, key)) for item in value]
    return "vector", _to_column("", value)


def _items_of(value: Any) -> list[Any]:
    if isinstance(value, (set, frozenset)):
        value = sorted(value, key=str)  # The order of a set differs from one process to the next.
    items = value if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else [value]
    return [os.fspath(item) if isinstance(item, os.PathLike) else item for item in items]


def _is_keyed(series: pd.Series, key: str) -> bool:
    """Whether the ids are in the index, and not in the values."""
    if key in ("ranks", "ids"):
        return True
    return bool(pd.api.types.is_float_dtype(series) and not pd.api.types.is_integer_dtype(series.index))


def _marker_table(markers: Mapping[str, Any]) -> pd.DataFrame:
    """scanpy's record arrays as the long table that scanpy.get.rank_genes_groups_df gives."""
    present = [name for name in _SCANPY_COLUMNS if name in markers]
    groups = [pd.DataFrame({"group": group, **{name: markers[name][group] for name in present}})
              for group in markers["names"].dtype.names]
    return pd.concat(groups, ignore_index=True)


def _table_columns(frame: pd.DataFrame) -> list[Column]:
    index = frame.index
    # An index of integers with no name holds row numbers, unless no column could hold the ids.
    numbers_rows = index.names == [None] and pd.api.types.is_integer_dtype(index) and (
        isinstance(index, pd.RangeIndex) or not all(map(pd.api.types.is_float_dtype, frame.dtypes)))
    levels = [] if numbers_rows else [index.get_level_values(level) for level in range(index.nlevels)]
    columns = [_to_column("" if level.name is None else str(level.name), level)
               for level in levels if level.name not in frame.columns]
    # pandas numbers the columns of a table that has no header.
    has_header = not frame.columns.equals(pd.RangeIndex(frame.shape[1]))
    return columns + [_to_column(str(name) if has_header else "", values) for name, values in frame.items()]


def _to_column(name: str, values: Any) -> Column:
    if isinstance(values, list) and all(type(item) is str for item in values):
        return name, "text", values
    series = pd.Series(values, dtype=object if isinstance(values, list) else None)
    if isinstance(series.dtype, pd.CategoricalDtype):
        series = series.astype(object)
    found = pd.api.types.infer_dtype(series)
    missing = series.isna().to_numpy()
    if found in _NUMERIC_TYPES:
        numbers = np.full(len(series), np.nan)
        numbers[~missing] = series[~missing]
        if found != "integer" or not (np.abs(numbers[~missing]) >= _LARGEST_EXACT_INTEGER).any():
            return name, _NUMERIC_TYPES[found], numbers.tobytes()
    texts = series.tolist() if found == "string" else [_as_text(cell) for cell in series]
    for row in np.flatnonzero(missing):
        texts[row] = None
    return name, "text", texts


def _as_text(cell: Any) -> str:
    if isinstance(cell, bytes):
        return cell.decode()
    return ";".join(map(str, _items_of(cell))) if pd.api.types.is_list_like(cell) else str(cell)


def _to_array(kind: str, data: Any) -> Any:
    if kind == "text":
        return pd.Series(data, dtype=None if data else object)
    numbers = np.frombuffer(data, dtype=np.float64)
    if kind == "number":
        return numbers
    plain, nullable = ("int64", "Int64") if kind == "integer" else ("bool", "boolean")
    return pd.array(numbers, dtype=nullable) if np.isnan(numbers).any() else numbers.astype(plain)
