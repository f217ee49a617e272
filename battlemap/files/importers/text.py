"""Text from a PDF, a wiki or a forum, made plain; and figures as people print and scanners misread them."""

import html
import re
import unicodedata

ANY_CASE = re.IGNORECASE | re.ASCII

_SYMBOLS = {
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **dict.fromkeys("×✕✖", "x"),
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("•◦▪■●○·‣►➢", " "),
    "⁄": "/",
    "’": "'",
    "‘": "'",
}
# In order. Each pattern is bounded, so that no text is slow to read.
_MARKUP = [
    (re.compile(pattern, ANY_CASE | re.MULTILINE), plain)
    for pattern, plain in (
        (r"<ref\b[^<>]{0,200}>[^<]{0,500}</ref>|\[(?:\d?|edit)\]", ""),  # footnotes
        (r"</t[dh]>\s{0,40}<t[dh]\b[^<>]{0,200}>|\[/td\]\s{0,40}\[td\]", "\t"),
        (r"</?(?:br|p|div|li|ul|tr|dd|dt|h\d|hr)\b[^<>]{0,200}>|\[/?(?:\*|list|li|tr|hr|br)(?:=\w{1,9})?\]", "\n"),
        (r"</?[a-z][^<>]{0,200}>", ""),
        (r"\[\[(?:file|image|category):[^\[\]]{0,200}\]\]", ""),
        (r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]", r"\1"),
        (r"\[([^\[\]]{1,200})\]\((?:https?:|/|#)[^()\s]{0,300}\)", r"\1"),
        (
            r"\[/?(?:[bius]|size|colou?r|font|url|center|left|quote|code|spoiler|indent|table|td)(?:=[^\]]{0,200})?\]",
            "",
        ),
        (r"^\{\{[^|\n]{0,80}|\}\}|^\{\|.*|^\|\}|'{2,5}|\*{2,3}|`|\\(?=[*+\-.])", ""),
        (r"_+", " "),
        (r"\|+", "\t"),
        (r"^[ \t>#*=!;~]*(?:[:\-+] +(?=[a-z]|\d+ [a-z])|-(?=[a-z]))?|=+ *$", ""),  # bullets, quotes and headings
        (r"(?<=[a-z:])\*(?=[ :]|$)", ""),
        (r"^[-=. \t:]{3,}$", ""),  # ruled lines
        (r"^chapter \w{1,12}(?:[:.] [a-z ]{1,40})?$|^stat(?:istic)?\tvalue\s*$", ""),  # running and column heads
        (
            r"(?<=[a-z]{2})-\n+(?=(?-i:[a-z]))(?!class|link|defen|footed|blank|pilot|barrel|mount)",
            "",
        ),  # a word split in two
        (r"(?<=[\w)][-/+])\n+(?=\d|(?-i:[a-z])|(?<=[a-z]-\n)[a-z]+[ (])", ""),  # a figure split in two
    )
]
_LOOKALIKES = str.maketrans("IilOoS", "111005")
_WORDS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905

DIGITS = r"(?-i:[\dIlO])"  # and what a scanner makes of them
NUMBER = r"(?:[1-9][0-9]{0,2}(?:[,. ][0-9]{3}(?!\d)){1,3}|\d{1,9}(?:[.,]\d{1,3})?)"
NOTHING = re.compile(r"(?:none|no|nil|n/?a|not applicable|unarmed|immobile|stationary)\b|-+(?!\s*\d)", ANY_CASE)


def plain(text: str) -> str:
    """Without markup, bullets, blank lines or invisible characters, and with one kind of each dash and space.

    >>> plain("[b]Hull[/b]:  4D<br />* Range: 3–60/\\n180")
    'Hull: 4D\\nRange: 3-60/180'
    """
    text = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), text)
    text = unicodedata.normalize("NFKC", re.sub(r"\xad\s*|[™®]", "", text)).translate(str.maketrans(_SYMBOLS))
    text = _spaced("".join(each for each in text if each.isprintable() or each in "\n\t"))
    for pattern, replacement in _MARKUP:
        text = pattern.sub(replacement, text)
    return _spaced(text)


