"""The values of a D6 stat block's fields. Each reader takes the start of a field, and notes what it leaves."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from battlemap.files.importers.draft import Doubt, Part
from battlemap.files.importers.text import (
    ANY_CASE,
    NOTHING,
    NUMBER,
    number,
    one_line,
    unscanned,
    unwrapped,
    without_asides,
)
from battlemap.rules.d6.tables import Scale

CODE = r"(?<![A-Za-z\d])(?:\d{1,3} ?[Dd]|[IlOS]D|[1Il][O0]D)(?:6(?!\d))?(?![a-z\d])(?: ?\+ ?(?:\d{1,2}|[Il]\b))?"
UNIT = r"(?:\s?(?:kilomet[er]{2}s?|kms?|met[er]{2}s?|m)(?![a-z/]h|[a-z]))"
_LENGTH = rf"(?:\d[\d,.]{{0,11}}(?: \d{{3}}(?![\d/-]))?|\.\d{{1,3}}){UNIT}?"
_LISTING = re.compile(rf"{_LENGTH}(?:\s?(?:[-/]|to)\s?{_LENGTH}){{0,8}}", ANY_CASE)
_SCALES = {str(scale).replace(" ", ""): str(scale) for scale in Scale}


def _tidy_code(code: str) -> str:
    return re.sub(r"D6", "D", unscanned(code.replace(" ", "")).upper())


def codes_in(text: str) -> list[str]:
    return [_tidy_code(code) for code in re.findall(CODE, text)]


def _own_lines(text: str) -> str:
    """The first line, and more for as long as a bracket or a list is open."""
    return re.sub(r"(?<=[,;])\n", " ", unwrapped(text[:300])).partition("\n")[0]


def read_code(part: Part, key: str, text: str, steps: bool = False) -> None:
    """With `steps`, codes joined by slashes are one value."""
    text = _own_lines(text)
    pattern = rf"{CODE}(?: ?/ ?{CODE}){{0,7}}" if steps else CODE
    if not (match := re.search(pattern, text)) or text[match.end() :].startswith(("+", "-")):
        if NOTHING.match(text) or re.fullmatch(r"0", text):
            part.put(key, "0D")
        elif pips := re.match(r"\+ ?([12])\b(?! ?[Dd])", text):
            part.put(key, f"0D+{pips[1]}")
        else:
            part.lack(key, text)
        return
    part.put(key, code := "/".join(codes_in(match[0])))
    if unscanned(match[0]) != match[0]:
        part.note(key, f"read '{match[0]}' as {code}", Doubt.ASSUMED)
    if re.search(r"\+\d\d", code):
        part.note(key, f"{code} has unusually many pips; another figure may have run into it")
    if others := codes_in(text[match.end() :]):
        part.note(key, f"took {code}, not {' or '.join(others[:4])}, from '{text[:90]}'")


def _without_scan_errors(part: Part, key: str, text: str) -> str:
    figure = r"(?<![A-Za-z\d])(?=[IlO]{0,5}\d)[\dIlO]{1,9}(?![A-Za-jln-z\d])|(?<![\w(])[Il](?=[-/.,]\d|,|$)"
    if (repaired := re.sub(figure, lambda match: unscanned(match[0]), text)) != text:
        part.note(key, f"read '{text[:40]}' as '{repaired[:40]}'", Doubt.ASSUMED)
    return repaired


def read_number(part: Part, key: str, text: str, nothing: int | None = 0) -> None:
    """`nothing` is what 'none' means."""
    text = _without_scan_errors(part, key, _own_lines(text))
    if NOTHING.match(text):
        part.put(key, nothing)
    elif (match := re.match(rf"(?:about |up to |~)?({NUMBER})(?![\d,.]* ?(?:D\b|k[mp]))", text, ANY_CASE)) and not (
        text[match.end() :][:1].isdigit()
    ):
        value = number(match[1])
        part.put(key, int(value) if value.is_integer() else value)
        if key in ("space", "move") and (
            other := re.search(r"\) ?[;,/] ?(\d+) ?\(|\((\d+) (?!k)[a-z]", text, ANY_CASE)
        ):
            part.note(key, f"took {match[1]}, not {other[1] or other[2]}, from '{text[:90]}'")
    else:
        part.lack(key, text)


def read_listing(part: Part, key: str, text: str, parse: Callable[[str], object]) -> None:
    """Lengths joined by dashes and slashes, as the rules' own `parse` takes them."""
    text = re.sub(r"(?i)\b(ground|level|to)\n|\n(?=to\b)", r"\1 ", text)
    flat = _without_scan_errors(part, key, re.sub(r"\s*([-/])\s*", r"\1", text[:200]).partition("\n")[0])
    flat += " km" * bool(re.match(r"[^\n]*\nkm\b", text, ANY_CASE))
    if not (match := _LISTING.match(re.sub(r"^ground[ -]?(level)? ?", "0", flat, flags=ANY_CASE))):
        return part.lack(key, text)
    tidy = re.sub(r"kilomet[er]{2}s?|kms", "km", match[0].lower().replace("to", "-")).rstrip(".,")
    try:
        return part.put(key, str(parse(re.sub(r"(?<!\d)\.", "0.", re.sub(r"met[er]{2}s?", "m", tidy)))))
    except ValueError:
        return part.lack(key, text)


def read_scale(part: Part, text: str) -> None:
    first = re.findall(r"[a-z]+", without_asides(text.partition("\n")[0]).lower().replace("1", "l"))[:2]
    for spelt in "".join(first), *first[:1]:
        if close := get_close_matches(spelt, [*_SCALES, "capitalship", "starship"], 1, 0.8):
            return part.put("scale", _SCALES.get(close[0], "capital" if close[0] == "capitalship" else "starfighter"))
    return part.lack("scale", text)


def read_sizes(part: Part, key: str, text: str) -> None:
    """Such as '14.2 meters long, 11 meters tall'."""
    text, found = one_line(text[:100]), False
    for match in re.finditer(rf"({NUMBER})({UNIT})?[ (]*(long|tall|high|height|wide|wing|width)?", text, ANY_CASE):
        word = (match[3] or "").lower()
        side = "height" if word.startswith(("t", "h")) else "width" if word.startswith("w") else key
        if word or not found:
            part.data.setdefault(side, number(match[1]) * (1000 if "k" in (match[2] or "").lower() else 1))
        found = True
    if not found:
        part.lack(key, text)
