#!/usr/bin/env python3
"""Writes the synthetic tables in this folder. No number in them comes from a real experiment."""

import random
from pathlib import Path

Row = tuple[object, ...]


def write(name: str, header: Row, rows: list[Row]) -> None:
    lines = ("\t".join(map(str, row)) + "\n" for row in [header, *rows])
    (Path(__file__).parent / name).write_text("".join(lines))


def write_screen(rng: random.Random) -> None:
    """Ligands in chemical series, with several poses each, tied scores and some failed dockings."""
    rows: list[Row] = []
    for series in range(200):
        promising = series % 10 == 0
        bias = rng.gauss(0, 0.5)
        for member in range(5):
            active = promising and rng.random() < 0.4
            ligand = (f"ligand{series * 5 + member:03}", f"series{series:03}", int(active))
            vina = -7 - 1.3 * active + bias + rng.gauss(0, 0.7)
            cnn = 4.5 + 1.2 * active + rng.gauss(0, 0.7)
            if rng.random() < 0.02:
                rows.append((*ligand, "NA", "NA"))
                continue
            for _ in range(rng.randint(1, 3)):
                rows.append((*ligand, f"{vina + rng.gauss(0, 0.3):.1f}", f"{cnn + rng.gauss(0, 0.3):.3f}"))
    write("synthetic_screen.tsv", ("ligand", "series", "active", "vina", "cnn"), rows)


def write_links(rng: random.Random) -> None:
    """Every gene cluster family against every spectrum, in two collections of strains."""
    rows: list[Row] = []
    validated: list[Row] = []
    for collection, families, spectra in (("marine", 30, 50), ("soil", 20, 40)):
        for family in range(families):
            for spectrum in range(spectra):
                link = (f"{collection}_gcf{family}", f"ms{spectrum}")
                true = family == spectrum and family % 2 == 0
                correlation = round(10 * rng.gauss(1.5 * true, 1))
                rows.append((collection, *link, correlation, f"{rng.gauss(0.02 + 0.011 * true, 0.01):.4f}"))
                if true:
                    validated.append(link)
    write("synthetic_links.tsv", ("collection", "gcf", "spectrum", "correlation", "iokr"), rows)
    write("synthetic_validated.tsv", ("gcf", "spectrum"), validated)


if __name__ == "__main__":
    write_screen(random.Random(1))
    write_links(random.Random(2))
