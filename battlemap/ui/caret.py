"""One line of text being typed."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame


@dataclass
class Caret:
    name: str  # of its field
    text: str
    change: Callable[[str], object]
    longest: int
    at: int = 0
    all_selected: bool = True  # so that typing replaces what is there

    def follow(self, text: str) -> None:
        """The field's owner may change its text too."""
        if text != self.text:
            self.text, self.at = text, len(text)

    def insert(self, typed: str) -> None:
        self._replace(self.at, self.at, "".join(letter if letter.isprintable() else " " for letter in typed))

    def press(self, key: str) -> None:
        moves = {"left": self.at - 1, "right": self.at + 1, "home": 0, "end": len(self.text)}
        if key in moves:
            self.at, self.all_selected = min(len(self.text), max(0, moves[key])), False
        elif key == "backspace":
            self._replace(max(0, self.at - 1), self.at, "")
        elif key == "delete":
            self._replace(self.at, self.at + 1, "")
        elif key == "ctrl+a":
            self.all_selected = True
        elif key == "ctrl+v":
            self.insert(pygame.scrap.get_text().strip()[: self.longest])

    def _replace(self, start: int, end: int, typed: str) -> None:
        before, after = ("", "") if self.all_selected else (self.text[:start], self.text[end:])
        before += typed[: max(0, self.longest - len(before) - len(after))]
        self.text, self.at, self.all_selected = before + after, len(before), False
        self.change(self.text)
