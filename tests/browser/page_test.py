"""What the page shows must agree with the tables beside it.  usage: page_test.py PROGRAM"""

import csv
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

ROOT = Path(__file__).resolve().parents[2]
MYOBLAST = ROOT / "examples/myoblast/config.json"
ODD_NAMES = ROOT / "tests/report/odd_names/config.json"
PROGRAM = sys.argv.pop(1)


class PageTest(unittest.TestCase):
    scratch: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = Chromium(cls.scratch / "profile")
        cls.addClassCleanup(cls.browser.close)

    def open(self, name: str, config: Path, *flags: str) -> None:
        self.results = self.scratch / name
        if not self.results.exists():
            subprocess.run([PROGRAM, "run", str(config), "--out", str(self.results), "--quiet", *flags],
                           check=True, stdout=subprocess.DEVNULL)
        self.browser.open(self.results / "report.html")

    def table(self, name: str) -> list[dict[str, str]]:
        with open(self.results / name, encoding="utf-8") as file:
            return list(csv.DictReader(file, delimiter="\t"))

    def text(self, selector: str) -> str:
        return " ".join(self.browser.texts(selector))

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown", "Runtime.consoleAPICalled",
                                           "Log.entryAdded", "Page.javascriptDialogOpening"), [])
        requests = {event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")}
        self.assertEqual(requests - {"data:,"}, {(self.results / "report.html").resolve().as_uri()})

    def test_a_point_shows_its_cover_with_gains_and_losses(self) -> None:
        self.open("myoblast", MYOBLAST)
        front = self.table("front.tsv")
        optimum = next(row["cover"] for row in front if row["optimum"] == "TRUE")
        self.browser.point("#front .series circle:last-child")
        chosen = self.text("#choice h3").split()[1]
        self.assertNotEqual(chosen, optimum)
        now, before = ({row["term"] for row in self.table("front_terms.tsv") if row["cover"] == cover}
                       for cover in (chosen, optimum))
        for change, expected in (("gained", now - before), ("lost", before - now), ("kept", now & before)):
            self.assertEqual(set(self.browser.texts(f"#choice tr:has(.{change}) small")), expected)

    def test_a_search_leads_to_the_fate(self) -> None:
        self.open("myoblast", MYOBLAST)
        for fate in ("selected", "represented", "below_price", "not_significant", "filtered"):
            term = next(row for row in self.table("terms.tsv") if row["fate"] == fate)
            self.browser.type("#query", term["term"].lower())
            reason = term["reason"].replace(term["closest_selected"], term["closest_selected_name"])
            self.assertIn(reason, self.text("#matches tbody tr:first-child"))
            self.browser.point("#matches tbody a")
            self.assertEqual(self.text("#drawer h2"), term["name"])
        first = self.table("cover.tsv")[0]
        self.browser.type("#query", first["unique_genes"].split(",")[0])
        self.assertRegex(self.text("#matches tbody tr:first-child"), f"a hit in .*{first['name']}")
        self.browser.type("#query", "no such thing")
        self.assertIn("No loaded term", self.text("#matches"))

    def test_tables_sort_both_ways(self) -> None:
        self.open("myoblast", MYOBLAST)
        sizes = sorted(int(row["size"]) for row in self.table("cover.tsv"))
        for expected in (sizes, sizes[::-1]):
            self.browser.point("#cover-table th:nth-child(3)")
            self.assertEqual(list(map(int, self.browser.texts("#cover-table td:nth-child(3)"))), expected)

    def test_a_cell_shows_its_test_and_genes(self) -> None:
        for name, settings in (("myoblast", ""), ("scrolling", "--set quality.epsilon=0 quality.w_r=0.3")):
            self.open(name, MYOBLAST, *settings.split())
            self.assertEqual(len(self.browser.texts(".panes")), int(name == "scrolling"))
            self.browser.point("#heatmap .cells > path", offset=(5, 5))  # a cell of the first row, with hits
            term = self.text("#drawer h2")
            self.assertTrue(term.startswith(self.browser.texts(".row-labels text")[0]))
            experiment = self.text("#drawer h2 + p a")
            row = next(row for row in self.table("enrichment.tsv")
                       if (row["name"], row["experiment"]) == (term, experiment))
            self.assertIn(f"{row['overlap']} of its {row['term_size']} members", self.text("#tip"))
            shown = self.text("#drawer h2 + p + p").replace(",", "").split()
            self.assertAlmostEqual(float(shown[2]) / float(row["p_value"]), 1, delta=0.06)
            self.assertAlmostEqual(float(shown[5]) / float(row["fdr"]), 1, delta=0.06)
            self.assertCountEqual(self.browser.texts("#drawer h3 + p a"), row["genes"].split(","))

    def test_odd_names_stay_text_and_no_text_is_clipped(self) -> None:
        self.open("odd", ODD_NAMES)
        self.assertIn("</script><img src=x onerror=alert(1)>", self.browser.texts("#cover-table a"))
        self.assertIn("</script>", self.browser.texts(".column-labels text"))
        self.browser.type("#query", "</script>")
        self.browser.point("#matches tbody a")
        self.assertEqual(self.text("#drawer h2"), "</script>")
        self.browser.type("#query", "unknown1")
        self.assertIn("dropped from a&b", self.text("#matches"))
        self.assertEqual(self.browser.texts("img"), [])
        self.assertEqual(self.browser.evaluate("""[...document.querySelectorAll("svg text")].filter(text => {
            const [a, b] = [text, text.closest("svg")].map(node => node.getBoundingClientRect());
            return a.left < b.left || a.right > b.right || a.top < b.top || a.bottom > b.bottom;
        }).map(text => text.textContent)"""), [])

    def test_an_empty_cover_says_why(self) -> None:
        self.open("empty", ODD_NAMES, "--set", "candidates.max_fdr=0")
        self.assertIn("No term is significant", self.text("#overview"))
        self.browser.type("#query", "muscle")
        self.assertIn("not significant", self.text("#matches"))


unittest.main()
