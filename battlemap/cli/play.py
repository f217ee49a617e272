"""The window."""

from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.common import BAD_INPUT, Seed, fail


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="Go straight into this scenario or save.")
    ] = None,
    seed: Seed = None,
    player_window: Annotated[bool, typer.Option("--player-window", help="Open the players' window too.")] = False,
) -> None:
    """Open the window. The word 'play' may be left out."""
    from battlemap.battle.battle import Scenario
    from battlemap.files.document import FileError
    from battlemap.files.saves.lines import is_save
    from battlemap.files.saves.opening import open_file
    from battlemap.ui import importing
    from battlemap.ui.app import App
    from battlemap.ui.window import CrashError, NoDisplayError, run_window

    opened, problem = None, None
    is_import = file and importing.takes(Path(file)) and not is_save(Path(file))
    try:
        opened = open_file(file) if file and not is_import else None
    except FileError as error:
        problem = str(error)
        typer.echo(f"battlemap: {problem}", err=True)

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
        typer.echo(f"battlemap: {error}", err=True)
        raise typer.Exit(1) from None
    except NoDisplayError:
        fail(
            "there is no display to open a window on. Without one, 'battlemap run hoth-walkers' plays a battle "
            "as text, and 'battlemap render hoth-walkers -o map.png' draws the map."
        )
    raise typer.Exit(BAD_INPUT if problem else 0)
