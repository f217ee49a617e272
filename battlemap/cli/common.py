"""What the commands share."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

if TYPE_CHECKING:
    from battlemap.battle.battle import Scenario
    from battlemap.files.saves.reading import Saved

BAD_INPUT = 2

File = Annotated[str, typer.Argument(metavar="FILE", help="A scenario, a save, or a bundled scenario's name.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same battle.")]
Bots = Annotated[list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="Who plays a side.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace the file if it is there.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def warn(message: object) -> None:
    from battlemap.rules.words import harmless

    typer.echo(f"battlemap: {harmless(str(message))}", err=True)


def fail(message: object) -> NoReturn:
    warn(message)
    raise typer.Exit(BAD_INPUT)


@contextmanager
def user_input() -> Iterator[None]:
    """Turn what is wrong with a file, a name or a roll into a message."""
    try:
        yield
    except ValueError as error:
        fail(error)


@contextmanager
def writing_output() -> Iterator[None]:
    """Round a whole command: files report their own faults, so what is left is a full disk or the like."""
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            warn(error)
        # Or Python would try the same output again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def opened(file: str) -> "Scenario | Saved":
    """A damaged save is read as far as it goes, with a warning."""
    from battlemap.files.saves.opening import open_file
    from battlemap.files.saves.reading import Saved

    with user_input():
        found = open_file(file)
    if isinstance(found, Saved) and found.warning:
        warn(found.warning)
    return found


def position(file: str) -> "Scenario":
    """A scenario, or a save as one that starts where the battle stands, before any action that is half done."""
    from dataclasses import replace

    from battlemap.battle.battle import Scenario

    if isinstance(found := opened(file), Scenario):
        return found
    now = found.battle.now
    return replace(found.battle.scenario, state=now.unfinished.start if now.unfinished else now.state)
