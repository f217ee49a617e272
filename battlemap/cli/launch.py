"""Opening the window on a file, or on the start menu."""

import gc
from pathlib import Path

from battlemap.battle.battle import Scenario
from battlemap.files.document import FileError
from battlemap.files.saves.opening import open_file
from battlemap.ui import importing
from battlemap.ui.app import App
from battlemap.ui.window import CrashError, NoDisplayError, run_window

_CRASHED = 1
_NO_DISPLAY = (
    "there is no display to open a window on. Without one, 'battlemap run hoth-walkers' plays a battle "
    "as text, and 'battlemap render hoth-walkers -o map.png' draws the map."
)


def launch(file: str | None = None, *, seed: int | None = None, player_window: bool = False) -> int:
    """Gives the exit status."""
    opened, problem, status = None, None, 0
    is_import = file and importing.takes(Path(file))
    try:
        opened = open_file(file) if file and not is_import else None
    except FileError as error:
        status = _complain(problem := str(error))

    # What is loaded by now stays for good, so the collector need never look through it.
    gc.freeze()

    def begin(app: App) -> None:
        if not isinstance(opened, Scenario):
            app.open_menu()
        if opened:
            app.open(opened)
        elif file and is_import:
            app.open_file(file)
        elif problem:
            app.tell(problem)
        if player_window:
            app.player_window.open()

    try:
        run_window(seed, begin)
    except CrashError as error:
        _complain(error)
        return _CRASHED
    except NoDisplayError:
        return _complain(_NO_DISPLAY)
    return status


def _complain(message: object) -> int:
    """Gives the exit status for bad input."""
    from battlemap.cli.common import BAD_INPUT, warn

    warn(message)
    return BAD_INPUT
