"""The real window and its loop, which sleeps while nothing changes."""

import gc
import os
import traceback
from collections.abc import Callable

import pygame

from battlemap.data import user_folder
from battlemap.files.writing import write_atomically
from battlemap.ui.app import App
from battlemap.ui.map import sprites

SMALLEST_WINDOW = (1280, 720)
_FIRST_WINDOW = (1600, 900)
_FRAMES_A_SECOND = 60
_NAP = 6  # milliseconds
_LONGEST_STEP = 0.05  # seconds; a slow frame slows the animation and skips none of it
_REPEATING = {
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_MINUS, pygame.K_EQUALS, pygame.K_PLUS, pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET),
}


class NoDisplayError(Exception):
    pass


class CrashError(Exception):
    """Its message says what went wrong, and where the battle is saved."""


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


def run_window(seed: int | None, begin: Callable[[App], object]) -> None:
    """Raises NoDisplayError or CrashError."""
    window = open_window()
    app = App(window.get_surface(), seed)
    try:
        begin(app)
        _loop(window, app)
    except Exception as error:
        rescued = app.rescue()
        message = "\n".join(filter(None, (f"Something unexpected went wrong: {error!r}", rescued, _report())))
        raise CrashError(message) from error
    finally:
        window.destroy()


def _report() -> str:
    path = user_folder() / "last-error.txt"
    try:
        write_atomically(path, traceback.format_exc())
    except OSError:
        return traceback.format_exc()
    return f"The details, for a bug report, are in {path}"


def _loop(window: pygame.Window, app: App) -> None:
    clock, events, seconds, held = pygame.Clock(), list[pygame.Event](), 0.0, set[int]()
    while app.running:
        app.resize(window.get_surface())
        screen = id(app.screen)
        app.frame(without_false_repeats(events, held), seconds)
        window.flip()
        if id(app.screen) != screen:
            gc.collect()  # the screen that was left holds pictures, in cycles
        # Before input is read, so that no click waits for the clock.
        seconds = min(_LONGEST_STEP, clock.tick(_FRAMES_A_SECOND) / 1000)
        events = pygame.event.get() if app.is_busy or not app.running else wait_for_input()


def without_false_repeats(events: list[pygame.Event], held: set[int]) -> list[pygame.Event]:
    """pygame goes on repeating a key through a slow frame, though it was let go. And no command should repeat."""
    released, kept = {event.key for event in events if event.type == pygame.KEYUP}, []
    for event in events:
        if event.type == pygame.KEYUP:
            held.discard(event.key)
        elif event.type == pygame.KEYDOWN:
            if event.key in held and (event.key in released or event.key not in _REPEATING):
                continue
            held.add(event.key)
        kept.append(event)
    return kept


def wait_for_input() -> list[pygame.Event]:
    """pygame.event.wait looks every millisecond, which alone takes a fiftieth of a core."""
    while not (events := pygame.event.get()):
        pygame.time.wait(_NAP)
    return events
