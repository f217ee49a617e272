"""The lines of a save. Each is a JSON object that ends with a checksum of itself and every line before it."""

import json
import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from battlemap.battle.battle import Scenario
from battlemap.battle.moment import Moment, Unfinished
from battlemap.rules.state import AnyState

FORMAT = 1
SUFFIX = ".battle"
MAX_BYTES = 200_000_000
SCENARIO_PARTS = tuple(each.name for each in fields(Scenario) if each.name != "rules")

_OPENING = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"battlemap"\s*:\s*"save"')
_SUM = re.compile(rb',"sum":"([0-9a-f]{8})"\}')
_SUM_LENGTH = len(b',"sum":"00000000"}')


@dataclass(frozen=True)
class Seats:
    """What may change during a battle, but is no step of it."""

    players: Mapping[str, str]
    stand_ins: Mapping[str, str]
    real_dice: frozenset[str]
    seed: int


def is_save(path: Path) -> bool:
    """By what it holds, or failing that by its name."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return bool(_OPENING.match(file.read(200))) or path.suffix.lower() == SUFFIX
    except OSError:
        return False


def sealed(record: Mapping[str, Any], checksum: int) -> tuple[bytes, int]:
    """A line, and the checksum for the next to go on from."""
    body = json.dumps(record, separators=(",", ":"), allow_nan=False).encode()[:-1]
    checksum = zlib.crc32(body, checksum)
    return b'%s,"sum":"%08x"}\n' % (body, checksum), checksum


def unsealed(line: bytes, checksum: int) -> tuple[dict[str, Any], int]:
    """Raises ValueError."""
    if not (end := _SUM.fullmatch(line[-_SUM_LENGTH:])):
        raise ValueError("this line is cut short")
    checksum = zlib.crc32(line[:-_SUM_LENGTH], checksum)
    if checksum != int(end[1], 16):
        raise ValueError("this line has been changed, or one before it is missing")
    return json.loads(line, parse_constant=_no_constant), checksum


def _no_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def baseline(previous: Moment, state: AnyState) -> Moment:
    """What a step is stored as a change from, once its events have led to `state`."""
    return replace(
        previous, state=state, entries=(), unfinished=previous.unfinished or Unfinished(previous.state, None)
    )
