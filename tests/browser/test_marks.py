"""What is drawn on the grids."""

import re

from pages import AMBIGUOUS, CHAINS, PUZZLES, SINGLES, TRIPLES, Pages
from tab import Tab

# It has chains that end in column 9.
CHAIN_AT_THE_EDGE = (
    "..6...2..9.......4243...896...591.....2.8.3..4..2.3..13.......7...9.7....1.4.8.2."
)


def covered(tab: Tab, selector: str) -> set[str]:
    """The names of the cells whose middle lies within that path."""
    cells = [(row, column) for row in range(1, 10) for column in range(1, 10)]
    points = [{"x": 60 * column - 30, "y": 60 * row - 30} for row, column in cells]
    path = f"document.querySelector('{selector}')"
    inside = tab.value(f"{points}.map(({{ x, y }}) => {path}.isPointInFill(new DOMPoint(x, y)))")
    return {f"r{row}c{column}" for (row, column), is_in in zip(cells, inside) if is_in}


def named(text: str) -> set[str]:
    return set(re.findall(r"r\dc\d", text))


class Marks(Pages):
    def test_a_diagnosis_marks_the_cells_that_it_names(self) -> None:
        for arguments in [[AMBIGUOUS], [AMBIGUOUS, SINGLES]]:
            tab = self.open(*arguments)
            fault, remedy = tab.visible(".problem p")
            self.assertEqual(len(named(fault)), 4)
            self.assertEqual(covered(tab, ".board .fault"), named(fault))
            self.assertEqual(covered(tab, ".board .remedy"), named(remedy))
            self.assertEqual(len(tab.visible(".board .fault, .board .remedy")), 2)

    def test_alternative_fixes_are_joined_by_or(self) -> None:
        for language, joint in [("en", "or"), ("de", "oder")]:
            remedy = self.open(AMBIGUOUS, language=language).visible(".problem p")[1]
            self.assertRegex(remedy, rf"r\dc\d=\d {joint} r\dc\d=\d")

    def test_no_sign_leaves_its_grid(self) -> None:
        for puzzle in [CHAIN_AT_THE_EDGE, str(PUZZLES / "practice" / "forcing-net.txt")]:
            tab = self.open(puzzle, scripts=False)
            lefts = tab.visible(".signs text", "getBBox().x")
            widths = tab.visible(".signs text", "getBBox().width")
            self.assertGreaterEqual(min(lefts), -2)
            self.assertLessEqual(max(map(sum, zip(lefts, widths))), 542)

    def test_the_cells_of_a_pattern_have_their_letters_and_a_way_to_spot_them(self) -> None:
        tab = self.open(str(PUZZLES / "practice" / "xy-wing.txt"))
        self.visit(tab, ".board .name")
        self.assertEqual(len(tab.visible(".spot")), 1)
        self.assertIn("P", tab.visible(".board .name"))
        self.assertEqual(set(tab.visible(".board .name")), set(tab.visible("figcaption .name")))

    def test_a_line_shows_its_cells_and_arrows(self) -> None:
        tab = self.open(CHAINS)
        self.visit(tab, ".within dfn")
        tab.click(".within dfn")
        label = tab.visible(".within dfn")[0]
        self.assertEqual(set(tab.visible(".traced", "dataset.line")), {label})
        self.assertEqual(covered(tab, ".lit path"), named(tab.visible(".within p:has(dfn)")[0]))

    def test_the_keyboard_points_at_lines(self) -> None:
        tab = self.open(CHAINS)
        self.visit(tab, ".within dfn")
        lines = [line for line in tab.visible(".spot, .argument p") if named(line)]
        keys = ["ArrowDown", "ArrowDown", "Tab", "ArrowUp"]
        for key, index in zip(keys, [0, 1, 2, 1]):
            tab.press(key)
            self.assertEqual(tab.visible(":focus"), [lines[index]])
            self.assertEqual(covered(tab, ".lit path"), named(lines[index]))

    def test_the_keyboard_points_at_each_move_of_a_list(self) -> None:
        tab = self.open(SINGLES)
        tab.press("ArrowRight")
        for cell in tab.visible(".moves > g", "dataset.cell")[:3]:
            tab.press("ArrowDown")
            self.assertEqual(covered(tab, ".lit path"), {cell})

    def test_every_colour_of_a_single_is_in_the_legend_of_its_grid(self) -> None:
        colours = "querySelectorAll('{}').values().map(e => getComputedStyle(e).color).toArray()"
        figures = "figure:has(.moves)"
        for flags in [["--compare"], ["--order", "computer"]]:
            tab = self.open(*flags, SINGLES, scripts=False)
            used = tab.visible(figures, colours.format(".moves > g"))
            explained = tab.visible(figures, colours.format("figcaption b"))
            self.assertEqual(list(map(set, used)), list(map(set, explained)))
            self.assertTrue(tab.visible(".moves .wave"))

    def test_compare_leaves_no_half_empty(self) -> None:
        unmatched = 0
        for puzzle in [SINGLES, TRIPLES, *(PUZZLES / "medium.txt").read_text().split("\n")[1:5]]:
            tab = self.open("--compare", puzzle, scripts=False)
            grids = tab.visible(".compared", "querySelectorAll('.board').length")
            self.assertEqual(set(grids), {2})
            unmatched += len(tab.visible("section:not(.compared):has(.moves) .idea"))
        self.assertGreater(unmatched, 0)

    def test_a_drawing_is_a_valid_file_with_each_digit_in_its_cell(self) -> None:
        tab = self.show("grid.svg", self.output("show", "--format", "svg", SINGLES))
        self.assertEqual(tab.every("parsererror"), [])
        cells = ["."] * 81
        readings = ["textContent", "getBBox().x", "getBBox().y"]
        for digit, x, y in zip(*(tab.visible("text", read) for read in readings)):
            cells[9 * int(y // 60) + int(x // 60)] = digit
        self.assertEqual("".join(cells), self.output("show", "--format", "line", SINGLES).strip())
