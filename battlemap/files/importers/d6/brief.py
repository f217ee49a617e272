"""The one-paragraph form that adventures print, laid out as a full block."""

import re

from battlemap.files.importers.text import ANY_CASE, one_line

_OPENING = re.compile(
    r"([^.:]{1,80})\. (character|speeder|walker|starfighter|capital)(?:[- ]scale)?, "
    r"([^:]{0,200}?)(?=maneuverability \d)",
    ANY_CASE,
)
_LABEL = re.compile(
    r"\b(maneuverability|move|space|atmosphere|body strength|hull|shields|fire control|damage) (?=\d)", ANY_CASE
)
_WEAPON = re.compile(r"(?:[, ]|and )*([^()]{1,80}?) \(([^()]{0,200}damage[^()]{0,80})\)", ANY_CASE)
_LISTING = re.compile(r"(?<=, )(?=\d[\d.,-]{0,20}/)")


def laid_out(text: str) -> str:
    """Any other text is left as it is.

    >>> print(laid_out("Mule. Speeder, maneuverability 1D, move 30. Weapons: gun (fire control 1D, 1/2/3, damage 4D)."))
    Name: Mule
    Scale: Speeder
    maneuverability: 1D,
    move: 30.
    Weapons:
    gun
    fire control: 1D,
    Range: 1/2/3,
    damage: 4D
    """
    flat = one_line(text)
    if not (opening := _OPENING.search(flat)):
        return text
    name, scale, skills = opening.groups()
    own, *armament = re.split(r"weapons?:", flat[opening.end() :], maxsplit=1, flags=ANY_CASE)
    lines = [f"Name: {name}", f"Scale: {scale}", *[f"Crew Skill: {skills}"] * bool(skills), _LABEL.sub(r"\n\1: ", own)]
    for listed in armament:
        lines.append("Weapons:")
        for weapon, figures in _WEAPON.findall(listed):
            linked = " (fire-linked)" * ("link" in figures)
            figures = re.sub(r"fire-?\s?linked,?", "", figures)
            lines += [weapon + linked, _LABEL.sub(r"\n\1: ", _LISTING.sub("\nRange: ", figures))]
        lines += [listed] * (lines[-1] == "Weapons:")
    return "\n".join(filter(None, map(one_line, "\n".join(lines).split("\n"))))
