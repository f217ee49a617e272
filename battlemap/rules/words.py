"""Names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import count

_DASHES = re.compile("[\u2010-\u2015\u2212]")
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def plain_figures(text: str) -> str:
    """With one kind of dash, digit and space."""
    return _DASHES.sub("-", unicodedata.normalize("NFKC", text))


def harmless(text: str) -> str:
    """Someone else's text must not steer a terminal."""
    return _CONTROLS.sub("\ufffd", text)


def slug(text: str) -> str:
    """A name without its letter case, spacing or kind of dash.

    >>> slug(" Very  Difficult"), slug("AT–AT"), slug("fire_control")
    ('very-difficult', 'at-at', 'fire-control')
    """
    return re.sub(r"[\s_-]+", "-", plain_figures(text).casefold()).strip("-")


def numbered(name: str, joint: str = " ") -> Iterator[str]:
    """Names to try until one is free: 'Rogue', 'Rogue 2', 'Rogue 3' and so on."""
    return (f"{name}{joint}{number}" if number > 1 else name for number in count(1))


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A complaint about a name, with the nearest valid one."""
    by_slug = {slug(each): each for each in known}
    name = name if len(name) <= 80 else f"{name[:80]}…"
    if close := difflib.get_close_matches(slug(name), by_slug, n=1, cutoff=0.55):
        return f"unknown {what} '{name}'; did you mean '{by_slug[close[0]]}'?"
    return f"unknown {what} '{name}'; choose from: {', '.join(list(by_slug.values())[:30]) or 'none'}"


def pick(what: str, name: str, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """The known name that was meant. Raises ValueError."""
    names = list(known)
    if name in names:
        return name
    wanted = slug((aliases or {}).get(slug(name), name)).replace("-", "")
    for each in names:
        if slug(each).replace("-", "") == wanted:
            return each
    raise ValueError(unknown(what, name, names))


def spoken(word: str) -> str:
    """'very-difficult' as 'Very difficult'."""
    return word.replace("-", " ").capitalize()


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "round"), counted(1200, "square")
    ('1 round', '1,200 squares')
    """
    return f"{number:,} {thing}{'s' * (number != 1)}"
