"""The fixed figures of the rules."""

from typing import NamedTuple


class Size(NamedTuple):
    """Sizes compare by `rank`."""

    rank: int
    name: str
    modifier: int  # to Reflex, Initiative and Pilot
    threshold: int
    grapple: int
    collision_dice: int
    hazard_attack: int
    character_space: int  # squares along each side; 0 is too big for the map
    starship_space: int


SIZES = {
    size.name: size
    for size in (
        Size(1, "large", -1, 5, 5, 2, 1, 2, 1),
        Size(2, "huge", -2, 10, 10, 4, 2, 3, 1),
        Size(3, "gargantuan", -5, 20, 15, 6, 5, 4, 1),
        Size(4, "colossal", -10, 50, 20, 8, 10, 6, 1),
        Size(5, "frigate", -10, 100, 25, 10, 10, 0, 1),
        Size(6, "cruiser", -10, 200, 30, 15, 10, 0, 2),
        Size(7, "station", -10, 500, 35, 20, 10, 0, 2),
    )
}
COLOSSAL, FRIGATE = SIZES["colossal"], SIZES["frigate"]


class Quality(NamedTuple):
    name: str
    attack: int
    skill: int


QUALITIES = {
    quality.name: quality
    for quality in (
        Quality("untrained", -5, 0),
        Quality("normal", 0, 5),
        Quality("skilled", 2, 6),
        Quality("expert", 5, 8),
        Quality("ace", 10, 12),
    )
}

SPACECRAFT = ("starfighter", "space-transport", "capital-ship", "station")
FLIERS = ("airspeeder", *SPACECRAFT)
CATEGORIES = ("speeder", "tracked", "walker", "wheeled", *FLIERS)
FIGHTERS = ("starfighter", "airspeeder")

POSTS = ("pilot", "copilot", "gunner", "commander", "system-operator", "engineer", "passenger")
SKILLS = ("pilot", "initiative", "mechanics", "use_computer", "tactics")
DUAL_WEAPON_MASTERY = {"dual-weapon-mastery-iii": 0, "dual-weapon-mastery-ii": -2, "dual-weapon-mastery-i": -5}
FEATS = (
    "vehicular-combat",
    "double-attack",
    "triple-attack",
    "burst-fire",
    "precise-shot",
    "evasion",
    *DUAL_WEAPON_MASTERY,
)
COVERS = {"none": 0, "+5": 5, "+10": 10, "total": None}

BANDS = {"point-blank": 0, "short": -2, "medium": -5, "long": -10}
Ranges = tuple[int, ...]  # the upper limit of each band
_LASER = (150, 300, 750, 1500), (1, 2, 5, 10)
# At character scale, then at starship scale.
FAMILIES: dict[str, tuple[Ranges, Ranges]] = {
    "blaster": ((120, 240, 600, 1200), (1, 2, 4, 8)),
    "laser": _LASER,
    "ion": ((300, 600, 1500, 3000), (2, 4, 10, 20)),
    "missile": ((450, 900, 2250, 4500), (3, 6, 15, 30)),
    "point-defense": _LASER,
    "tractor": _LASER,
    "turbolaser": ((600, 1200, 3000, 6000), (4, 8, 20, 40)),
    "harpoon": ((10, 20, 30, 40), (1,)),
}
GRABBERS = ("tractor", "harpoon")
PERSONAL: dict[str, Ranges] = {
    "melee": (1,),
    "lightsaber": (1,),
    "thrown": (6, 8, 10, 12),
    "pistol": (20, 40, 60, 80),
    "rifle": (30, 60, 150, 300),
    "heavy": (50, 100, 250, 500),
}
MELEE = ("melee", "lightsaber")

CONDITION = (0, -1, -2, -5, -10, 0)  # the last step has no figure: nothing acts there
HALF_SPEED_STEP, LAST_STEP = 4, 5

CLEAR, DIFFICULT, LOW_OBJECTS, IMPROVED_COVER = "clear", "difficult", "low-objects", "improved-cover"
CONCEALMENT, TOTAL_CONCEALMENT = "concealment", "total-concealment"
TERRAINS = (CLEAR, DIFFICULT, LOW_OBJECTS, IMPROVED_COVER, CONCEALMENT, TOTAL_CONCEALMENT)
SLOW = (DIFFICULT, LOW_OBJECTS)

ALL_OUT = 4  # times the speed


def modifier(score: int) -> int:
    return (score - 10) // 2


def rank_of(squares: float) -> int:
    """The size of a thing that many squares across; 0 is smaller than Large."""
    return max((size.rank for size in SIZES.values() if 0 < size.character_space <= round(squares)), default=0)
