"""What the window needs of a screen, and what a screen may ask of the window."""

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from battlemap.battle.battle import Battle, Scenario
from battlemap.files.settings import SettingsFile
from battlemap.rules.actions import Action
from battlemap.rules.display import Preview
from battlemap.ui.animation.playback import Playback
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.view import Focus

if TYPE_CHECKING:
    from battlemap.ui.player_window.window import PlayerWindow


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
    draft: Action | None = None  # the action being put together
    rough: Action | None = None  # the same with the pointer's place, if that is what the focus shows


class Host(Protocol):
    showing: Showing | None  # set afresh by each frame that has something to show

    dialog: Callable[[Canvas], None] | None  # drawn over the screen, which waits
    settings: SettingsFile
    player_window: "PlayerWindow"

    def show(self, screen: Screen) -> None: ...

    def close_dialog(self) -> None: ...

    def tell(self, message: str, title: str = ...) -> None:
        """In a dialog."""

    def start_battle(
        self, scenario: Scenario, players: Mapping[str, str], back: Command | None = None, real_dice: Iterable[str] = ()
    ) -> None:
        """With `back`, it is the editor's trial, which is not saved."""

    def open_battle(self, battle: Battle, back: Command | None = None) -> None:
        """`back` leads to the battle that this one branches from."""

    def open_file(self, file: str) -> None:
        """Whatever it is. What is wrong with it is told in a dialog."""

    def open_saves(self) -> None: ...

    def open_skirmish(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_menu(self) -> None: ...

    def quit(self) -> None: ...
