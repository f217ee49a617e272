"""Immutable plain data as JSON, whole or as its difference from an earlier value.

Reading follows the classes' own type hints, starting from the type that is wanted. So a file can build nothing that a
state or an event could not hold, it names no module, and a field that it lacks takes its default.

| Value | Whole | Changed |
|---|---|---|
| Dataclass, NamedTuple | `{"$": class, field: value}` | `{field: change}` |
| Mapping | `[[key, value]]` | `{key: change}`, if it has lost no key |
| Tuple | `[value]` | `{"#": length, index: change}`, if it holds dataclasses or NamedTuples |
"""

import base64
import dataclasses
import math
import re
from collections.abc import Iterator, Mapping, Sequence, Set
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from battlemap.rules.words import harmless

MAX_DEPTH = 40

SAME: Any = object()  # what `encode` gives for no change
_NOTHING: Any = object()


class MismatchError(ValueError):
    """The data is not of the type wanted."""


@cache
def _fields(kind: type) -> Mapping[str, Any] | None:
    """A record's fields with their defaults; None for any other class."""
    if dataclasses.is_dataclass(kind):
        return {each.name: each.default for each in dataclasses.fields(kind) if each.init}
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return {name: kind._field_defaults.get(name, _NOTHING) for name in kind._fields}  # type: ignore[attr-defined]
    return None


def _is_record(value: object) -> bool:
    kind: type = type(value)
    return _fields(kind) is not None


def encode(new: Any, old: Any = _NOTHING) -> Any:
    if new is old:
        return SAME
    kind: type = type(new)
    if (fields := _fields(kind)) is not None:
        if type(old) is kind:
            return _changes((name, getattr(new, name), getattr(old, name)) for name in fields) or SAME
        # An empty default goes without saying. Any other might be different in a later version.
        kept = (name for name, default in fields.items() if default or getattr(new, name) != default)
        return {"$": kind.__name__} | {name: encode(getattr(new, name)) for name in kept}
    if isinstance(new, Mapping):
        if isinstance(old, Mapping) and list(new)[: len(old)] == list(old) and all(type(key) is str for key in new):
            return _changes((key, value, old.get(key, _NOTHING)) for key, value in new.items()) or SAME
        return SAME if _equal(new, old) else [[encode(key), encode(value)] for key, value in new.items()]
    if kind is tuple and type(old) is tuple and new and old and _is_record(new[0]):
        changes = _changes((str(i), item, old[i] if i < len(old) else _NOTHING) for i, item in enumerate(new))
        return {"#": len(new)} | changes if changes or len(new) != len(old) else SAME
    return SAME if _equal(new, old) else _whole(new)


def _equal(new: Any, old: Any) -> bool:
    if isinstance(new, Mapping) and isinstance(old, Mapping):
        return list(new.items()) == list(old.items())
    return type(new) is type(old) and bool(new == old)


def _changes(parts: Iterator[tuple[str, Any, Any]]) -> dict[str, Any]:
    return {name: change for name, new, old in parts if new is not old and (change := encode(new, old)) is not SAME}


def _whole(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Set):
        return sorted(map(encode, value), key=repr)
    if type(value).__module__ == "numpy":
        return _whole(value.item())
    raise MismatchError(f"a save cannot hold a {type(value).__name__}")


@cache
def _hints(kind: type) -> Mapping[str, Any]:
    hints = get_type_hints(kind)
    return {name: hints[name] for name in _fields(kind) or ()}


def _family(kind: type) -> Iterator[type]:
    yield kind
    children: list[type] = kind.__subclasses__()
    for child in children:
        yield from _family(child)


