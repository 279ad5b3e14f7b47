"""A line of progress on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Report = Callable[[str, float], None]
Progress = bool | Report | None

_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_LINES = 0.2


@contextmanager
def reporter(progress: Progress) -> Iterator[Report | None]:
    """The caller's own function, or one that draws a line once the call has taken a while."""
    if callable(progress):
        yield progress
        return
    interactive = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    if not (interactive if progress is None else progress):
        yield None
        return
    due = time.monotonic() + (0 if progress else _QUIET_SECONDS)
    width = 0

    def draw(stage: str, done: float) -> None:
        nonlocal due, width
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_LINES
            line = f"termcover: {stage} {done:.0%}".ljust(width)
            width = len(line)
            print("\r" + line, end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if width > 0:
            print("\r" + " " * width, end="\r", file=sys.stderr, flush=True)
