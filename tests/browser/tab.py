"""What the tests do with a page, whichever browser shows it."""

import abc
import json
from typing import Any

Message = dict[str, Any]
Size = tuple[int, int]
Inches = tuple[float, float]

PATIENCE_SECONDS = 120


class Tab(abc.ABC):
    """One local file, open in a window of a given size."""

    url: str

    @abc.abstractmethod
    def close(self) -> None: ...

    @abc.abstractmethod
    def requests(self) -> list[str]: ...

    @abc.abstractmethod
    def complaints(self) -> list[Message]:
        """Whatever was logged or thrown."""

    @abc.abstractmethod
    def value(self, expression: str) -> Any:
        """The result of a JavaScript expression, or of the promise that it gives."""

    @abc.abstractmethod
    def press(self, key: str) -> None: ...

    @abc.abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    @abc.abstractmethod
    def pdf(self, paper: Inches) -> bytes: ...

    def every(self, selector: str, read: str = "textContent") -> list[Any]:
        """A property of each element that matches."""
        return list(self.value(f"{matches(selector)}.map(e => e.{read})"))

    def visible(self, selector: str, read: str = "textContent") -> list[Any]:
        """The same for those that are displayed."""
        return list(self.value(f"{displayed(selector)}.map(e => e.{read})"))

    def in_view(self, selector: str) -> list[str]:
        """The text of those that are in the window, with nothing on top of them."""
        uncovered = """e => {
            const { x, y, width, height } = e.getClientRects()[0];
            return e.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
        seen = f"{displayed(selector)}.filter({uncovered})"
        return list(self.value(f"{seen}.map(e => e.textContent)"))

    def scroll_to(self, selector: str, block: str = "center") -> None:
        self.value(f"{displayed(selector)}[0].scrollIntoView({{ block: '{block}' }})")
        self.settle()

    def go_to(self, address: str) -> None:
        changed = "new Promise(end => addEventListener('hashchange', () => end()))"
        self.value(f"(location.hash = '{address}', {changed})")
        self.settle()

    def settle(self) -> None:
        """Waits until the page has handled its events and is drawn."""
        self.value("new Promise(end => requestAnimationFrame(() => requestAnimationFrame(end)))")

    def click(self, selector: str) -> None:
        box = self.visible(selector, "getClientRects()[0].toJSON()")[0]
        self.click_at(round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2))
        self.settle()


def matches(selector: str) -> str:
    return f"[...document.querySelectorAll({json.dumps(selector)})]"


def displayed(selector: str) -> str:
    is_displayed = "e => e.checkVisibility() && e.getBoundingClientRect().width > 0"
    return f"{matches(selector)}.filter({is_displayed})"
