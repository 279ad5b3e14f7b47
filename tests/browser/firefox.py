"""Drives headless Firefox through Marionette, on a loopback port that the browser picks."""

import base64
import json
import os
import socket
import subprocess
import time
from pathlib import Path
from typing import Any

from browser import Browser, find_program

PREFERENCES: dict[str, object] = {
    "marionette.port": 0,
    # Nothing here needs the network, so the browser may not even look up a name.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    # Errors of scripts go to the log.
    "browser.dom.window.dump.enabled": True,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}
KEYS = {"Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c", "ArrowLeft": "\ue012", "ArrowUp": "\ue013",
        "ArrowRight": "\ue014", "ArrowDown": "\ue015"}


class Firefox(Browser):
    def __init__(self, profile: Path, downloads: Path) -> None:
        profile.mkdir()
        (profile / "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in [*PREFERENCES.items(), ("browser.download.dir", str(downloads))]))
        self.log = profile / "log.txt"
        self.log_start = 0
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [find_program("FIREFOX", "firefox-esr", "firefox"), "--headless", "--marionette",
                 "--no-remote", "--profile", str(profile), "--width", "1400", "--height", "1000"],
                stdout=log, stderr=log, env={**os.environ, "HOME": str(profile)})
        port = profile / "MarionetteActivePort"
        deadline = time.monotonic() + 120
        while not (port.exists() and port.read_text().strip()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"the browser did not start: {self.log.read_text()}")
            time.sleep(0.1)
        self.connection = socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120)
        self.stream = self.connection.makefile("rb")
        self.calls = 0
        self.receive()
        self.call("WebDriver:NewSession")

    def close(self) -> None:
        self.call("Marionette:Quit")
        self.stream.close()
        self.connection.close()
        self.process.wait(timeout=60)

    def receive(self) -> Any:
        length = b""
        while (byte := self.stream.read(1)) != b":":
            assert byte, "the browser has gone"
            length += byte
        return json.loads(self.stream.read(int(length)))

    def call(self, command: str, **parameters: Any) -> Any:
        self.calls += 1
        request = json.dumps([0, self.calls, command, parameters]).encode()
        self.connection.sendall(b"%d:%s" % (len(request), request))
        _, _, error, result = self.receive()
        assert error is None, error
        return result.get("value") if result else None

    def act(self, kind: str, actions: list[dict[str, Any]]) -> None:
        self.call("WebDriver:PerformActions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def go(self, address: str) -> None:
        self.log_start = self.log.stat().st_size
        self.call("WebDriver:Navigate", url=address)

    def evaluate(self, expression: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return ({expression});", args=[])

    def move_mouse(self, x: float, y: float, click: bool) -> None:
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        self.act("pointer", [move, *press] if click else [move])

    def press(self, key: str) -> None:
        self.insert(KEYS[key])

    def insert(self, text: str) -> None:
        self.act("key", [{"type": kind, "value": letter}
                         for letter in text for kind in ("keyDown", "keyUp")])

    def pdf(self, width: float, height: float) -> bytes:
        page = {"width": width / 10, "height": height / 10}
        return base64.b64decode(self.call("WebDriver:Print", page=page, shrinkToFit=False))

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False))

    def complaints(self) -> list[str]:
        lines = self.log.read_bytes()[self.log_start:].decode(errors="replace").splitlines()
        return [line for line in lines if line.startswith("JavaScript error: file:")]
