"""The window."""

from typing import Annotated

import typer

from battlemap.cli.common import BAD_INPUT, Seed, fail


def play(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", help="Go straight into this scenario.")] = None,
    seed: Seed = None,
) -> None:
    """Open the window. The word 'play' may be left out."""
    from battlemap.files.document import FileError
    from battlemap.files.scenarios import load_scenario
    from battlemap.ui.app import NoDisplayError, run_window

    scenario, problem = None, None
    try:
        scenario = load_scenario(file) if file else None
    except FileError as error:
        problem = str(error)
        typer.echo(f"battlemap: {problem}", err=True)
    try:
        run_window(scenario, seed, problem)
    except NoDisplayError:
        fail(
            "there is no display to open a window on. Without one, 'battlemap run hoth-walkers' plays a battle "
            "as text, and 'battlemap render hoth-walkers -o map.png' draws the map."
        )
    raise typer.Exit(BAD_INPUT if problem else 0)
