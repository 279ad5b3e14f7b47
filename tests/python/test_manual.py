import re
from pathlib import Path

import pytest

import termcover


@pytest.mark.filterwarnings("ignore::termcover.TermcoverWarning")
def test_the_snippets_of_the_manual_run():
    pytest.importorskip("matplotlib")
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert isinstance(names["shorter"], termcover.CoverResult)
    assert Path("results/figures/dot_plot.pdf").exists()
