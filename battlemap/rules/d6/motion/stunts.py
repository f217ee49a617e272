"""The manoeuvre table: what hard turns, steep climbs and stunts add to a move's difficulty."""

from typing import NamedTuple

from battlemap.board.path import Path
from battlemap.rules.d6.craft import AIRBORNE, Craft
from battlemap.rules.d6.tables import Speed
from battlemap.rules.words import counted

SIMPLE_TURN = 45.0
FREE_TURNS = 2
NO_STUNT = "none"
_NO_TURN = 1.0  # degrees: a hand cannot click straighter than this
_SLACK = 1e-3
_STEEP = 10


class Stunt(NamedTuple):
    key: str
    label: str
    difficulty: int
    share: float = 1.0  # of its speed's distance that it covers
    swing: float | None = 0.0  # degrees that it turns as it stops; None is to face the nearest enemy
    hop: float = 0.0  # metres of obstacle that it clears


BOOTLEGGER = Stunt("bootlegger", "Bootlegger turn", 10, share=0.5, swing=180)
JUMP = Stunt("jump", "Jump", 10, hop=3.0)
LOOP = Stunt("loop", "Loop", 20, share=0.0)
ROTATIONS = (
    Stunt("rotate", "Rotate to the enemy", 10, swing=None),
    Stunt("rotate-left", "Rotate left", 10, swing=-90),
    Stunt("rotate-right", "Rotate right", 10, swing=90),
    Stunt("rotate-back", "Rotate about", 10, swing=180),
)


def stunts_of(craft: Craft) -> tuple[Stunt, ...]:
    design = craft.design
    drives = not (design.has_legs or design.in_space) and craft.altitude < AIRBORNE
    hovers = design.in_space or design.altitude.ceiling > 0
    return (BOOTLEGGER, JUMP) * drives + ROTATIONS * hovers + (LOOP,) * design.flies


def allows(stunt: Stunt | None, speed: Speed) -> bool:
    return speed <= Speed.CRUISING if stunt in ROTATIONS else speed >= Speed.CRUISING or not stunt


def path_modifiers(path: Path, speed: Speed, stunt: Stunt | None) -> list[tuple[str, int]]:
    modifiers = [(stunt.label, stunt.difficulty)] if stunt else []
    if path.rise and abs(path.rise) >= path.length:
        modifiers.append((f"Extreme {'climb' if path.rise > 0 else 'dive'}", _STEEP))
    if speed is Speed.CAUTIOUS:
        return modifiers
    turns = [turn - _SLACK for turn in path.turns if turn > _NO_TURN]
    extreme = [turn for turn in turns if turn > SIMPLE_TURN]
    modifiers += [(f"Extreme turn, {turn:.0f}°", 6 if turn <= 90 else 10 if turn <= 135 else 15) for turn in extreme]
    if (extra := len(turns) - len(extreme) - FREE_TURNS) > 0:
        modifiers.append((counted(extra, "more turn"), 3 * extra))
    return modifiers
