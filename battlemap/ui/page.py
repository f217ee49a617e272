"""Room for a screen that large text has made bigger than the window. It scrolls, as a zoomed web page does."""

import pygame
from pygame import FRect, Surface

from battlemap.ui import theme
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Controls

_BAR = 20  # pixels
_STEP = 90
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Page:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._whole: Surface | None = None
        self._view = pygame.Rect()  # the part of it that is in the window
        self._held: int | None = None  # the axis whose scroll bar is being dragged

    @property
    def is_scrolling(self) -> bool:
        return self._whole is not None

    def canvas(self, window: Surface, scale: float, least: tuple[float, float]) -> Canvas:
        (width, height), (needed_width, needed_height) = window.size, (int(side * scale) for side in least)
        if needed_width <= width and needed_height <= height:
            self._whole = None
            return Canvas(window, scale, self._controls)
        seen = width - _BAR * (needed_height > height - _BAR), height - _BAR * (needed_width > width - _BAR)
        size = max(seen[0], needed_width), max(seen[1], needed_height)
        if not self._whole or self._whole.size != size:
            self._whole, self._view = Surface(size, 0, window), pygame.Rect((0, 0), seen)
        self._view.size = seen
        self._scroll(0, 0)
        return Canvas(self._whole, scale, self._controls)

    def present(self, window: Surface) -> None:
        if not self._whole:
            return
        view, (width, height), canvas = self._view, self._whole.size, Canvas(window, 1)
        window.fill(theme.PANEL)
        window.blit(self._whole, (0, 0), view)
        across = FRect(view.left * view.width / width, view.height + 4, view.width**2 / width, _BAR - 8)
        down = FRect(view.width + 4, view.top * view.height / height, _BAR - 8, view.height**2 / height)
        for thumb in [across] * (view.width < width) + [down] * (view.height < height):
            canvas.box(thumb, theme.MUTED, 6)

    def pass_on(self, event: pygame.Event) -> pygame.Event | None:
        """The event as the page sees it, unless it was for scrolling."""
        if not self._whole:
            return event
        if event.type == pygame.MOUSEWHEEL and not self._controls.takes_wheel:
            self._scroll(event.dict.get("x", 0) * _STEP, -event.y * _STEP)
        elif event.type == pygame.KEYDOWN and event.mod & pygame.KMOD_CTRL and event.key in _ARROWS:
            self._scroll(*(_STEP * step for step in _ARROWS[event.key]))
        elif event.type not in _POINTING:
            return event
        elif not self._drag_bar(event, self._whole):
            x, y = event.pos
            return pygame.Event(event.type, {**event.dict, "pos": (x + self._view.left, y + self._view.top)})
        return None

    def _drag_bar(self, event: pygame.Event, whole: Surface) -> bool:
        view = self._view
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._held = 1 if event.pos[0] >= view.width else 0 if event.pos[1] >= view.height else None
        if (axis := self._held) is None:
            return False
        step = event.pos[axis] * whole.size[axis] // view.size[axis] - view.center[axis]
        self._scroll(step * (1 - axis), step * axis)
        self._held = None if event.type == pygame.MOUSEBUTTONUP else axis
        return True

    def _scroll(self, x: int, y: int) -> None:
        if self._whole:
            self._view = self._view.move(x, y).clamp(self._whole.get_rect())
