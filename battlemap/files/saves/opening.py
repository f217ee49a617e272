"""FILE on the command line, or a file dropped on the window."""

from pathlib import Path

from battlemap.battle.battle import Scenario
from battlemap.files.saves.lines import is_save
from battlemap.files.saves.reading import Saved, load_save
from battlemap.files.scenarios import load_scenario


def open_file(file: str) -> Scenario | Saved:
    """A save, a scenario file or a bundled scenario. Nothing is written. Raises FileError."""
    return load_save(Path(file)) if is_save(Path(file)) else load_scenario(file)
