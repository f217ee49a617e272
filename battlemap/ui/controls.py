"""What the last frame made clickable, and the routing of input events to it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from battlemap.board.geometry import Point
from battlemap.ui.caret import Caret

Command = Callable[[], object]

_DRAG_AFTER = 6.0  # layout units
_PAST_A_FIELD = re.compile(r"return|escape|up|down|page .*|f\d+|ctrl\+[^av].*")  # keys that typing leaves alone


@dataclass(frozen=True)
class Hotspot:
    name: str
    rect: pygame.FRect
    click: Command | None = None
    drag: Callable[[Point], object] | None = None
    wheel: Callable[[float], object] | None = None
    press: Command | None = None  # the button goes down, before any click or drag
    release: Command | None = None  # a drag ends


class Controls:
    """Each frame registers its hotspots and keys afresh. Later ones lie on top."""

    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.keys: dict[str, Command] = {}
        self.drop: Callable[[str], object] | None = None  # takes a file that is dropped on the window
        self.caret: Caret | None = None
        self._fields: list[Caret] = []
        self._key_was_command = False
        self.pointer: Point | None = None
        self.hovered: str | None = None
        self.dragging = False
        self.stale = False  # the frame just drawn is out of date already
        self._pressed: tuple[Hotspot, Point] | None = None

    def start_frame(self) -> None:
        self.hovered, self.stale = self._name_under_pointer(), False
        self.clear()

    def end_frame(self) -> None:
        if self.caret and all(field.name != self.caret.name for field in self._fields):
            self.caret, self.stale = None, True
        self.stale |= self.hovered != self._name_under_pointer()

    @property
    def takes_wheel(self) -> bool:
        return bool((spot := self._under_pointer()) and spot.wheel)

    def _name_under_pointer(self) -> str | None:
        spot = self._under_pointer()
        return spot.name if spot else None

    def clear(self) -> None:
        self.hotspots, self.keys, self._fields, self.drop = [], {}, [], None

    def add(self, spot: Hotspot, *keys: str) -> bool:
        """Gives whether the pointer is over it."""
        self.hotspots.append(spot)
        if spot.click:
            self.bind(spot.click, *keys)
        return self.hovered == spot.name

    def add_field(self, field: Caret, wants_focus: bool) -> Caret | None:
        """Gives the caret if it is in this field."""
        self._fields.append(field)
        if wants_focus and not self.caret:
            self.caret, field.all_selected = field, False
        if not self.caret or self.caret.name != field.name:
            return None
        self.caret.follow(field.text)
        self.caret.change = field.change
        return self.caret

    def focus(self, field: Caret) -> None:
        """A second click in a field keeps its text."""
        field.all_selected = not self.caret or self.caret.name != field.name
        self.caret = field

    def bind(self, command: Command, *keys: str) -> None:
        self.keys.update(dict.fromkeys(filter(None, keys), command))

    def handle(self, event: pygame.Event, scale: float) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._move_to((event.pos[0] / scale, event.pos[1] / scale))
        spot = self._under_pointer()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE):
            self._pressed = (spot, self.pointer) if spot and self.pointer else None
            if self.caret and (not spot or spot.name != self.caret.name):
                self.caret = None
            if spot and spot.press:
                spot.press()
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release(event.button, spot)
        elif event.type == pygame.MOUSEWHEEL and spot and spot.wheel:
            spot.wheel(event.y)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.TEXTINPUT and self.caret and not self._key_was_command:
            self.caret.insert(event.text)
        elif event.type == pygame.DROPFILE and self.drop:
            self.drop(event.file)
        elif event.type in (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST) and not self.dragging:
            self.pointer, self._pressed = None, None

    def _under_pointer(self) -> Hotspot | None:
        pointer = self.pointer
        return pointer and next((spot for spot in reversed(self.hotspots) if spot.rect.collidepoint(pointer)), None)

    def _move_to(self, pointer: Point) -> None:
        self.pointer = pointer
        if self._pressed and (drag := self._pressed[0].drag):
            spot, (x, y) = self._pressed
            step = pointer[0] - x, pointer[1] - y
            if self.dragging or max(map(abs, step)) > _DRAG_AFTER:
                self.dragging, self._pressed = True, (spot, pointer)
                drag(step)

    def _release(self, button: int, spot: Hotspot | None) -> None:
        pressed, dragged = self._pressed, self.dragging
        self._pressed, self.dragging = None, False
        if dragged and pressed and pressed[0].release:
            pressed[0].release()
        if button == pygame.BUTTON_RIGHT and "backspace" in self.keys:
            self.keys["backspace"]()
        same_spot = pressed and spot and pressed[0].name == spot.name
        if button == pygame.BUTTON_LEFT and same_spot and not dragged and spot and spot.click:
            spot.click()

    def _press(self, event: pygame.Event) -> None:
        name = pygame.key.name(event.key).replace("enter", "return")
        shift = "shift+" * bool(event.mod & pygame.KMOD_SHIFT)
        # AltGr, which types letters, arrives as Ctrl and Alt on Windows.
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT:
            names = [f"ctrl+{shift}{name}", f"ctrl+{name}", *[f"{shift}{name}"] * (name in ("z", "y"))]
        else:
            # The typed character finds keys such as "+" and "?" on any keyboard layout.
            names = [event.unicode, shift + name, name]
        self._key_was_command = False
        # Several lines are no one-line field's business, if the screen can take them.
        pastes_block = names[1] == "ctrl+v" and "ctrl+v" in self.keys and "\n" in pygame.scrap.get_text().strip()
        if name == "tab" and self._fields and not self.caret and "tab" not in self.keys:
            self.caret = self._fields[0]
        elif self.caret and name == "tab":
            order = [field.name for field in self._fields]
            self.caret = self._fields[(order.index(self.caret.name) + (-1 if shift else 1)) % len(order)]
        elif self.caret and not _PAST_A_FIELD.fullmatch(names[1]) and not pastes_block:
            self.caret.press(names[1].removeprefix("shift+"))
        elif command := next((self.keys[each] for each in names if each in self.keys), None):
            self._key_was_command = bool(event.unicode.strip())
            command()
