"""Headless Firefox, driven by WebDriver BiDi."""

import base64
import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tab import PATIENCE_SECONDS, Inches, Message, Size, Tab
from websocket import WebSocket

# Nothing but the pages under test is to be loaded.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
CM_PER_INCH = 2.54


class Browser:
    def __init__(self, connection: WebSocket) -> None:
        self.connection = connection
        self.last_id = 0
        self.events: list[Message] = []
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded", "network.beforeRequestSent"])

    def call(self, method: str, **params: Any) -> Message:
        self.last_id += 1
        self.connection.send(json.dumps({"id": self.last_id, "method": method, "params": params}))
        while (reply := json.loads(self.connection.receive()))["type"] == "event":
            self.events.append(reply)
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return dict(reply["result"])

    def open(self, url: str, size: Size) -> "FirefoxTab":
        return FirefoxTab(self, url, size)


@contextlib.contextmanager
def launch() -> Iterator[Browser]:
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        raise SystemExit("The browser test needs firefox-esr or firefox on PATH.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{name}", {json.dumps(to)});' for name, to in PREFERENCES.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
        # A release build heeds services.settings.server only with this variable.
        env = os.environ | {"HOME": profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        quiet = subprocess.DEVNULL
        command = [program, *flags, "about:blank"]
        with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
            try:
                connection = WebSocket(port(profile, process), "/session", PATIENCE_SECONDS)
                with contextlib.closing(connection):
                    yield Browser(connection)
            finally:
                process.terminate()


def port(profile: str, process: subprocess.Popen[bytes]) -> int:
    """Firefox writes it into its profile once it listens."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with contextlib.suppress(FileNotFoundError, json.JSONDecodeError):
            return int(json.loads(Path(profile, "WebDriverBiDiServer.json").read_text())["ws_port"])
        time.sleep(0.1)
    raise TimeoutError("Firefox does not start")


class FirefoxTab(Tab):
    def __init__(self, browser: Browser, url: str, size: Size) -> None:
        self.browser, self.url = browser, url
        self.context = browser.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", viewport={"width": size[0], "height": size[1]})
        self.call("browsingContext.navigate", url=url, wait="complete")

    def close(self) -> None:
        self.call("browsingContext.close")

    def call(self, method: str, **params: Any) -> Message:
        return self.browser.call(method, context=self.context, **params)

    def events(self, method: str) -> list[Message]:
        events = (event["params"] for event in self.browser.events if event["method"] == method)
        return [each for each in events if each.get("source", each).get("context") == self.context]

    def requests(self) -> list[str]:
        return [event["request"]["url"] for event in self.events("network.beforeRequestSent")]

    def complaints(self) -> list[Message]:
        return self.events("log.entryAdded")

    def value(self, expression: str) -> Any:
        reply = self.browser.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        if reply["type"] == "exception":
            raise RuntimeError(f"{expression}: {reply['exceptionDetails']['text']}")
        return json.loads(reply["result"]["value"])

    def perform(self, device: str, actions: list[Message]) -> None:
        source = {"type": device, "id": device, "actions": actions}
        self.call("input.performActions", actions=[source])

    def press(self, key: str) -> None:
        self.perform("key", [{"type": kind, "value": KEYS[key]} for kind in ["keyDown", "keyUp"]])

    def click_at(self, x: int, y: int) -> None:
        click = [{"type": kind, "button": 0} for kind in ["pointerDown", "pointerUp"]]
        self.perform("pointer", [{"type": "pointerMove", "x": x, "y": y}, *click])

    def pdf(self, paper: Inches) -> bytes:
        page = {"width": paper[0] * CM_PER_INCH, "height": paper[1] * CM_PER_INCH}
        return base64.b64decode(self.call("browsingContext.print", page=page)["data"])
