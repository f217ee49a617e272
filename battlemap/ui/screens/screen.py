"""What the window needs of a screen, and what a screen may ask of the window."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, Protocol

from battlemap.battle.battle import Battle, Scenario
from battlemap.files.settings import SettingsFile
from battlemap.rules.display import Preview
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus


class Screen(Protocol):
    @property
    def is_busy(self) -> bool:
        """Whether it will change without any input."""

    def update(self, seconds: float) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...


class Showing(NamedTuple):
    """What a screen offers the player window, secrets and all."""

    battle: Battle
    playback: Playback
    camera: Camera
    focus: Focus
    pinned: tuple[Preview, ...] = ()  # plans to compare, besides the focus


class Host(Protocol):
    showing: Showing | None  # set afresh by each frame that has something to show

    dialog: Callable[[Canvas], None] | None  # drawn over the screen, which waits
    settings: SettingsFile

    def show(self, screen: Screen) -> None: ...

    def close_dialog(self) -> None: ...

    def tell(self, message: str, title: str = ...) -> None:
        """In a dialog."""

    def start_battle(
        self, scenario: Scenario, players: Mapping[str, str], back: Command | None = None, real_dice: Iterable[str] = ()
    ) -> None:
        """`back` leads to wherever it was started from, if that is not the start menu."""

    def open_battle(self, battle: Battle, back: Command | None = None) -> None: ...

    def open_file(self, file: str) -> None:
        """Whatever it is. What is wrong with it is told in a dialog."""

    def open_saves(self) -> None: ...

    def open_skirmish(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_menu(self) -> None: ...

    def quit(self) -> None: ...
