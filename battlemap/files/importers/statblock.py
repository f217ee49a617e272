"""Telling D6 and Saga stat blocks apart, and reading either."""

import json
import re
from pathlib import Path

from battlemap.files.document import FileError
from battlemap.files.importers.d6 import block as d6
from battlemap.files.importers.draft import Draft
from battlemap.files.importers.saga import block as saga
from battlemap.files.importers.text import plain

MAX_CHARACTERS = 30_000
_ENOUGH = 2  # of a game's four telling fields
_NO_PART_OF_A_NAME = re.compile(
    r"\b\d+D\b|\dd\d|\d/\d|[:;]| ,|(?i:\b(?:init|scale|crew|passengers|weapons|damage|atk|dmg|value|cost)\b)"
)


def read_block(pasted: str) -> Draft:
    """Raises ValueError if it is no stat block. One with gaps is read as far as it goes."""
    if len(pasted) > MAX_CHARACTERS:
        raise ValueError(
            f"this is longer than the limit of {MAX_CHARACTERS:,} characters; give one stat block at a time"
        )
    if not (text := plain(pasted)[:MAX_CHARACTERS]):
        raise ValueError("there is no text to read")
    found = {"D6": d6.signs(text), "Saga": saga.signs(text)}
    game = max(found, key=lambda each: sum(found[each].values()))
    if sum(found[game].values()) < _ENOUGH:
        lacks = (
            f"{each}'s {', '.join(name for name, seen in signs.items() if not seen)}" for each, signs in found.items()
        )
        raise ValueError(f"this is not a vehicle's stat block. Missing are {'; or '.join(lacks)}")
    draft = d6.read(text) if game == "D6" else saga.read(text)
    draft.drop_refused()
    _doubt_names(draft)
    return draft


def _doubt_names(draft: Draft) -> None:
    """Where line ends are lost, a name can take in the text round it."""
    doubt = "other text may have run into this name"
    if _NO_PART_OF_A_NAME.search(draft.data.get("name", "")):
        draft.note("name", doubt)
    for index, weapon in enumerate(draft.data.get("weapons", ())):
        if _NO_PART_OF_A_NAME.search(weapon.get("name", "")):
            draft.note_weapon(index, "name", doubt)


def read_text(path: Path) -> str:
    """Enough of a file to be read or refused. Raises FileError."""
    try:
        with path.open("rb") as file:
            raw = file.read(4 * MAX_CHARACTERS + 8)
        return raw.decode(json.detect_encoding(raw), "strict" if len(raw) <= 4 * MAX_CHARACTERS else "replace")
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    except UnicodeDecodeError as error:
        cause = "not UTF-8 or UTF-16 text; save a stat block as UTF-8, and a map as PNG, JPEG, WebP or Universal VTT"
        raise FileError(path, raw.count(b"\n", 0, error.start) + 1, cause) from None
