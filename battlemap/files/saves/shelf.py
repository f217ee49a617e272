"""The saves in the user's folder. Listing them reads only each one's two ends."""

import json
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from battlemap.data import user_folder
from battlemap.files.saves.lines import SUFFIX
from battlemap.files.writing import safe_stem

KEPT = 20  # autosaves of unfinished battles, and as many again of finished ones

_END = 4096  # bytes
_STATUS = re.compile(rb'"round":(\d{1,9}),"over":(true|false),"sum":"[0-9a-f]{8}"\}')
_OURS = re.compile(r"auto-.*-\d{8}-\d{6}-[0-9a-f]{4}")


class Listed(NamedTuple):
    path: Path
    name: str  # of its scenario
    rules: str
    round: int | None  # None if its end is damaged
    is_over: bool
    saved_at: float  # seconds since the epoch
    is_autosave: bool


def saves_folder() -> Path:
    return user_folder() / "saves"


def autosaves_folder() -> Path:
    return user_folder() / "autosaves"


def fresh_autosave(name: str) -> Path:
    stem = f"auto-{safe_stem(name)}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
    return autosaves_folder() / f"{stem}{SUFFIX}"


def is_autosave(path: Path) -> bool:
    """One that the user has renamed or moved is theirs."""
    return bool(_OURS.fullmatch(path.stem)) and path.parent.resolve() == autosaves_folder().resolve()


def named_save(name: str) -> Path:
    """Where a save of that name goes."""
    return saves_folder() / f"{safe_stem(name.strip().removesuffix(SUFFIX))}{SUFFIX}"


def shelf() -> list[Listed]:
    """Autosaves and named saves, newest first."""
    found = []
    for folder in (autosaves_folder(), saves_folder()):
        with suppress(OSError):
            found += [listed for path in folder.glob(f"*{SUFFIX}") if (listed := _listed(path))]
    return sorted(found, key=lambda each: each.saved_at, reverse=True)


def to_continue() -> Listed | None:
    """The battle last played that has not ended."""
    return next((each for each in shelf() if each.is_autosave and not each.is_over), None)


def prune() -> None:
    """Delete the oldest autosaves."""
    autosaves = [each for each in shelf() if each.is_autosave]
    for is_over in (True, False):
        for old in [each for each in autosaves if each.is_over == is_over][KEPT:]:
            with suppress(OSError):
                old.path.unlink()


def _listed(path: Path) -> Listed | None:
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            header, stat = json.loads(file.readline(_END)), path.stat()
            file.seek(max(0, stat.st_size - _END))
            ends = _STATUS.findall(file.read(_END))
        name, rules = ("".join(filter(str.isprintable, str(header[key])))[:80] for key in ("name", "rules"))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None
    number, is_over = (int(ends[-1][0]), ends[-1][1] == b"true") if ends else (None, False)
    return Listed(path, name, rules, number, is_over, stat.st_mtime, is_autosave(path))
