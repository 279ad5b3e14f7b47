"""Drives headless Chromium through its DevTools pipe, which needs no port and no further package."""

import json
import os
import select
import shutil
import subprocess
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--window-size=1400,1000", "--remote-debugging-pipe",
]


class Chromium:
    def __init__(self, profile: Path) -> None:
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        if program is None:
            raise SystemExit("install chromium, or name the browser in CHROMIUM")
        flags = [*FLAGS, f"--user-data-dir={profile}"] + (["--no-sandbox"] if os.geteuid() == 0 else [])
        # The browser reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.unread = b""
        self.events: list[dict[str, Any]] = []
        self.calls = 0
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", targetId=target["targetId"], flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.session = {}
        self.call("Browser.close")
        self.process.communicate(timeout=60)

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        while b"\0" not in self.unread:
            ready, _, _ = select.select([self.process.stdout], [], [], 120)
            piece = self.process.stdout.read(1 << 20) if ready else b""
            if not piece:
                self.process.kill()
                raise RuntimeError("the browser does not answer")
            self.unread += piece
        text, self.unread = self.unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: Any) -> Any:
        assert self.process.stdin
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self.receive()).get("id") != self.calls:
            pass
        assert "error" not in message, message
        return message["result"]

    def open(self, file: Path) -> None:
        self.events.clear()
        self.call("Page.navigate", url=file.resolve().as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def seen(self, *methods: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] in methods]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def texts(self, selector: str) -> list[str]:
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(self.evaluate(f"{found}.map(node => node.textContent)"))

    def point(self, selector: str, click: bool = True, offset: tuple[float, float] | None = None) -> None:
        """Moves the mouse to the middle of an element, or to an offset from its corner."""
        box = self.evaluate(f"""(async () => {{
            const node = document.querySelector({json.dumps(selector)});
            node.scrollIntoView({{block: "center"}});
            for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
            return node.getBoundingClientRect().toJSON();
        }})()""")
        right, down = offset or (box["width"] / 2, box["height"] / 2)
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"][:3 if click else 1]:
            self.call("Input.dispatchMouseEvent", type=kind, x=box["x"] + right, y=box["y"] + down,
                      button="none" if kind == "mouseMoved" else "left", clickCount=1)

    def type(self, selector: str, text: str) -> None:
        self.point(selector)
        self.evaluate("document.activeElement.select()")
        self.call("Input.insertText", text=text)
