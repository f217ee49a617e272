"""What on a vehicle a shot may be aimed at."""

from collections.abc import Sequence
from typing import NamedTuple

from battlemap.board.arcs import Arc
from battlemap.rules.actions import Setting, Value
from battlemap.rules.d6.attack.sighting import Vantage
from battlemap.rules.d6.craft import Craft, Effect, Weapon
from battlemap.rules.d6.harm.results import CONTROLS, DRIVE, WEAPON
from battlemap.rules.d6.play import D6State, is_waived
from battlemap.rules.d6.spec import POSTS
from battlemap.rules.d6.tables import Cover
from battlemap.rules.words import spoken

BEST, HULL, WEAK_POINT = "best", "hull", "weak-point"
_CLOSE_BANDS = ("too-close", "point-blank", "short")


class CalledShot(NamedTuple):
    label: str
    dice: int  # added to the difficulty
    system: str | None = None  # the line of the damage table that it picks; else the game master says what it does


CALLED_SHOTS = {
    "drive": CalledShot("Drive", 2, DRIVE),
    "controls": CalledShot("Controls", 2, CONTROLS),
    "weapon": CalledShot("A weapon", 4, WEAPON),
    "small": CalledShot("10–50 cm", 1),
    "tiny": CalledShot("1–10 cm", 4),
    "pinpoint": CalledShot("Under 1 cm", 8),
}
GUN_PARTS = (HULL, WEAK_POINT, "pilot")  # those that the best shot is picked from
PARTS = (BEST, HULL, WEAK_POINT, *POSTS, *CALLED_SHOTS)


def gun_name(weapon: Weapon, part: str) -> str:
    return weapon.name if part == HULL else f"{weapon.name}, {spoken(part).lower()}"


def has_weak_point(state: D6State, weapon: Weapon, target: Craft) -> bool:
    rule = state.play.house.weak_point
    return bool(
        rule and target.design.has_legs and target.design.body.dice > rule.body.dice and weapon.effect is Effect.DAMAGE
    )


def why_not_part(state: D6State, weapon: Weapon, target: Craft, vantage: Vantage, part: str) -> str | None:
    if part == WEAK_POINT:
        is_placed = is_waived(state) or (vantage.band in _CLOSE_BANDS and vantage.side is not Arc.FRONT)
        is_open = is_placed and has_weak_point(state, weapon, target)
        return None if is_open else "a weak point needs a walker's side or back at short range"
    if part in POSTS:
        if weapon.effect not in (Effect.DAMAGE, Effect.STUN):
            return "this weapon cannot pick out a person"
        return f"it has no {part} to hit" if target.structure or target.place_of(part) is None else None
    if part != HULL and weapon.effect is not Effect.DAMAGE:
        return "this weapon cannot make a called shot"
    if part != HULL and weapon.scale > target.design.scale and not is_waived(state):
        return "a weapon of a larger scale cannot make a called shot"
    return None


def open_parts(state: D6State, weapon: Weapon, target: Craft, vantage: Vantage, part: str) -> list[str]:
    """For the best shot: the hull, the weak point, and a pilot who is not fully covered."""
    wanted = [part] if part != BEST else [HULL]
    if part == BEST:
        wanted += [WEAK_POINT] * target.design.has_legs + ["pilot"] * (target.design.cover < Cover.FULL)
    return [each for each in wanted if each == HULL or not why_not_part(state, weapon, target, vantage, each)]


def part_setting(state: D6State, weapon: Weapon, targets: Sequence[Craft]) -> Setting | None:
    """Only what could be picked on one of these targets."""
    if weapon.effect not in (Effect.DAMAGE, Effect.STUN) or not targets:
        return None
    values = [Value(BEST, "Best"), Value(HULL, "Hull")]
    values += [Value(WEAK_POINT, "Weak point")] * any(has_weak_point(state, weapon, each) for each in targets)
    posts = {person.post for target in targets if not target.structure for person in target.crew if person.is_able}
    values += [Value(post, spoken(post)) for post in POSTS if post in posts]
    if weapon.effect is Effect.DAMAGE and any(weapon.scale <= target.design.scale for target in targets):
        values += [Value(key, f"{shot.label} +{shot.dice}D") for key, shot in CALLED_SHOTS.items()]
    return Setting("aim", "Aim at", tuple(values), stepper=True)
