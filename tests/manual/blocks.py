"""The fenced blocks of the README and the manual, and the suite of tests that runs each."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *(```+|~~~+)(.*)\n((?s:.*?))^ *\1", re.MULTILINE)
SUITE_OF_LANGUAGE = {"sh": "shell", "json": "shell", "python": "python", "r": "r", "cpp": "package",
                     "cmake": "package"}


@dataclass(frozen=True)
class Block:
    page: str
    line: int
    language: str
    text: str
    paragraph_above: str

    @property
    def suite(self) -> str | None:
        """None for output and diagrams, and where the page itself says that no test runs the block."""
        if self.language == "text" or "No test runs this" in self.paragraph_above:
            return None
        if self.language not in SUITE_OF_LANGUAGE:
            raise ValueError(f"{self.page}:{self.line}: nothing runs a block of the language "
                             f"'{self.language}'; mark output and diagrams as 'text'")
        if self.language == "sh" and "--submit" in self.text:
            return "slurm"
        if self.language == "sh" and (self.page == "install.md" or "build/dist" in self.text):
            return "package"
        return SUITE_OF_LANGUAGE[self.language]


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text()
    blocks = []
    for fence in FENCE.finditer(text):
        above = text[:fence.start()]
        paragraph = " ".join(above.rstrip().split("\n\n")[-1].split())
        blocks.append(Block(page.name, above.count("\n") + 1, fence[2].strip(), textwrap.dedent(fence[3]),
                            paragraph))
    return blocks


def all_blocks() -> list[Block]:
    return [block for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
            for block in blocks_of(page)]
