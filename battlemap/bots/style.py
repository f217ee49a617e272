"""How far each level looks. Every limit is a count, so that one seed gives one battle on any machine."""

from typing import NamedTuple


class Style(NamedTuple):
    foes: int  # the nearest so many enemies are weighed
    targets: int  # for each attack
    routes: int  # put to the rules, for each way of ranking them
    rehearsals: int  # of other action counts
    foresees: bool  # which of its side the enemy will fire at
    is_thorough: bool  # it looks for cover, tries each setting, looks two actions ahead and weighs each dodge


STYLES = {
    "veteran": Style(foes=4, targets=2, routes=2, rehearsals=2, foresees=False, is_thorough=False),
    "ace": Style(foes=6, targets=4, routes=3, rehearsals=6, foresees=True, is_thorough=True),
}
