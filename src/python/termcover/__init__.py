"""One small set of annotation terms that explains the hits of all experiments.

>>> result = termcover.run(hits=deseq2_table, terms="go", split=True)
>>> result.cover
"""

from ._calls import enrich, load, load_terms, rank, run, score
from ._core import Terms, __version__
from ._errors import InputError, TermcoverWarning
from ._results import CoverResult, Figure, RankingResult

__all__ = [
    "CoverResult", "Figure", "InputError", "RankingResult", "TermcoverWarning", "Terms", "__version__",
    "enrich", "load", "load_terms", "rank", "run", "score",
]
