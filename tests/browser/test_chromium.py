"""What only the DevTools protocol can look at."""

from pages import CHAINS, SINGLES, Pages
from test_printing import printed


class DevTools(Pages):
    def test_print_has_everything_dark_on_white_without_controls(self) -> None:
        tab = self.open("--steps", SINGLES)
        tab.press("ArrowRight")
        paper = "getComputedStyle(document.body).backgroundColor"
        tab.emulate("screen", "dark")
        self.assertNotEqual(tab.value(paper), "rgb(255, 255, 255)")
        tab.emulate("print", "dark")
        self.assertEqual(tab.value(paper), "rgb(255, 255, 255)")
        self.assertEqual(tab.visible("h2"), tab.every("h2"))
        self.assertEqual(len(tab.visible(".moves .order")), 53)
        self.assertEqual(tab.visible("nav, .help, .lit, .cue"), [])
        self.assertLessEqual(len(printed(tab)), 4)

    def test_a_screen_reader_gets_a_name_for_every_picture_and_control(self) -> None:
        nodes = self.open(CHAINS).call("Accessibility.getFullAXTree")["nodes"]
        roles = ["image", "button", "combobox"]
        exposed = [node for node in nodes if node.get("role", {}).get("value") in roles]
        self.assertEqual(len([node for node in exposed if node["name"]["value"]]), 5)
        self.assertEqual(len(exposed), 5)
