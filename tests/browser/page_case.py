"""The base of the tests: one browser, a folder of results, and a check that no page complains."""

import csv
import os
import subprocess
import tempfile
import time
import unittest
from functools import cache
from pathlib import Path

from browser import Browser
from chromium import Chromium
from firefox import Firefox

ROOT = Path(__file__).resolve().parents[2]
MYOBLAST = str(ROOT / "examples/myoblast/config.json")
ODD_NAMES = str(ROOT / "tests/report/odd_names/config.json")


@cache
def session() -> tuple[Browser, Path]:
    """`run` names the browser and the program in the environment."""
    scratch = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
    (scratch / "downloads").mkdir()
    driver = Firefox if os.environ["TERMCOVER_BROWSER"] == "firefox" else Chromium
    browser = driver(scratch / "profile", scratch / "downloads")
    unittest.addModuleCleanup(session.cache_clear)
    unittest.addModuleCleanup(browser.close)
    return browser, scratch


class PageCase(unittest.TestCase):
    def setUp(self) -> None:
        self.browser, self.scratch = session()

    def tearDown(self) -> None:
        self.assertEqual(self.browser.complaints(), [])

    def termcover(self, *arguments: str) -> None:
        subprocess.run([os.environ["TERMCOVER_PROGRAM"], *arguments, "--quiet"],
                       check=True, stdout=subprocess.DEVNULL)

    def open(self, name: str, *arguments: str, page: str = "report.html") -> None:
        """Runs the program with `arguments`, unless the results of this name are there already."""
        self.results = self.scratch / name
        if not self.results.exists():
            self.termcover(*arguments, "--out", str(self.results))
        self.browser.open(self.results / page)

    def open_myoblast(self) -> None:
        self.open("myoblast", "run", MYOBLAST)

    def table(self, name: str) -> list[dict[str, str]]:
        with open(self.results / name, encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def text(self, selector: str) -> str:
        return " ".join(self.browser.texts(selector))

    def download(self, selector: str, name: str) -> bytes:
        file = self.scratch / "downloads" / name
        self.browser.point(selector)
        deadline = time.monotonic() + 60
        while not (file.exists() and file.stat().st_size > 0):
            self.assertLess(time.monotonic(), deadline, f"{name} was not saved")
            time.sleep(0.05)
        content = file.read_bytes()
        file.unlink()
        return content

    def clipped_texts(self) -> list[str]:
        return list(self.browser.evaluate("""
        [...document.querySelectorAll("figure > svg text")].filter(text => {
            const [a, b] = [text, text.closest("svg")].map(node => node.getBoundingClientRect());
            return a.left < b.left || a.right > b.right || a.top < b.top || a.bottom > b.bottom;
        }).map(text => text.textContent)"""))
