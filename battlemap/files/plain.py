"""A file's plain data, changed by copying only the way to the change. Every scalar is text, as `document` reads it."""

from typing import Any, TypeVar, cast

from battlemap.rules.fields import Place

Data = dict[str, Any]
T = TypeVar("T")


def get(data: Any, place: Place) -> Any:
    """None if nothing is there."""
    for step in place:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def items(data: Any, place: Place) -> list[Any]:
    """The list at a place, or an empty one."""
    found = get(data, place)
    return list(found) if isinstance(found, list | tuple) else []


def put(data: T, place: Place, value: Any) -> T:
    """None takes out what is there, and the position past a list's end adds to it.

    >>> put({"name": "Bike"}, ("weapons", 0, "damage"), "4D")
    {'name': 'Bike', 'weapons': [{'damage': '4D'}]}
    >>> put({"at": ["1", "2"]}, ("at", 0), None)
    {'at': ['2']}
    """
    return cast(T, _put(data, place, value))


def _put(data: Any, place: Place, value: Any) -> Any:
    if not place:
        return value
    step, inner = place[0], _put(get(data, place[:1]), place[1:], value)
    if isinstance(step, int):
        series = items(data, ())
        return [*series[:step], *[inner] * (inner is not None), *series[step + 1 :]]
    group = {**(data if isinstance(data, dict) else {}), step: inner}
    if inner is None:
        del group[step]
    return group


def numeral(number: float) -> str:
    """A number as a person would write it.

    >>> numeral(200.0), numeral(1 / 3), numeral(-0.0)
    ('200', '0.333', '0')
    """
    return f"{round(number, 3) + 0:.3f}".rstrip("0").removesuffix(".")