class Decoder:
    """`variables` gives the types that type variables stand for, and no class is built from the `foreign` packages."""

    def __init__(self, variables: Mapping[Any, Any], foreign: Sequence[str] = ()) -> None:
        self._variables, self._foreign = variables, tuple(foreign)
        self._options: dict[Any, list[tuple[Any, tuple[Any, ...]]]] = {}
        self._classes: dict[type, dict[str, type]] = {}

    def decode(self, hint: Any, data: Any, old: Any = None, depth: int = 0) -> Any:
        """Raises MismatchError."""
        if depth > MAX_DEPTH:
            raise MismatchError(f"nested more than {MAX_DEPTH} deep")
        if hint not in self._options:
            self._options[hint] = list(self._spread(hint))
        for kind, arguments in self._options[hint]:
            if (value := self._as(kind, arguments, data, old, depth + 1)) is not _NOTHING:
                return value
        found = data["$"] if isinstance(data, dict) and "$" in data else data
        wanted = " or ".join(kind.__name__ for kind, _ in self._options[hint])
        raise MismatchError(f"expected {wanted}, not {found!r:.40}")

    def _spread(self, hint: Any) -> Iterator[tuple[Any, tuple[Any, ...]]]:
        """Each class that a hint allows, with its arguments."""
        origin, arguments = get_origin(hint), get_args(hint)
        if isinstance(hint, TypeVar):
            yield from self._spread(self._variables.get(hint, hint.__bound__))
        elif origin in (Union, UnionType):
            for each in arguments:
                yield from self._spread(each)
        elif origin is Literal:
            yield type(arguments[0]), arguments
        else:
            yield origin or hint or NoneType, arguments

    def _as(self, kind: Any, arguments: tuple[Any, ...], data: Any, old: Any, depth: int) -> Any:
        if kind is NoneType or data is None:
            return None if kind is NoneType and data is None else _NOTHING
        if kind in (float, int, bool):
            if kind is float and data in ("inf", "-inf"):
                return float(data)
            return data if isinstance(data, int) or (kind is float and isinstance(data, float)) else _NOTHING
        if isinstance(data, str):
            return _from_text(kind, arguments, data)
        if _fields(kind) is not None:
            return self._record(kind, data, old, depth) if isinstance(data, dict) else _NOTHING
        if issubclass(kind, Mapping):
            return self._mapping(arguments, data, old, depth)
        if kind in (tuple, Sequence):
            return self._tuple(arguments if kind is tuple else (*arguments, ...), data, old, depth)
        if issubclass(kind, Set) and isinstance(data, list):
            return frozenset(self.decode(arguments[0], item, None, depth) for item in data)
        return _NOTHING

    def _record(self, base: type, data: dict[str, Any], old: Any, depth: int) -> Any:
        kind: type | None
        values: dict[str, Any]
        if "$" in data:
            if base not in self._classes:
                ours = (each for each in _family(base) if each.__module__.startswith("battlemap."))
                self._classes[base] = {c.__name__: c for c in ours if not c.__module__.startswith(self._foreign)}
            if not (kind := self._classes[base].get(str(data["$"]))):
                return _NOTHING
            values = {}
        elif isinstance(old, base):
            kind = cast(type, type(old))
            values = {name: getattr(old, name) for name in _hints(kind)}
        else:
            return _NOTHING
        hints = _hints(kind)
        for name in data.keys() & hints.keys():
            values[name] = self.decode(hints[name], data[name], values.get(name), depth)
        try:
            return kind(**values)
        except TypeError:
            raise MismatchError(f"a {kind.__name__} lacks some of: {', '.join(hints.keys() - values)}") from None

    def _mapping(self, arguments: tuple[Any, ...], data: Any, old: Any, depth: int) -> Any:
        if isinstance(data, list):
            return dict(self.decode(tuple[arguments], pair, None, depth) for pair in data)  # type: ignore[valid-type]
        if not isinstance(data, dict) or not isinstance(old, Mapping):
            return _NOTHING
        keys, values = arguments
        return {**old, **{self.decode(keys, k): self.decode(values, v, old.get(k), depth) for k, v in data.items()}}

    def _tuple(self, arguments: tuple[Any, ...], data: Any, old: Any, depth: int) -> Any:
        if isinstance(data, list):
            length, parts, old = len(data), dict(enumerate(data)), ()
        elif isinstance(data, dict) and type(old) is tuple and isinstance(length := data.get("#", ""), int):
            if length >= len(old) + len(data):
                return _NOTHING
            parts = {i: data[str(i)] for i in range(length) if str(i) in data}
        else:
            return _NOTHING
        hints = arguments[:1] * length if arguments[-1] is ... else arguments
        if len(hints) != length or any(i not in parts for i in range(len(old), length)):
            return _NOTHING
        return tuple(
            self.decode(hint, parts[i], old[i] if i < len(old) else None, depth) if i in parts else old[i]
            for i, hint in enumerate(hints)
        )


def _from_text(kind: type, arguments: tuple[Any, ...], text: str) -> Any:
    if kind is str:
        return harmless(text) if not arguments or text in arguments else _NOTHING
    if issubclass(kind, Enum):
        return kind.__members__.get(text, _NOTHING)
    if kind is Fraction and re.fullmatch(r"-?\d{1,18}(/[1-9]\d{0,17})?", text):
        return Fraction(text)
    if kind is bytes:
        return base64.b64decode(text, validate=True)
    return _NOTHING
