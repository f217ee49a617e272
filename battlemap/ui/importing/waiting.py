"""Slow work done on another thread, behind a progress bar."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Generic, TypeVar

from pygame import FRect

from battlemap.files import pictures
from battlemap.files.document import FileError
from battlemap.ui import theme, widgets
from battlemap.ui.canvas import Canvas
from battlemap.ui.controls import Command
from battlemap.ui.screens.screen import Host

T = TypeVar("T")

_DECODING = 0.85  # of the bar; the rest is for what is made of the picture afterwards


@contextmanager
def naming_picture(path: Path) -> Iterator[None]:
    """Put the file's name on what is wrong with its picture."""
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    except ValueError as error:
        raise FileError(path, None, f"the picture {error}") from None


class WaitingScreen(Generic[T]):
    """If `work` raises ValueError, or the user cancels, it goes `back`."""

    is_busy = True

    def __init__(
        self, host: Host, title: str, work: Callable[[], T], done: Callable[[T], object], back: Command
    ) -> None:
        self._host, self._title, self._done, self._back = host, title, done, back
        self._outcome: Future[T] = Future()
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._share = self._clock = 0.0
        self._is_shown = False

    def _run(self, work: Callable[[], T]) -> None:
        pictures.on_progress.set(partial(setattr, self, "_share"))
        try:
            self._outcome.set_result(work())
        except Exception as error:
            self._outcome.set_exception(error)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        # Some decoders hold the interpreter, so the bar is on screen before the work starts.
        if self._is_shown and not self._thread.ident:
            self._thread.start()
        if not self._outcome.done():
            return
        try:
            result = self._outcome.result()
        except ValueError as error:
            self._back()
            self._host.tell(str(error))
        else:
            self._done(result)

    def draw(self, canvas: Canvas) -> None:
        self._is_shown, canvas.least = True, theme.CRAMPED_ROOM
        canvas.surface.fill(theme.BACKGROUND)
        bar = FRect(0, 0, 560, 14).move_to(center=canvas.rect.center)
        canvas.text(
            self._title,
            (bar.centerx, bar.top - 40),
            theme.TITLE,
            bold=True,
            anchor="center",
            width=canvas.rect.width - 40,
        )
        widgets.meter(canvas, bar, self._share * _DECODING)
        canvas.dot((bar.left + 7 + (bar.width - 14) * (self._clock / 2 % 1), bar.centery), 4, theme.TEXT)
        cancel = FRect(0, bar.bottom + 32, 130, 40).move_to(centerx=bar.centerx)
        widgets.button(canvas, cancel, "Cancel", self._back, "escape")
