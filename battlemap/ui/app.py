"""One frame of the program: input, then rules, then drawing. It is the host of whichever screen is showing."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path

import pygame

from battlemap.battle.battle import Battle, Scenario, fresh_seed
from battlemap.files.document import FileError
from battlemap.files.saves.autosave import Autosave
from battlemap.files.saves.opening import open_file
from battlemap.files.saves.reading import Saved
from battlemap.files.settings import SettingsFile
from battlemap.ui import importing, theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls
from battlemap.ui.dialogs.frame import draw_message, draw_problem
from battlemap.ui.dialogs.settings import draw_settings
from battlemap.ui.page import Page
from battlemap.ui.player_window.window import PlayerWindow
from battlemap.ui.screens.battle import BattleScreen
from battlemap.ui.screens.screen import Screen, Showing

_NEEDS_FRESH_FRAME = (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.DROPFILE)


class App:
    def __init__(self, surface: pygame.Surface, seed: int | None = None) -> None:
        self.controls = Controls()
        self.settings = SettingsFile()
        self.player_window = PlayerWindow(self.settings)
        self.running = True
        self.screen: Screen
        self.dialog: Callable[[Canvas], None] | None = None
        self.showing: Showing | None = None
        self._seed = seed
        self._autosave: Autosave | None = None  # of the battle last shown
        self._page = Page(self.controls)
        self._least = (0.0, 0.0)
        self.resize(surface)

    def resize(self, surface: pygame.Surface) -> None:
        self.surface, scale = surface, theme.scale_for(surface.size) * self.settings.now.text_scale
        self.canvas = self._page.canvas(surface, scale, self._least)

    def show(self, screen: Screen) -> None:
        self.screen, self.dialog = screen, None
        if isinstance(screen, BattleScreen):
            self._autosave = screen.autosave

    def close_dialog(self) -> None:
        self.dialog = None

    def tell(self, message: str, title: str = "That file cannot be opened") -> None:
        self.dialog = partial(draw_problem, message=message, close=self.close_dialog, title=title)

    def start_battle(
        self, scenario: Scenario, players: Mapping[str, str], back: Command | None = None, real_dice: Iterable[str] = ()
    ) -> None:
        battle = Battle(scenario, self._next_seed(), players, real_dice=real_dice)
        if back:
            self.show(BattleScreen(self, battle, self.canvas.rect, None, back))
        else:
            self.open_battle(battle)

    def open_battle(self, battle: Battle, back: Command | None = None, saved: Saved | None = None) -> None:
        self.settings.change(has_played=True)
        self._leave(lambda: self.show(BattleScreen(self, battle, self.canvas.rect, Autosave(battle, saved), back)))

    def open_menu(self) -> None:
        from battlemap.ui.screens.menu import StartMenu

        self._leave(lambda: self.show(StartMenu(self)))

    def open_file(self, file: str) -> None:
        if importing.takes(Path(file)):
            importing.drop(self, Path(file))
            return
        try:
            self.open(open_file(file))
        except FileError as error:
            self.tell(str(error))

    def open(self, opened: Scenario | Saved) -> None:
        if isinstance(opened, Scenario):
            self.start_battle(opened, opened.players)
        elif opened.warning:
            carry_on = partial(self.open_battle, opened.battle, saved=opened)
            self._ask(
                "This save is damaged",
                opened.warning,
                [("Cancel", self.close_dialog, "c"), ("Open that", carry_on, "o")],
            )
        else:
            self.open_battle(opened.battle, saved=opened)

    def open_saves(self) -> None:
        from battlemap.ui.dialogs.saves import LoadDialog

        self.dialog = LoadDialog(self)

    def open_skirmish(self) -> None:
        from battlemap.ui.screens.skirmish import SkirmishScreen

        self.show(SkirmishScreen(self, self._next_seed()))

    def open_settings(self) -> None:
        self.dialog = partial(draw_settings, settings=self.settings, close=self.close_dialog)

    def quit(self) -> None:
        self._leave(partial(setattr, self, "running", False))

    def _ask(self, title: str, message: str, buttons: list[tuple[str, Command | None, str]]) -> None:
        self.dialog = partial(draw_message, title=title, message=message, buttons=buttons, close=self.close_dialog)

    def _leave(self, then: Command) -> None:
        """Ask first, if that would lose a battle that could not be saved."""
        if not self._autosave or not self._autosave.problem or self._autosave.sync():
            then()
            return

        def anyway() -> None:
            self._autosave = None
            then()

        buttons: list[tuple[str, Command | None, str]] = [
            ("Leave anyway", anyway, "l"),
            ("Stay", self.close_dialog, "s"),
        ]
        self._ask("This battle is not saved", str(self._autosave.problem), buttons)

    def rescue(self) -> str:
        """After an unexpected error: save, and say where."""
        if not self._autosave:
            return ""
        is_saved = self._autosave.sync()
        return f"Your battle is saved in {self._autosave.path}" if is_saved else f"Not saved: {self._autosave.problem}"

    def _next_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    @property
    def is_busy(self) -> bool:
        return (self.screen.is_busy and not self.dialog) or self.controls.stale or self.player_window.is_busy

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        acted = False
        for event in events:
            if self.player_window.takes(event):
                continue
            # A click must meet the screen as the click before it left it.
            if acted and event.type in (*_NEEDS_FRESH_FRAME, pygame.MOUSEBUTTONDOWN):
                self._draw(0)
                acted = False
            if event.type == pygame.QUIT:
                self.quit()
            elif passed := self._page.pass_on(event):
                self.controls.handle(passed, self.canvas.scale)
            acted |= event.type in _NEEDS_FRESH_FRAME
        self._draw(seconds)
        self.player_window.frame(self.showing, seconds)

    def _draw(self, seconds: float) -> None:
        theme.use_palette(self.settings.now.palette)
        self.resize(self.surface)
        if not self.dialog:
            self.screen.update(seconds)
        self.showing = None
        self.controls.start_frame()
        self.screen.draw(self.canvas)
        if not self.dialog and (problem := self.settings.problem):
            self.settings.problem = None
            self.tell(problem, "Settings")
        if self.dialog:
            self.dialog(self.canvas)
        self.controls.end_frame()
        self._page.present(self.surface)
        if self.canvas.least != self._least:
            self._least = self.canvas.least
            self.controls.stale |= self._page.is_scrolling or not self.canvas.rect.contains((0, 0), self._least)
