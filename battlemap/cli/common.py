"""What the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

BAD_INPUT = 2

File = Annotated[str, typer.Argument(metavar="FILE", help="A scenario file, or the name of a bundled scenario.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same battle.")]
Bots = Annotated[list[str] | None, typer.Option(metavar="SIDE=LEVEL", help="Who plays a side.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def fail(message: object) -> NoReturn:
    typer.echo(f"battlemap: {message}", err=True)
    raise typer.Exit(BAD_INPUT)


@contextmanager
def user_input() -> Iterator[None]:
    """Turn what is wrong with a file, a name or a roll into a message."""
    try:
        yield
    except ValueError as error:
        fail(error)