def _spaced(text: str) -> str:
    lines = (re.sub(r" ?\t\s*", "\t", re.sub(" +", " ", line)).strip() for line in text.split("\n"))
    return "\n".join(filter(None, lines))


def one_line(text: str) -> str:
    return " ".join(text.split())


def unwrapped(text: str) -> str:
    """With no line end in or just before a bracket."""
    return re.sub(r"\s?\([^()]{0,120}\)", lambda aside: aside[0].replace("\n", " "), text)


def unscanned(figure: str) -> str:
    """
    >>> unscanned("6dlO")
    '6d10'
    """
    return figure.translate(_LOOKALIKES)


def number(text: str) -> float:
    """Three digits after a comma, a point or a space are thousands; fewer are decimals.

    >>> number("1,350"), number("1.350"), number("12 000"), number("14,2")
    (1350.0, 1350.0, 12000.0, 14.2)
    """
    if re.fullmatch(r"[1-9]\d{0,2}([,. ]\d{3})+", text):
        return float(re.sub(r"\D", "", text))
    return float(text.replace(",", "."))


def counted(name: str) -> tuple[int, str]:
    """How many of a thing, and what it is.

    >>> counted("Two Laser Cannons"), counted("Ion cannon (x4)"), counted("20 mm autocannon")
    ((2, 'Laser Cannons'), (4, 'Ion cannon'), (1, '20 mm autocannon'))
    """
    if first := re.match(
        rf"(?:([1-9]\d{{0,3}}) ?x?|({'|'.join(_WORDS)}))(?: |(?<=\d)(?=[a-z]{{4}}))(?!mm\b|cm\b)", name, ANY_CASE
    ):
        return int(first[1] or _WORDS.index(first[2].lower()) + 1), name[first.end() :]
    if last := re.search(r" \(x?([1-9]\d{0,3})x?\)| x([1-9]\d{0,3})\b", name):
        return int(last[1] or last[2]), name[: last.start()] + name[last.end() :]
    return 1, name


def without_asides(text: str) -> str:
    """Without what is in brackets."""
    return one_line(re.sub(r"\([^()]*\)?|[)*]", " ", text)).strip(" ,;:.-")


def as_name(text: str) -> str:
    """Short enough for a name, and not shouted. Designations such as AT-ST and TIE keep their capitals."""
    name = one_line(text).strip(" ,;:.-*")
    if name.isupper():
        name = re.sub(r"(?<![\w/-])[A-Z']{4,}(?![\w/-])|(?<=-)[A-Z]{4,}", lambda word: word[0].capitalize(), name)
    return (name[:1].upper() + name[1:] if name[1:2].islower() else name)[:60].strip()


def after_prose(text: str) -> str:
    """What follows the last sentence, wherever the lines end.

    >>> after_prose("It is much\\nfeared. Kuat Corp. Cruiser")
    'Kuat Corp. Cruiser'
    """
    return re.split(r"(?<![\w-])[a-z]{2,20}[.!?](?:\s|(?=[A-Z]))", text)[-1]


def last_title(lines: list[str]) -> list[str]:
    """The last line, if there is one. A lone word is the end of a title that has wrapped."""
    is_wrapped = len(lines) > 1 and " " not in lines[-1] and is_heading(lines[-2])
    return [" ".join(lines[-2:])] if is_wrapped else lines[-1:]


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def is_heading(line: str) -> bool:
    """Whether it could be a name, and not prose, a page number or a running head."""
    prose = len(line) > 70 or len(line.split()) > 10 or re.search(r"[a-z]{2}[.!?]$|^(?i:chapter|page|source)\b", line)
    return not prose and bool(re.search(r"[^\W\d]", line))
