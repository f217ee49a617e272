"""Validating files."""

from typing import Annotated

import typer

from battlemap.cli.common import BAD_INPUT


def check(files: Annotated[list[str], typer.Argument(metavar="FILE...")]) -> None:
    """Validate scenario and vehicle files."""
    from battlemap.files.document import FileError
    from battlemap.files.scenarios import check_file

    status = 0
    for file in files:
        try:
            print(f"{file}: {check_file(file)} is fine")
        except FileError as error:
            typer.echo(f"battlemap: {error}", err=True)
            status = BAD_INPUT
    raise typer.Exit(status)
