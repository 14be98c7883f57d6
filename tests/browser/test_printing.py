"""Pages on paper, read back with pdftotext."""

import re
import subprocess

from pages import AMBIGUOUS, NESTED, SINGLES, TRIPLES, Pages
from tab import Inches, Tab

LETTER, A4 = (8.5, 11), (8.27, 11.69)


def printed(tab: Tab, paper: Inches = LETTER, order: str = "-layout") -> list[str]:
    """The text of each page: from top to bottom, or with `-raw` as it was written."""
    text = subprocess.check_output(["pdftotext", order, "-", "-"], input=tab.pdf(paper))
    return text.decode().split("\f")[:-1]


def letters(text: str) -> str:
    return re.sub(r"\W", "", text)


def puzzles_on(pages: list[str]) -> list[int]:
    return [len(re.findall(r"Puzzle\s*\d", page)) for page in pages]


class Printing(Pages):
    def test_no_heading_is_stranded_at_the_foot_of_a_page(self) -> None:
        for arguments in [
            ["--compare", SINGLES],
            ["--compare", TRIPLES],
            ["--compare", "--steps", SINGLES],
            ["--steps", TRIPLES],
            [NESTED],
        ]:
            tab = self.open(*arguments)
            headings = tuple(map(letters, tab.every("h2, h3")))
            for page in printed(tab) + printed(tab, A4):
                self.assertFalse(letters(page).endswith(headings), (arguments, page))

    def test_the_folds_of_a_trial_open_for_print_only(self) -> None:
        tab = self.open(NESTED)
        folded = tab.every("details:not([open]) p:last-child")
        text = letters("".join(printed(tab, LETTER, "-raw")))
        self.assertIn(letters(folded[0]), text)
        self.assertNotIn(letters(tab.every("summary")[0]), text)
        self.assertEqual(tab.every("details:not([open]) p:last-child"), folded)

    def test_a_sheet_prints_six_puzzles_or_twelve_solutions_to_a_page(self) -> None:
        tab = self.open(AMBIGUOUS, *[SINGLES] * 13)
        for paper in [LETTER, A4]:
            self.assertEqual(puzzles_on(printed(tab, paper)), [6, 6, 2, 12, 1])

    def test_a_sheet_has_as_many_to_a_page_as_asked_below_a_long_title(self) -> None:
        title = "Sudoku for the last lesson before the holidays, " * 2
        for count in [1, 2, 6, 12, 20]:
            flags = ["--title", title, "--per-page", str(count), "--no-solutions"]
            tab = self.open(*flags, *[SINGLES] * (count + 1))
            for paper in [LETTER, A4]:
                self.assertEqual(puzzles_on(printed(tab, paper)), [count, 1])
