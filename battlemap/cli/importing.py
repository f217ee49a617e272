"""Stat blocks and maps from elsewhere."""

import os
from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.common import Overwrite, fail, user_input


def import_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A stat block, a Universal VTT map or a picture.")],
    out: Annotated[Path | None, typer.Option("-o", "--out", metavar="OUT.yaml", help="Write it here.")] = None,
    rules: Annotated[str, typer.Option(help="The ruleset of a map's scenario.")] = "saga",
    across: Annotated[int | None, typer.Option(min=1, help="How many squares wide a picture is.")] = None,
    overwrite: Overwrite = False,
) -> None:
    """Turn a stat block into a vehicle, or a Universal VTT map or a picture into a scenario."""
    from battlemap.files.importers.conversion import convert
    from battlemap.files.writing import write_atomically
    from battlemap.rules import RULESETS
    from battlemap.rules.words import pick

    if out and os.path.lexists(out) and not overwrite:
        fail(f"{out}: there is a file of that name already; choose another, or add --overwrite")
    with user_input():
        made = convert(file, out, pick("ruleset", rules, RULESETS), across)
        if made.picture:
            write_atomically(*made.picture)
        if out:
            write_atomically(out, made.yaml)
    for note in made.notes:
        typer.echo(note, err=True)
    if not out:
        print(made.yaml, end="")
