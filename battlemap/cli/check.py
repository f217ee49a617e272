"""Validating files."""

from pathlib import Path
from typing import Annotated

import typer

from battlemap.cli.common import BAD_INPUT, warn


def check(files: Annotated[list[str], typer.Argument(metavar="FILE...")]) -> None:
    """Validate scenarios, vehicles and saves."""
    from battlemap.rules.words import harmless

    status = 0
    for file in files:
        try:
            print(harmless(f"{file}: {_described(file)} is fine"))
        except ValueError as error:
            warn(error)
            status = BAD_INPUT
    raise typer.Exit(status)


def _described(file: str) -> str:
    from battlemap.files.saves.lines import is_save
    from battlemap.files.saves.reading import load_save
    from battlemap.files.scenarios import check_file

    if not is_save(Path(file)):
        return check_file(file)
    saved = load_save(Path(file))
    if saved.damage:
        raise ValueError(saved.warning)
    return f"save of '{saved.battle.scenario.name}' in round {saved.battle.state.round}"
