"""The window and its loop: input, then rules, then one frame. It sleeps while nothing changes."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial

import pygame

from battlemap.battle.battle import Battle, Scenario, fresh_seed
from battlemap.files.settings import SettingsFile
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command, Controls
from battlemap.ui.dialogs.settings import draw_settings
from battlemap.ui.map import sprites
from battlemap.ui.page import Page
from battlemap.ui.screens.battle import BattleScreen
from battlemap.ui.screens.dialogs import draw_problem
from battlemap.ui.screens.menu import StartMenu
from battlemap.ui.screens.screen import Screen, Showing

SMALLEST_WINDOW = (1280, 720)
_FIRST_WINDOW = (1600, 900)
_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.05  # seconds; a slow frame slows the animation and skips none of it
_NEEDS_FRESH_FRAME = (pygame.MOUSEBUTTONUP, pygame.KEYDOWN, pygame.TEXTINPUT, pygame.DROPFILE)


class NoDisplayError(Exception):
    pass


class App:
    def __init__(self, surface: pygame.Surface, seed: int | None = None) -> None:
        self.controls = Controls()
        self.settings = SettingsFile()
        self.running = True
        self.screen: Screen
        self.dialog: Callable[[Canvas], None] | None = None
        self.showing: Showing | None = None
        self._seed = seed
        self._page = Page(self.controls)
        self._least = (0.0, 0.0)
        self.resize(surface)

    def resize(self, surface: pygame.Surface) -> None:
        self.surface, scale = surface, theme.scale_for(surface.size) * self.settings.now.text_scale
        self.canvas = self._page.canvas(surface, scale, self._least)

    def show(self, screen: Screen) -> None:
        self.screen, self.dialog = screen, None

    def close_dialog(self) -> None:
        self.dialog = None

    def tell(self, message: str, title: str = "That file cannot be opened") -> None:
        self.dialog = partial(draw_problem, message=message, close=self.close_dialog, title=title)

    def start_battle(
        self, scenario: Scenario, players: Mapping[str, str], back: Command | None = None, real_dice: Iterable[str] = ()
    ) -> None:
        self.open_battle(Battle(scenario, self._next_seed(), players, real_dice=real_dice), back)

    def open_battle(self, battle: Battle, back: Command | None = None) -> None:
        self.settings.change(has_played=True)
        self.show(BattleScreen(self, battle, self.canvas.rect, back))

    def open_menu(self) -> None:
        self.show(StartMenu(self))

    def open_skirmish(self) -> None:
        from battlemap.ui.screens.skirmish import SkirmishScreen

        self.show(SkirmishScreen(self, self._next_seed()))

    def open_settings(self) -> None:
        self.dialog = partial(draw_settings, settings=self.settings, close=self.close_dialog)

    def quit(self) -> None:
        self.running = False

    def _next_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    @property
    def is_busy(self) -> bool:
        return (self.screen.is_busy and not self.dialog) or self.controls.stale

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        acted = False
        for event in events:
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


def open_window() -> pygame.Window:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError from error
    # Finding no display, SDL falls back on a driver that shows nothing.
    if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplayError
    desktop = pygame.display.get_desktop_sizes()[0]
    size = _FIRST_WINDOW if desktop[0] > _FIRST_WINDOW[0] and desktop[1] > _FIRST_WINDOW[1] else SMALLEST_WINDOW
    window = pygame.Window("battlemap", size, resizable=True)
    pygame.key.set_repeat(450, 50)
    window.minimum_size = SMALLEST_WINDOW
    window.set_icon(sprites.vehicle("snowspeeder", 64))
    return window


def run_window(scenario: Scenario | None, seed: int | None, problem: str | None) -> None:
    window = open_window()
    app, clock = App(window.get_surface(), seed), pygame.Clock()
    if scenario:
        app.start_battle(scenario, scenario.players)
    else:
        app.open_menu()
    if problem:
        app.tell(problem)
    events: list[pygame.Event] = []
    while app.running:
        app.resize(window.get_surface())
        app.frame(events, min(_LONGEST_STEP, clock.tick(_FRAMES_A_SECOND) / 1000))
        window.flip()
        events = pygame.event.get() if app.is_busy or not app.running else [pygame.event.wait(), *pygame.event.get()]
    window.destroy()
