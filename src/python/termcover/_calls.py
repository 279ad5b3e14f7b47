"""The commands as functions."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from . import _core
from ._errors import TermcoverWarning
from ._progress import Progress, reporter
from ._results import CoverResult, RankingResult
from ._values import to_arguments

_Result = TypeVar("_Result")


def run(hits: Any = None, terms: Any = None, *, progress: Progress = None, **keys: Any) -> CoverResult:
    """Test the terms, and find the cover that explains the hits of all experiments.

    Parameters
    ----------
    hits
        A result table (DESeq2, limma, Seurat, ...), an AnnData after ``rank_genes_groups``, a list of ids, a
        dict of these by experiment, or paths. Give ``ranks`` or ``scores`` in its place for ranked lists or
        for another tool's p-values.
    terms
        ``"go"`` for the shipped human Gene Ontology, a dict of gene lists, a table of terms and genes, paths,
        or what `load_terms` returned.
    progress
        Whether to show progress; by default in a terminal or notebook. A function gets the stage and the
        share of it that is done.
    **keys
        Any key of a config, with or without its section: ``split=True``, ``where="padj < 0.01"``,
        ``observed=genes``, ``size=15``, ``seed=2``, ``threads=4``. ``config`` names a config file, and
        ``out`` a folder to write the results to.
    """
    return CoverResult(_call(_core.run, {"hits": hits, "terms": terms, **keys}, progress))


def enrich(hits: Any = None, terms: Any = None, *, progress: Progress = None, **keys: Any) -> CoverResult:
    """Test the terms, with no search for a cover. The arguments are those of `run`."""
    return CoverResult(_call(_core.enrich, {"hits": hits, "terms": terms, **keys}, progress))


def score(cover: str | Iterable[str] | Mapping[str, float], hits: Any = None, terms: Any = None, *,
          progress: Progress = None, **keys: Any) -> dict[str, Any]:
    """The quality of one cover, given as ids or names, or as a dict of them with weights from 0 to 1.

    The other arguments are those of `run`. The result has the keys of a cover in result.json.
    """
    if isinstance(cover, Mapping):
        texts = [f"{term}={weight}" for term, weight in cover.items()]
    else:
        texts = [cover] if isinstance(cover, str) else list(map(str, cover))
    weights, quality = _call(_core.score, {"hits": hits, "terms": terms, **keys}, progress, texts)
    return {"terms": dict(weights), **dict(quality)}


def rank(tables: Any = None, *, progress: Progress = None, **keys: Any) -> RankingResult:
    """Judge how early scores put the known positives.

    `tables` is a table with a row for each item, a dict of them by data set, or paths. The keys are those of
    ``termcover rank``: ``label="active"``, ``scores=["vina:low", "cnn:high"]``, ``bootstrap=1000``.
    """
    return RankingResult(_call(_core.rank, {"tables": tables, **keys}, progress))


def load_terms(terms: Any, **keys: Any) -> _core.Terms:
    """Read terms once, with their keys and `ids`, to pass as `terms` to many calls."""
    return _core.load_terms(to_arguments({"terms": terms, **keys}))


def load(folder: str | os.PathLike[str]) -> CoverResult | RankingResult:
    """The result in a folder that the command line, a batch job or `save` wrote."""
    result = _core.load(os.fspath(folder))
    return CoverResult(result) if isinstance(result, _core.CoverResult) else RankingResult(result)


def _call(function: Callable[..., tuple[_Result, list[str]]], keys: Mapping[str, Any], progress: Progress,
          *more: Any) -> _Result:
    with reporter(progress) as report:
        result, messages = function(to_arguments(keys), report, *more)
    for message in messages:
        warnings.warn(message, TermcoverWarning, stacklevel=3)
    return result
