"""The vehicle library: the bundled vehicles, and the user's own in their folder."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from battlemap.data import ASSETS, user_folder
from battlemap.rules.words import slug, spoken

_HEADINGS = re.compile(r"^(?:name|scale|size|category) *:.*", re.IGNORECASE | re.MULTILINE)
_MOST_READ = 20_000  # bytes of each file, for the index


class Entry(NamedTuple):
    key: str  # what a scenario's `type` says
    name: str
    kind: str  # such as "Gargantuan starfighter"
    path: Path
    own: bool
    words: str  # what a search looks through


def own_folder(rules: str) -> Path:
    return user_folder() / "vehicles" / rules


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("*.*"), key=str)
    return {path.stem: path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "."}


def bundled_vehicles(rules: str) -> dict[str, Path]:
    return _files(ASSETS / "vehicles" / rules)


def all_vehicles(rules: str) -> dict[str, Path]:
    """The user's come first, and never stand in for a bundled one: their own x-wing.yaml is `my-x-wing`."""
    bundled = bundled_vehicles(rules)
    own = {f"my-{key}" if slug(key) in bundled else key: path for key, path in _files(own_folder(rules)).items()}
    return own | bundled


def latest_rules(names: Iterable[str]) -> str | None:
    """Of those rulesets, the one whose library the user added to last."""
    changed = {name: folder.stat().st_mtime_ns for name in names if (folder := own_folder(name)).is_dir()}
    return max(changed, key=changed.__getitem__, default=None)


def index(rules: str) -> tuple[Entry, ...]:
    """Reads only the headings of new and changed files, and checks nothing. Make it once, then `search` it."""
    bundled, entries = bundled_vehicles(rules), []
    for key, path in all_vehicles(rules).items():
        with suppress(OSError):
            entries.append(_entry(key, path, key not in bundled, path.stat().st_mtime_ns))
    return tuple(entries)


@lru_cache(maxsize=20_000)
def _entry(key: str, path: Path, own: bool, _changed: int) -> Entry:
    with path.open("rb") as file:
        lines = _HEADINGS.findall(file.read(_MOST_READ).decode("utf-8-sig", "replace"))
    found: dict[str, str] = {}
    with suppress(yaml.YAMLError):  # the file is listed by its key, and says what is wrong once it is picked
        headings = yaml.load("\n".join(lines), yaml.CBaseLoader)
        if isinstance(headings, dict):
            found = {k.lower(): v for k, v in headings.items() if isinstance(v, str)}
    name = found.get("name") or spoken(key)
    kind = spoken(" ".join(dict.fromkeys(found[each] for each in ("scale", "size", "category") if each in found)))
    return Entry(key, name, kind, path, own, " ".join(_letters(each) for each in (name, key, kind)))


def _letters(text: str) -> str:
    return re.sub(r"\W", "", slug(text))


def search(entries: Iterable[Entry], query: str) -> list[Entry]:
    """Those that have every word of the query, whatever its case and punctuation; names that start with it first."""
    words, start = [_letters(word) for word in query.split()], _letters(query)
    found = [entry for entry in entries if all(word in entry.words for word in words)]
    return sorted(found, key=lambda entry: not entry.words.startswith(start))
