"""The window and its loop: input, then rules, then one frame. It sleeps while nothing changes."""

import os
from collections.abc import Iterable, Mapping

import pygame

from battlemap.battle.battle import Battle, Scenario, fresh_seed
from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Controls
from battlemap.ui.map import sprites
from battlemap.ui.screens.battle import BattleScreen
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
        self.running = True
        self.screen: Screen
        self.showing: Showing | None = None
        self._seed = seed
        self.resize(surface)

    def resize(self, surface: pygame.Surface) -> None:
        self.canvas = Canvas(surface, theme.scale_for(surface.get_size()), self.controls)

    def start_battle(self, scenario: Scenario, players: Mapping[str, str]) -> None:
        seed = fresh_seed() if self._seed is None else self._seed
        self.screen = BattleScreen(self, Battle(scenario, seed, players), self.canvas.rect)

    def show(self, screen: Screen) -> None:
        self.screen = screen

    def open_menu(self, problem: str | None = None) -> None:
        self.screen = StartMenu(self, problem)

    def quit(self) -> None:
        self.running = False

    @property
    def is_busy(self) -> bool:
        return self.screen.is_busy or self.controls.stale

    def frame(self, events: Iterable[pygame.Event], seconds: float) -> None:
        acted = False
        for event in events:
            # A click must meet the screen as the click before it left it.
            if acted and event.type in (*_NEEDS_FRESH_FRAME, pygame.MOUSEBUTTONDOWN):
                self._draw(0)
                acted = False
            if event.type == pygame.QUIT:
                self.quit()
            else:
                self.controls.handle(event, self.canvas.scale)
            acted |= event.type in _NEEDS_FRESH_FRAME
        self._draw(seconds)

    def _draw(self, seconds: float) -> None:
        self.screen.update(seconds)
        self.showing = None
        self.controls.start_frame()
        self.screen.draw(self.canvas)
        self.controls.end_frame()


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
        app.open_menu(problem)
    events: list[pygame.Event] = []
    while app.running:
        app.resize(window.get_surface())
        app.frame(events, min(_LONGEST_STEP, clock.tick(_FRAMES_A_SECOND) / 1000))
        window.flip()
        events = pygame.event.get() if app.is_busy or not app.running else [pygame.event.wait(), *pygame.event.get()]
    window.destroy()
