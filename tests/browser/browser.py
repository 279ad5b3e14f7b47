"""What a reader does with a page, in terms of the few things that each browser's driver provides."""

import json
import os
import shutil
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any


def find_program(setting: str, *names: str) -> str:
    for name in [os.environ[setting]] if setting in os.environ else names:
        if program := shutil.which(name):
            return program
    raise SystemExit(f"install {names[0]}, or name the browser in {setting}")


class Browser(ABC):
    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def go(self, address: str) -> None:
        """Returns when the page has loaded."""

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """The value of a JavaScript expression, or of its promise."""

    @abstractmethod
    def move_mouse(self, x: float, y: float, click: bool) -> None: ...

    @abstractmethod
    def press(self, key: str) -> None:
        """`key` is an arrow, Enter, Escape or Tab, by its name in a keyboard event."""

    @abstractmethod
    def insert(self, text: str) -> None: ...

    @abstractmethod
    def pdf(self, width: float, height: float) -> bytes:
        """The page in print, on paper of this size in millimetres."""

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def complaints(self) -> list[str]:
        """The errors, dialogs and requests of the page since it opened."""

    def open(self, file: Path, fragment: str = "") -> None:
        self.go("about:blank")
        self.go(file.resolve().as_uri() + fragment)

    def texts(self, selector: str) -> list[str]:
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return list(self.evaluate(f"{found}.map(node => node.textContent)"))

    def settle(self) -> None:
        for _ in range(3):
            self.evaluate("new Promise(requestAnimationFrame)")

    def point(self, selector: str, click: bool = True, offset: tuple[float, float] | None = None) -> None:
        """Moves the mouse to the middle of an element, or to an offset from its corner."""
        node = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f'{node}.scrollIntoView({{block: "center"}})')
        self.settle()
        box = self.evaluate(f"{node}.getClientRects()[0].toJSON()")
        right, down = offset or (box["width"] / 2, box["height"] / 2)
        self.move_mouse(box["x"] + right, box["y"] + down, click)

    def type(self, selector: str, text: str) -> None:
        self.point(selector)
        self.evaluate("document.activeElement.select()")
        self.insert(text)
