"""What the window needs of a screen, and what a screen may ask of the window."""

from collections.abc import Mapping
from typing import Protocol

from battlemap.battle.battle import Scenario
from battlemap.ui.canvas import Canvas


class Screen(Protocol):
    @property
    def is_busy(self) -> bool:
        """Whether it will change without any input."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Host(Protocol):
    def start_battle(self, scenario: Scenario, players: Mapping[str, str]) -> None: ...

    def open_menu(self) -> None: ...

    def quit(self) -> None: ...
