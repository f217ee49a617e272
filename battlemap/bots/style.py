"""How far each level looks, and what it cares about. Values are in kills, as in `Worth`."""

from typing import NamedTuple


class Style(NamedTuple):
    foes: int  # the nearest so many enemies are weighed
    routes: int  # so many of the screened routes are put to the rules
    targets: int  # for each attack
    follow_ups: int
    rehearsals: int  # of other action counts
    is_thorough: bool  # it looks for cover, tries each setting, and plans the move after a shot
    caution: float = 1.0  # what fire taken next round counts for
    promise: float = 0.1  # what its own shot next round counts for
    pull: float = 0.2  # the share of its best shot that one move nearer is worth
    focus: float = 1.15  # for a target that its side is firing at already
    haste: float = 0.1  # the share of its exposure that each further action adds, by spoiling its dodge
    grit: float = 0.0
    guard: float = 0.6
    waits: bool = True
    momentum: float = 2.0


STYLES = {
    "veteran": Style(foes=4, routes=2, targets=2, follow_ups=2, rehearsals=2, is_thorough=False),
    "ace": Style(foes=6, routes=3, targets=4, follow_ups=5, rehearsals=6, is_thorough=True, grit=1.0),
}
