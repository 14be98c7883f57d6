"""A trial with cases within cases."""

from pages import DESKTOP, NESTED, PHONE, Pages
from tab import Size, Tab

DEEP = ".case .case .case"


class Trials(Pages):
    def trial(self, *flags: str, size: Size = DESKTOP) -> Tab:
        tab = self.open(*flags, NESTED, size=size)
        self.visit(tab, DEEP)
        return tab

    def test_it_reads_as_an_outline_whose_moves_unfold(self) -> None:
        tab = self.trial()
        outline = tab.visible(".argument p")
        self.assertLess(2 * len(outline), len(tab.every(".shown .argument p")))
        for kept in [".case > p", "p:has(dfn .wrong)"]:
            self.assertEqual(tab.visible(f".trial {kept}"), tab.every(f".shown .trial {kept}"))
        tab.scroll_to("summary")
        tab.click("summary")
        moves = int(tab.visible("summary")[0].split()[0])
        self.assertEqual(len(tab.visible(".argument p")), len(outline) + moves)

    def test_steps_and_a_page_without_scripts_show_the_whole_proof(self) -> None:
        tab = self.trial("--steps")
        self.assertEqual(tab.visible(".argument p"), tab.every(".shown .argument p"))
        tab = self.open(NESTED, scripts=False)
        self.assertEqual(tab.visible(".argument p"), tab.every(".argument p"))

    def test_open_suppositions_stay_in_view(self) -> None:
        for size in [DESKTOP, PHONE]:
            tab = self.trial("--steps", size=size)
            longest = "[...document.querySelectorAll('.shown .case .case .case details')]"
            longest += ".reduce((a, b) => a.children.length < b.children.length ? b : a)"
            tab.value(f"{longest}.classList.add('here')")
            tab.scroll_to(".here > :last-child", "start")
            supposed = tab.every(".case:has(.here) > p")
            self.assertGreater(len(supposed), 2)
            self.assertEqual(tab.in_view(".case:has(.here) > p"), supposed)
            self.assertEqual(len(tab.in_view(".here > :last-child")), 1)

    def test_the_keyboard_never_points_at_a_hidden_line(self) -> None:
        tab = self.trial(size=(1280, 500))
        lines = tab.visible(".text [tabindex]")[:31]
        for key, expected in [("ArrowDown", lines), ("ArrowUp", lines[-2::-1])]:
            for line in expected:
                tab.press(key)
                self.assertEqual(tab.in_view(":focus"), [line])

    def test_supposed_digits_look_unlike_deduced_ones(self) -> None:
        tab = self.trial("--steps")
        self.assertEqual(len(tab.visible(".board .mark .square")), 1)
        tab.value(f"document.querySelector('.shown {DEEP} details p').focus()")
        supposed = tab.every(".case:has(:focus) > p dfn")
        self.assertEqual(tab.visible(".lit g:has(.square) .label"), supposed)
        self.assertIn(tab.every(":focus dfn")[0], tab.visible(".lit g:has(circle) .label"))
        self.assertEqual(tab.visible(".lit g:has(.square):has(circle)"), [])
        self.assertEqual(len(tab.visible("figcaption .square")), 1)

    def test_a_closed_case_leaves_the_grid(self) -> None:
        tab = self.trial()
        tab.value("document.querySelector('.shown .case .case + p').focus()")
        filled = tab.visible(".lit .label")
        self.assertIn(tab.every(".case:has(:focus) > p dfn")[0], filled)
        self.assertNotIn(tab.every(".case:has(+ :focus) > p dfn")[0], filled)
