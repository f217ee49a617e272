"""The window, with options."""

from typing import Annotated

import typer

from battlemap.cli.common import Seed


def play(
    file: Annotated[
        str | None, typer.Argument(metavar="[FILE]", help="Go straight into this scenario or save.")
    ] = None,
    seed: Seed = None,
    player_window: Annotated[bool, typer.Option("--player-window", help="Open the players' window too.")] = False,
) -> None:
    """Open the window. The word 'play' may be left out."""
    from battlemap.cli.launch import launch

    raise typer.Exit(launch(file, seed=seed, player_window=player_window))
