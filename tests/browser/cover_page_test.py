"""What the cover's page shows must agree with the files beside it."""

import json
import struct
from xml.etree import ElementTree

from page_case import MYOBLAST, ODD_NAMES, ROOT, PageCase


def drawing(svg: bytes) -> list[object]:
    return [(node.tag, node.attrib, (node.text or "").strip()) for node in ElementTree.fromstring(svg).iter()]


class CoverPageTest(PageCase):
    def focus_is(self, selector: str) -> bool:
        return bool(self.browser.evaluate(f"document.activeElement.matches({json.dumps(selector)})"))

    def test_a_size_shows_and_saves_what_its_command_writes(self) -> None:
        self.open_myoblast()
        self.browser.evaluate("document.querySelector('#size-picker input').focus()")
        for _ in range(3):
            self.browser.press("ArrowLeft")
        size = len(self.table("cover.tsv")) - 3
        expected = [row["term"] for row in self.table("size_terms.tsv") if row["size"] == str(size)]
        self.assertEqual(self.browser.texts("#cover-table td:nth-child(2) > small:first-of-type"), expected)
        tsv = self.download("#cover-table .action", f"cover_{size}_terms.tsv").decode()
        self.assertEqual([line.split("\t")[0] for line in tsv.splitlines()[1:]], expected)

        self.assertEqual(self.text("#dot-plot code"), f"termcover report . --size {size}")
        self.termcover("report", str(self.results), "--size", str(size), "--out", str(self.scratch / "sized"))
        written = (self.scratch / "sized/figures/dot_plot.svg").read_bytes()
        saved = self.download("#dot-plot .action", f"dot_plot_{size}_terms.svg")
        self.assertEqual(drawing(saved), drawing(written))
        png = self.download("#dot-plot .action + .action", f"dot_plot_{size}_terms.png")
        millimetres = float(ElementTree.fromstring(written).attrib["width"].removesuffix("mm"))
        self.assertAlmostEqual(struct.unpack(">I", png[16:20])[0], millimetres / 25.4 * 300, delta=1)

    def test_a_long_cover_shows_every_row(self) -> None:
        self.open("long", "run", MYOBLAST, "--size", "32")
        self.assertEqual(len(self.browser.texts("#cover-table tbody tr")), 32)
        hidden = "(box => box.scrollHeight - box.clientHeight)(document.querySelector('#cover-table .table'))"
        self.assertEqual(self.browser.evaluate(hidden), 0)
        self.assertEqual(self.browser.texts("#dot-plot code"), [], "its files are written already")

    def test_a_result_table_is_not_counted_as_observed_too(self) -> None:
        terms, table = self.scratch / "halves.gmt", self.scratch / "de.csv"
        genes = [f"G{number}" for number in range(100)]
        terms.write_text("A\tfirst\t" + "\t".join(genes[:20]) + "\nB\trest\t" + "\t".join(genes[20:]))
        rows = [f"p{number},{gene},{0.001 if number < 15 else 0.9}" for number, gene in enumerate(genes)]
        table.write_text("\n".join(["probe,symbol,padj", *rows]))
        self.open("de", "run", "--terms", str(terms), "--hits", str(table),
                  "--id-column", "probe", "--gene-column", "symbol", "--where", "padj < 0.05")
        self.assertEqual(self.browser.texts("#ids td:nth-child(2)"), ["hits", "background"])

    def test_terms_past_the_optimum_are_marked(self) -> None:
        self.open_myoblast()
        self.assertNotIn("†", self.text("#dot-plot"))
        self.browser.evaluate("document.querySelector('#size-picker input').focus()")
        for _ in range(2):
            self.browser.press("ArrowRight")
        size = str(len(self.table("cover.tsv")) + 2)
        unpaid = [row for row in self.table("size_terms.tsv")
                  if (row["size"], row["pays_price"]) == (size, "FALSE")]
        self.assertGreater(len(unpaid), 0)
        self.assertEqual(self.text("#dot-plot .row-labels").count("†"), len(unpaid))
        self.assertEqual(self.text("#cover-table tbody").count("†"), len(unpaid))

    def test_a_point_of_the_front_shows_gains_and_losses(self) -> None:
        self.open_myoblast()
        optimum = next(row["cover"] for row in self.table("front.tsv") if row["optimum"] == "TRUE")
        self.browser.point("#front .series circle:last-child")
        chosen = self.text("#choice h3").split()[1]
        self.assertNotEqual(chosen, optimum)
        now, before = ({row["term"] for row in self.table("front_terms.tsv") if row["cover"] == cover}
                       for cover in (chosen, optimum))
        for change, expected in (("gained", now - before), ("lost", before - now), ("kept", now & before)):
            self.assertEqual(set(self.browser.texts(f"#choice tr:has(.{change}) small")), expected)

    def test_a_search_gives_each_fate_in_the_words_of_the_table(self) -> None:
        self.open_myoblast()
        by_fate = {row["fate"]: row for row in self.table("terms.tsv")}
        self.assertGreater(len(by_fate), 5)
        for term in by_fate.values():
            self.browser.type("#query", term["term"].lower())
            self.assertEqual(self.text("#matches tbody tr:first-child td:last-child"), term["reason"])
            self.browser.point("#matches tbody a")
            self.assertEqual(self.text("#drawer h2"), term["name"])
            significant_in = self.browser.texts("#drawer table:has(td.number a) td:first-child")
            self.assertEqual(len(significant_in), int(term["significant_in"].replace("NA", "0")))
            self.browser.press("Escape")

    def test_a_search_finds_experiments_gene_lists_and_all_matches(self) -> None:
        self.open_myoblast()
        experiment = self.table("experiments.tsv")[0]
        self.browser.type("#query", experiment["experiment"])
        self.browser.point("#matches tbody a")
        self.assertIn(f"leaves out ({experiment['missed_count']})", self.text("#drawer"))
        self.assertIn(experiment["missed_terms"].split(" | ")[0], self.text("#drawer"))
        self.browser.press("Escape")

        self.browser.type("#query", "TOP2A, cdk1 NOSUCH1")
        self.assertCountEqual(self.browser.texts("#matches [tabindex] td:first-child"), ["TOP2A", "CDK1"])
        self.assertIn("Not found: NOSUCH1.", self.text("#matches"))

        self.browser.type("#query", "mitotic spindle")
        self.browser.point("#matches .action")
        names = [row for row in self.table("terms.tsv")
                 if "mitotic" in row["name"] and "spindle" in row["name"]]
        self.assertEqual(len(self.browser.texts("#matches tbody tr")), len(names))

    def test_a_dropped_id_is_found_by_its_symbol_with_every_list_that_lost_it(self) -> None:
        self.open_myoblast()
        lists: dict[str, list[str]] = {}
        for row in self.table("ids.tsv"):
            if row["dropped_id"]:
                lists.setdefault(row["dropped_id"], []).append(row["list"])
        dropped = max(lists, key=lambda name: len(lists[name]))
        observed = (ROOT / "examples/myoblast/observed.tsv").read_text().splitlines()
        self.browser.type("#query", dict(line.split("\t") for line in observed)[dropped])
        self.assertIn(f"dropped from {', '.join(lists[dropped])}:",
                      self.text("#matches tbody tr:first-child"))

    def test_tables_sort_both_ways(self) -> None:
        self.open_myoblast()
        hits = sorted(int(row["hits"]) for row in self.table("experiments.tsv"))
        for expected in (hits, hits[::-1]):
            self.browser.point("#experiment-table th:nth-child(2)")
            shown = self.browser.texts("#experiment-table td:nth-child(2)")
            self.assertEqual(list(map(int, shown)), expected)

    def check_card_of_a_cell(self) -> str:
        term, experiment = self.text("#drawer h2"), self.browser.texts("#drawer .test a")[0]
        row = next(row for row in self.table("enrichment.tsv")
                   if (row["name"], row["experiment"]) == (term, experiment))
        lines = self.browser.texts("#drawer .test p")
        self.assertIn(f"{row['overlap']} of its {row['term_size']} members", lines[2])
        shown = lines[1].replace(",", "").split()
        self.assertEqual([float(shown[2]), float(shown[5])],
                         [float(f"{float(row[key]):.2g}") for key in ("p_value", "fdr")])
        self.assertCountEqual(lines[3].split(", "), row["genes"].split(","))
        return term

    def test_a_dot_shows_its_test_and_genes(self) -> None:
        self.open_myoblast()
        self.browser.point("#dot-plot .cells circle")
        self.assertEqual(self.check_card_of_a_cell(), self.browser.texts("#dot-plot .row-labels text")[0])

    def test_the_heatmap_of_a_long_cover_scrolls_and_has_every_term(self) -> None:
        self.open("scrolling", "run", MYOBLAST, "--set", "report.figure_terms=5")
        self.browser.point("#whole", click=False)
        self.browser.point("#whole .cells > path:not([fill='#f1f1f1'])", offset=(5, 5))
        self.check_card_of_a_cell()
        for row in self.table("cover.tsv"):
            self.assertIn(row["name"], self.text("#whole .row-labels text"))

    def test_the_keyboard_reaches_cells_and_gets_the_focus_back(self) -> None:
        self.open_myoblast()
        self.browser.evaluate("document.querySelector('#heatmap figure').focus()")
        for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
            self.browser.press(key)
        third = self.browser.texts("#heatmap .row-labels text")[2]
        self.assertRegex(self.text("#tip"), f"^{third}.*in 48h")
        self.browser.press("Enter")
        self.assertTrue(self.text("#drawer h2").startswith(third))
        self.assertTrue(self.focus_is("#drawer"))
        self.browser.press("Escape")
        self.assertTrue(self.focus_is("#heatmap figure"))

    def test_a_card_has_a_link_and_a_way_back(self) -> None:
        self.open_myoblast()
        first = self.table("cover.tsv")[0]
        self.browser.point("#cover-table tbody a")
        fragment = self.browser.evaluate("location.hash")
        self.browser.point("#drawer tbody a")
        self.assertEqual(self.text("#drawer h2"), first["best_experiment"])
        self.browser.point("#drawer > .actions .action")
        self.assertEqual(self.text("#drawer h2"), first["name"])
        self.browser.point("#drawer > .actions .action:last-child")
        self.assertTrue(self.focus_is("#cover-table tbody tr:first-child a"))
        self.browser.open(self.results / "report.html", fragment)
        self.assertEqual(self.text("#drawer h2"), first["name"])

    def test_a_term_of_a_ranked_list_shows_its_running_score(self) -> None:
        genes = [f"g{number}" for number in range(2000)]
        terms, ranks = self.scratch / "terms.gmt", self.scratch / "list.rnk"
        members = {"top": genes[:120:3], "bottom": genes[-90::3], "all over": genes[::10]}
        members |= {f"rest {start}": genes[start::10] for start in range(1, 10)}
        terms.write_text("".join("\t".join([name, name, *ids]) + "\n" for name, ids in members.items()))
        ranks.write_text("".join(f"{gene}\t{(1000 - rank) / 100}\n" for rank, gene in enumerate(genes)))
        self.open("ranked", "run", "--terms", str(terms), "--ranks", str(ranks))
        self.assertIn("Leading edge", self.text("#cover-table thead"))
        scores = [f"{float(row['best_nes']):.2f}".replace("-", "−") for row in self.table("cover.tsv")]
        self.assertEqual(self.browser.texts("#cover-table td:nth-child(5)"), scores)
        first = self.table("cover.tsv")[0]["term"]
        nes = next(float(row["nes"]) for row in self.table("enrichment.tsv")
                   if row["term"] == first and row["nes"] != "NA")
        self.browser.point("#cover-table tbody a")
        self.assertIn(f"NES = {nes:.2f}".replace("-", "−"), self.text("#drawer svg"))
        self.assertEqual(drawing(self.download("#drawer figure .action", "running_score.svg")),
                         drawing((self.results / f"figures/running_score/1_{first}.svg").read_bytes()))

    def test_odd_names_stay_text_and_no_text_is_clipped(self) -> None:
        self.open("odd", "run", ODD_NAMES)
        self.assertIn("</script><img src=x onerror=alert(1)>", self.browser.texts("#cover-table a"))
        self.assertIn("</script>", self.browser.texts(".column-labels text"))
        self.browser.type("#query", "</script>")
        self.browser.point("#matches tbody a")
        self.assertEqual(self.text("#drawer h2"), "</script>")
        self.browser.type("#query", "unknown1")
        self.assertIn("dropped from a&b", self.text("#matches"))
        self.assertEqual(self.browser.texts("img"), [])
        self.assertEqual(self.clipped_texts(), [])

    def test_an_empty_cover_says_why(self) -> None:
        self.open("empty", "run", ODD_NAMES, "--set", "candidates.max_fdr=0")
        self.assertIn("No term is significant", self.text("#overview"))
        self.browser.type("#query", "muscle")
        self.assertIn("not significant", self.text("#matches"))
