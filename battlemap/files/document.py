"""A YAML file as plain data that knows its line numbers.

Every scalar stays text, and the models decide what it means. So `No` is a name, `010` is ten and `1:30` is no number.
"""

import codecs
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from battlemap.rules.fields import Place
from battlemap.rules.words import harmless, slug

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 300_000  # with every alias written out

_LONGEST_CAUSE = 1000
_CHARACTERS_A_VALUE = 50  # a long text counts as many, or aliases could repeat it without end
# Lines with no colon, above the first key. One that starts in lower case is more likely a key without its colon.
_TITLE = re.compile(rb"(?:(?:#[^\n]*|[A-Z0-9=*\xc3-\xf4][^:\n]*|-{4,}\r?|[ \r]*)\n){1,10}(?=\w[\w ]{0,40}:)")
# A line's indentation, dash and key, with the spaces after them.
_LAYOUT = re.compile(rb"(?m)^(?: |\xc2\xa0)*+(?:-(?: |\xc2\xa0)++(?:\w+:)?|\w[\w ]*+:)(?: |\xc2\xa0)*")
_EMPTY = frozenset(("", "~", "null", "Null", "NULL"))
_THOUSANDS = frozenset(f"{number:03}" for number in range(100))  # what can only be the end of a larger number
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


class FileError(ValueError):
    """A file cannot be used. The message names the file, the line and the cause."""

    def __init__(self, path: Path | str, line: int | None, cause: str, place: Place = ()) -> None:
        cause = cause if len(cause) <= _LONGEST_CAUSE else f"{cause[:100]}…{cause[-200:]}"  # it quotes a long value
        super().__init__(harmless(f"{path}:{line}: {cause}" if line else f"{path}: {cause}"))
        self.cause, self.place = harmless(cause), place


@lru_cache(maxsize=1000)
def same_key(key: str | int) -> str | int:
    return slug(key).replace("-", "") if isinstance(key, str) else key


class Group(dict[str, Any]):
    """A mapping, with the line of each key."""

    lines: dict[str | int, int]


class Series(list[Any]):
    """A list, with the line of each item."""

    lines: dict[str | int, int]


def spelling(group: dict[str, Any], key: str) -> str:
    """A key as this group spells it."""
    return next((each for each in group if same_key(each) == same_key(key)), key)


def lookup(data: object, key: str) -> Any:
    return data.get(spelling(data, key)) if isinstance(data, dict) else None


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any

    def error(self, place: Place, cause: str) -> FileError:
        """An error at the deepest line that `place` leads to."""
        node, line = self.data, 1
        for step in place:
            key = spelling(node, step) if isinstance(node, Group) and isinstance(step, str) else step
            if isinstance(node, Group | Series) and key in node.lines:
                node, line = node[key], node.lines[key]  # type: ignore[index]
        return FileError(self.path, line, cause, place)


def is_inside(path: Path, folder: Path) -> bool:
    """Wherever links lead."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def as_yaml(raw: bytes) -> bytes:
    """A title on top and Markdown's fences become comments, and a web page's spaces plain ones. No line moves."""
    raw = re.sub(rb"(?m)^```", b"#", raw.removeprefix(codecs.BOM_UTF8))
    raw = _LAYOUT.sub(lambda start: start[0].replace(b"\xc2\xa0", b" "), raw) if b"\xc2\xa0" in raw else raw
    title = _TITLE.match(raw)
    return re.sub(rb"(?m)^(?=.)", b"#", title[0]) + raw[title.end() :] if title else raw


def read(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(path, None, f"cannot be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise FileError(path, None, f"larger than the limit of {MAX_BYTES // 1_000_000} MB")
    try:
        return Document(path, _Builder(path, yaml.parse(as_yaml(raw), yaml.CBaseLoader)).document())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(path, error) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise FileError(path, line, f"not UTF-8 or UTF-16 text ({error.reason}); save it as UTF-8") from None


def _syntax_error(path: Path, error: yaml.MarkedYAMLError) -> FileError:
    line = error.problem_mark.line + 1 if error.problem_mark else None
    cause = f"not valid YAML: {error.problem}"
    if "nesting depth" in cause:  # libyaml reads ahead, and meets its own limit first
        return FileError(path, line, _TOO_DEEP)
    if error.context and error.context_mark:
        cause += f", {error.context} from line {error.context_mark.line + 1}"
    if "mapping values" in cause:
        cause += "; check the indentation, quote text that holds ': ', and start a title or note with '#'"
    elif "cannot start any token" in cause or "tab" in cause:
        cause += "; indent with spaces, not tabs, and quote text that starts with a symbol"
    return FileError(path, line, cause)


class _Builder:
    """Builds from the parser's events, so that the limits apply before anything large exists."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self._path = path
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                value = self._node(next(self._events), 0)
                if found is not None and value is not None:
                    raise self._error(event, "a second document starts here; remove the '---'")
                found = found if value is None else value
        if found is None:
            raise FileError(self._path, 1, "the file is empty")
        return found

    def _error(self, event: Any, cause: str) -> FileError:
        return FileError(self._path, event.start_mark.line + 1, cause)

    def _node(self, event: Any, depth: int) -> Any:
        value: Any
        before = self._values
        self._values += 1
        if type(event) is yaml.ScalarEvent:
            self._values += len(value := event.value) // _CHARACTERS_A_VALUE
            value = None if value in _EMPTY and not event.style else value
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"'*{event.anchor}' has no '&{event.anchor}' above it")
            value, size = self._anchors[event.anchor]
            self._values += size
        elif depth >= MAX_DEPTH:
            raise self._error(event, _TOO_DEEP)
        else:
            value = (self._series if isinstance(event, yaml.SequenceStartEvent) else self._group)(depth + 1)
        if self._values > MAX_VALUES:
            raise self._error(event, f"more than the limit of {MAX_VALUES:,} values, counting what aliases repeat")
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _series(self, depth: int) -> Series:
        series, previous = Series(), None
        series.lines = {}
        for event in self._events:
            if type(event) is yaml.SequenceEndEvent:
                break
            if (value := self._node(event, depth)) is None:
                continue
            is_thousands = type(value) is str and value in _THOUSANDS
            if is_thousands and previous and event.start_mark.index == previous.end_mark.index + 1:
                raise self._error(event, f"'{series[-1]},{value}' reads as two numbers; write it without the comma")
            series.lines[len(series)] = event.start_mark.line + 1
            series.append(value)
            previous = event
        return series

    def _group(self, depth: int) -> Group:
        group, merged = Group(), []
        seen: dict[str | int, int] = {}
        group.lines = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, value = self._node(event, depth), self._node(next(self._events), depth)
            if not isinstance(key, str):
                raise self._error(event, "expected a key such as 'name:'")
            if key == "<<":
                merged = value if isinstance(value, list) else [value]
                if not all(isinstance(each, Group) for each in merged):
                    raise self._error(event, "'<<' needs an alias to a group of keys")
            elif same_key(key) in seen:
                raise self._error(event, f"'{key}' is given twice; the first is on line {seen[same_key(key)]}")
            else:
                group[key] = value
                group.lines[key] = seen[same_key(key)] = event.start_mark.line + 1
        for other in merged:
            for key in other:
                if same_key(key) not in seen:
                    group[key] = other[key]
                    group.lines[key] = seen[same_key(key)] = other.lines[key]
        return group
