"""The ranking and batch pages, and every page in print."""

import subprocess
import unicodedata

from page_case import MYOBLAST, ROOT, PageCase

PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}


class OtherPagesTest(PageCase):
    def open_ranking(self) -> None:
        self.open("ranking", "rank", "--config", str(ROOT / "examples/ranking/links.json"))

    def open_batch(self) -> None:
        self.open("batch", "batch", str(ROOT / "examples/batch/batch.json"), page="index.html")

    def test_the_ranking_page_has_whole_figures_that_can_be_saved(self) -> None:
        self.open_ranking()
        self.assertEqual(self.clipped_texts(), [])
        section = self.browser.evaluate("document.querySelector('figure').closest('section').id")
        self.assertIn(b"<svg", self.download("figure .action", f"{section}.svg"))

    def test_a_job_names_itself_and_links_back(self) -> None:
        self.open_batch()
        address = self.browser.evaluate("document.querySelector('a[href$=\"report.html\"]').href")
        self.browser.go(address)
        self.assertIn(address.split("/")[-2], self.text("h1"))
        self.assertEqual(self.browser.evaluate("document.querySelector('nav a').href"),
                         (self.results / "index.html").as_uri())

    def printed_pages(self, paper: tuple[float, float]) -> list[str]:
        text = subprocess.run(["pdftotext", "-raw", "-", "-"], input=self.browser.pdf(*paper), check=True,
                              stdout=subprocess.PIPE).stdout.decode()
        # Normalising takes ligatures apart.
        return ["".join(page.split()) for page in unicodedata.normalize("NFKC", text).split("\f")]

    def test_print_keeps_the_last_cell_of_every_row(self) -> None:
        for open_page in (self.open_ranking, self.open_batch, self.open_myoblast):
            open_page()
            for name, paper in PAPERS.items():
                pages = self.printed_pages(paper)
                cells = {"".join(cell.split()) for cell in self.browser.texts("section > * tr > :last-child")}
                with self.subTest(self.results.name, paper=name):
                    self.assertEqual([cell for cell in cells if not any(cell in page for page in pages)], [])

    def test_print_repeats_the_headings_of_a_long_table(self) -> None:
        self.open("long", "run", MYOBLAST, "--size", "60")
        for paper in PAPERS.values():
            with_rows = [page for page in self.printed_pages(paper)
                         if any(row["term"] in page for row in self.table("cover.tsv"))]
            self.assertGreater(len(with_rows), 1)
            for page in with_rows:
                self.assertIn("Standsfor", page)
