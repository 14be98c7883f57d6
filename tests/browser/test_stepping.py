"""Tests the pages of `--format html` in headless Chromium.

Usage: python3 tests/browser/run.py PATH_TO_SUDOKU
"""

import base64
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
from chromium import Browser, Tab, launch  # noqa: E402

PUZZLES = Path(__file__).resolve().parents[2] / "puzzles"
SINGLES = str(PUZZLES / "singles.txt")
TRIPLES = str(PUZZLES / "triples.txt")
CHAINS = [str(PUZZLES / "practice" / "xy-chain.txt")]
# Made by `sudoku generate`. With singles alone, its trials have to nest.
EXTREME = ".....1.9..48.5...2.6.2....3..6.349...9.6.5.2...591.7..6....3.5.8...9.23..5.1....."
NESTED = ["--techniques", "singles,trial", EXTREME]
PHONE = (320, 640)


class Pages(unittest.TestCase):
    sudoku: str
    browser: Browser

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output(self, *arguments: str) -> str:
        return subprocess.check_output([self.sudoku, *arguments], encoding="utf-8")

    def open(
        self,
        *arguments: str,
        size: tuple[int, int] = (1280, 800),
        scripts: bool = True,
        language: str = "en",
    ) -> Tab:
        """The page of `solve`. It must make no request and log nothing until the test ends."""
        file = self.folder / "page.html"
        page = self.output("solve", "--format", "html", "--lang", language, *arguments)
        file.write_text(page, encoding="utf-8")
        tab = Tab(self.browser, file, size, scripts)
        self.addCleanup(tab.close)
        self.addCleanup(lambda: self.assertEqual(tab.requests(), [tab.url]))
        self.addCleanup(lambda: self.assertEqual(tab.complaints(), []))
        return tab

    def headings(self, tab: Tab) -> list[str]:
        return list(tab.value("[...document.querySelectorAll('h2')].map(h => h.textContent)"))

    def paper(self, tab: Tab, size: tuple[float, float] = (8.5, 11)) -> int:
        printed = tab.call("Page.printToPDF", paperWidth=size[0], paperHeight=size[1])
        return len(re.findall(rb"/Type\s*/Page\b", base64.b64decode(printed["data"])))

    def test_keys_and_buttons_lead_through_a_chain_to_the_solution(self) -> None:
        tab = self.open(*CHAINS)
        headings, chains = self.headings(tab), 0
        for index, heading in enumerate(headings):
            self.assertEqual(tab.visible("h2"), [heading])
            if "chain" in heading.lower():
                chains += 1
                self.assertGreater(len(tab.visible(".board .arrows path")), 2)
                self.assertGreater(len(tab.visible(".board .cross")), 0)
            if index % 2:
                tab.click("#next")
            else:
                tab.press("ArrowRight")
        self.assertGreater(chains, 0)
        self.assertEqual(tab.visible("h2"), ["Solution"])
        self.assertEqual(tab.visible("[role=status]"), ["Solution"])
        read_aloud = tab.visible(".board", "ariaLabel")[0]
        solution = self.output("solve", "--format", "line", *CHAINS).strip()
        self.assertEqual(re.sub(r"Row \d|\D", "", read_aloud), solution)
        tab.press("ArrowLeft")
        tab.click("#back")
        self.assertEqual(tab.visible("h2"), [headings[-3]])
        tab.press("Enter")
        self.assertEqual(tab.visible("h2"), [headings[-4]])
        tab.press("Home")
        tab.press("ArrowLeft")
        self.assertEqual(tab.visible("h2"), ["The puzzle"])
        tab.press("End")
        self.assertEqual(tab.visible("h2"), ["Solution"])
        tab.click("#all")
        self.assertEqual(tab.visible("h2"), headings)

    def test_steps_plays_one_single_at_a_time(self) -> None:
        tab = self.open("--steps", SINGLES)
        for number in range(1, 54):
            tab.press("ArrowRight")
            self.assertEqual(tab.visible(".moves .order")[-1], str(number))
            cell = tab.visible("g.now", "dataset.cell")[0]
            self.assertRegex(tab.visible("p.now")[0], f"^{cell} = ")
        tab.press("ArrowRight")
        self.assertEqual(tab.visible("h2"), ["Solution"])

    def test_a_line_shows_its_cells_and_arrows(self) -> None:
        tab = self.open(*CHAINS)
        while not tab.visible(".lines div dfn") and tab.visible("h2") != ["Solution"]:
            tab.press("ArrowRight")
        tab.click(".lines div dfn")
        label = tab.visible(".lines div dfn")[0]
        self.assertEqual(set(tab.visible(".traced", "dataset.line")), {label})
        self.assertEqual(len(tab.visible(".lit path")), 1)

    def test_a_line_in_a_nested_case_fills_in_what_holds_there(self) -> None:
        tab = self.open(*NESTED)
        inner = ".lines div div + p"
        while not tab.visible(inner) and tab.visible("h2") != ["Solution"]:
            tab.press("ArrowRight")
        tab.value("document.querySelector('.shown .lines div div').scrollIntoView()")
        tab.click(".lines div div dfn")
        within = tab.visible(".supposed .order")
        self.assertIn("a", within)
        self.assertIn(tab.visible(".lines div div dfn")[0], within)
        tab.value(f"document.querySelector('.shown {inner}').scrollIntoView()")
        tab.click(inner)
        after = tab.visible(".supposed .order")
        self.assertIn("a", after)
        self.assertNotIn(within[0], after)

    def test_a_phone_needs_no_sideways_scrolling(self) -> None:
        for arguments in [CHAINS, NESTED, ["--compare", SINGLES], [SINGLES, TRIPLES]]:
            for scripts in [True, False]:
                tab = self.open(*arguments, size=PHONE, scripts=scripts, language="de")
                self.assertEqual(tab.value("document.documentElement.scrollWidth"), PHONE[0])
                self.assertGreater(min(tab.visible(".board", "clientWidth")), 280)
                for box in tab.visible("button, select", "getBoundingClientRect().toJSON()"):
                    self.assertGreaterEqual(min(box["width"], box["height"]), 44)
                    self.assertTrue(0 <= box["left"] and box["right"] <= PHONE[0])

    def test_without_scripts_all_is_shown_in_order(self) -> None:
        tab = self.open(*CHAINS, scripts=False)
        self.assertEqual(tab.visible("h2"), self.headings(tab))
        tops = tab.visible("section", "offsetTop")
        self.assertEqual(tops, sorted(set(tops)))
        self.assertEqual(tab.visible("nav, .help"), [])

    def test_print_has_everything_dark_on_white_without_controls(self) -> None:
        tab = self.open("--steps", SINGLES)
        tab.press("ArrowRight")
        paper = "getComputedStyle(document.body).backgroundColor"
        tab.emulate("screen", "dark")
        self.assertNotEqual(tab.value(paper), "rgb(255, 255, 255)")
        tab.emulate("print", "dark")
        self.assertEqual(tab.value(paper), "rgb(255, 255, 255)")
        self.assertEqual(tab.visible("h2"), self.headings(tab))
        self.assertEqual(len(tab.visible(".moves .order")), 53)
        self.assertEqual(tab.visible("nav, .help, .lit, .cue"), [])
        self.assertLessEqual(self.paper(tab), 3)

    def test_a_sheet_prints_six_puzzles_or_twelve_solutions_to_a_page(self) -> None:
        tab = self.open(*[SINGLES] * 12)
        for letter_or_a4 in [(8.5, 11), (8.27, 11.69)]:
            self.assertEqual(self.paper(tab, letter_or_a4), 3)

    def test_a_screen_reader_gets_a_name_for_every_picture_and_control(self) -> None:
        nodes = self.open(*CHAINS).call("Accessibility.getFullAXTree")["nodes"]
        roles = ["image", "button", "combobox"]
        exposed = [node for node in nodes if node.get("role", {}).get("value") in roles]
        self.assertEqual(len([node for node in exposed if node["name"]["value"]]), 5)
        self.assertEqual(len(exposed), 5)

    def test_a_file_name_stays_text(self) -> None:
        file = self.folder / '<em id="a">&amp;.txt'
        file.write_text(Path(SINGLES).read_text())
        tab = self.open(str(file))
        self.assertEqual(tab.visible("h1"), [f"Sudoku, step by step: {file.name}"])
        self.assertIn(file.name, tab.value("document.title"))
        self.assertEqual(tab.visible("em"), [])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    Pages.sudoku = sys.argv.pop(1)
    with launch() as Pages.browser:
        unittest.main()
