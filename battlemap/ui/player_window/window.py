"""The second window itself. It lives in the main window's loop, and closing it ends nothing."""

import pygame

from battlemap.files.settings import SettingsFile
from battlemap.ui.map import sprites
from battlemap.ui.player_window.audience import Audience
from battlemap.ui.screens.screen import Showing

TITLE = "battlemap: players"

_SIZE, _SMALLEST = (1280, 720), (640, 360)
_TYPING = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.DROPFILE)


class PlayerWindow(Audience):
    def __init__(self, settings: SettingsFile) -> None:
        super().__init__(settings)
        self.window: pygame.Window | None = None
        self._placed: tuple[int, bool] | None = None
        self._is_exposed = False
        self._has_moved = False  # its camera, whose frame the main map has then yet to draw

    @property
    def is_open(self) -> bool:
        return self.window is not None

    @property
    def is_busy(self) -> bool:
        return bool(self.pings) or (self.is_open and self.showing is not None and self._has_moved)

    @property
    def place(self) -> tuple[int, bool]:
        """Its display, and whether it fills it. Unless asked to, it never covers the only display."""
        settings, displays = self.settings.now, pygame.display.get_num_displays()
        display = settings.player_display
        if display is None or display >= displays:
            return displays - 1, displays > 1 and settings.player_full_screen is not False
        return display, display > 0 if settings.player_full_screen is None else settings.player_full_screen

    def fill_display(self, is_full: bool) -> None:
        self.settings.change(player_display=self.place[0], player_full_screen=is_full)

    def open(self) -> None:
        self.close()
        display, is_full = self._placed = self.place
        centred = pygame.WINDOWPOS_CENTERED | display
        self.window = pygame.Window(TITLE, _SIZE, (centred, centred), resizable=True, fullscreen_desktop=is_full)
        self.window.minimum_size = _SMALLEST
        self.window.set_icon(sprites.vehicle("snowspeeder", 64))
        self._is_exposed = True

    def close(self) -> None:
        if self.window:
            self.window.destroy()
        self.window = None

    def takes(self, event: pygame.Event) -> bool:
        """Whether the main window should ignore an event. Keys work alike in either window."""
        if not self.window:
            return False
        source = getattr(event, "window", None)
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_F9:
            self.toggle_blank()
            return True
        if source is not self.window:
            # SDL sends QUIT only when the last window closes.
            if source and event.type == pygame.WINDOWCLOSE:
                pygame.event.post(pygame.Event(pygame.QUIT))
            return False
        if key == pygame.K_F11 or (key == pygame.K_ESCAPE and self.place[1]):
            self.fill_display(not self.place[1])
            return True
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        self._is_exposed |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)
        return event.type not in _TYPING

    def frame(self, showing: Showing | None, seconds: float) -> None:
        self.update(showing, seconds)
        if self.window and self._placed != self.place:
            self.open()
        before = self.lens.camera
        if self.window and self.draw(self.window.get_surface(), seconds, self._is_exposed):
            self.window.flip()
        self._has_moved = self.lens.is_moving or self.lens.camera != before
        # The sheet asks again for as long as it wants the bar.
        self._is_exposed = self.is_calibrating = False
