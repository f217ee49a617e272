"""Names as people type them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping


def slug(text: str) -> str:
    """A name without its letter case, spacing or kind of dash.

    >>> slug(" Very  Difficult"), slug("AT–AT"), slug("fire_control")
    ('very-difficult', 'at-at', 'fire-control')
    """
    return re.sub(r"[\s_\-\u2010-\u2015\u2212]+", "-", unicodedata.normalize("NFKC", text).casefold()).strip("-")


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A complaint about a name, with the nearest valid one."""
    by_slug = {slug(each): each for each in known}
    if close := difflib.get_close_matches(slug(name)[:100], by_slug, n=1, cutoff=0.55):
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
