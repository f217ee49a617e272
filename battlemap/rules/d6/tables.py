"""The game's fixed ladders: difficulty, speed, scale and damage."""

from enum import IntEnum
from typing import Self

from propcache.api import cached_property

from battlemap.rules.words import pick, slug


class Ladder(IntEnum):
    """Named steps that can be compared and counted."""

    @cached_property
    def key(self) -> str:
        return slug(self.name)

    @classmethod
    def read(cls, text: str) -> Self:
        steps = {step.key: step for step in cls}
        return steps[pick(cls.__name__.lower(), text.replace("+", "-"), steps, _ALIASES)]


_ALIASES = {"high-speed": "high", "cruise": "cruising", "stationary": "stopped", "capital-ship": "capital"}


class Difficulty(Ladder):
    VERY_EASY = 0
    EASY = 1
    MODERATE = 2
    DIFFICULT = 3
    VERY_DIFFICULT = 4
    HEROIC = 5
    HEROIC_10 = 6
    HEROIC_20 = 7

    def __str__(self) -> str:
        return self.name.title().replace("c_", "c+").replace("_", " ")


DIFFICULTY_NUMBERS = (5, 8, 12, 17, 24, 34, 44, 54)
DIFFICULTY_DICE = (1, 2, 4, 5, 7, 9, 12, 15)
TERRAINS = {level.key: level for level in Difficulty if level <= Difficulty.HEROIC}


class Speed(Ladder):
    STOPPED = 0
    CAUTIOUS = 1
    CRUISING = 2
    HIGH = 3
    ALL_OUT = 4

    def __str__(self) -> str:
        return ("stopped", "cautious", "cruising", "high speed", "all-out")[self]

    @property
    def moves(self) -> float:
        """The most that it covers, in Moves."""
        return (0, 0.5, 1, 2, 4)[self]

    @property
    def collision_dice(self) -> int:
        return (0, 2, 4, 6, 10)[self]

    def difficulty(self, terrain: Difficulty) -> Difficulty:
        """The level to roll against over this terrain."""
        hard = terrain >= Difficulty.DIFFICULT
        return Difficulty(terrain + ((0, -1, 0, 1, 2) if hard else (0, 0, 0, 0, 1))[self])

    def needs_roll(self, terrain: Difficulty) -> bool:
        return self >= Speed.HIGH or terrain >= Difficulty.DIFFICULT

    def is_free(self, terrain: Difficulty) -> bool:
        return self is Speed.CAUTIOUS and terrain <= Difficulty.MODERATE


# All-out speeds as the book rounds them, by Move.
_PRINTED_KMH: dict[float, float] = {
    3: 10, 5: 15, 7: 20, 8: 25, 10: 30, 14: 40, 18: 50, 21: 60, 25: 70, 26: 75, 28: 80, 30: 90, 35: 100, 45: 130,
    55: 160, 70: 200, 80: 230, 90: 260, 105: 300, 115: 330, 125: 360, 140: 400, 150: 430, 160: 460, 175: 500, 185: 530,
    195: 560, 210: 600, 225: 650, 260: 750, 280: 800, 295: 850, 330: 950, 350: 1000, 365: 1050, 400: 1150, 415: 1200,
    435: 1250, 450: 1300, 470: 1350, 485: 1400, 505: 1450, 520: 1500,
}  # fmt: skip


def kmh(move: float, speed: Speed) -> float:
    return _PRINTED_KMH.get(move, move * 2.88) * speed.moves / 4


class Scale(Ladder):
    """Each value is the scale's dice."""

    CHARACTER = 0
    SPEEDER = 2
    WALKER = 4
    STARFIGHTER = 6
    CAPITAL = 12
    DEATH_STAR = 24

    def __str__(self) -> str:
        return self.key.replace("-", " ")

    def above(self, other: "Scale") -> int:
        return max(0, self - other)


class Damage(Ladder):
    NONE = 0
    IONIZED = 1
    LIGHT = 2
    HEAVY = 3
    SEVERE = 4
    DESTROYED = 5

    def __str__(self) -> str:
        return self.key

    @classmethod
    def for_margin(cls, margin: int) -> "Damage":
        return cls(sum(margin >= least for least in DAMAGE_MARGINS))

    def on_top_of(self, before: "Damage") -> "Damage":
        """The level that a fresh result comes to on a vehicle that is damaged already."""
        if self <= Damage.IONIZED or before <= Damage.LIGHT:
            return self
        return max(self, Damage(before + 1))


# The least that damage must exceed resistance by, for each level from ionized up.
DAMAGE_MARGINS = (0, 4, 9, 13, 16)


class Cover(Ladder):
    NONE = 0
    QUARTER = 1
    HALF = 2
    THREE_QUARTERS = 3
    FULL = 4

    def __str__(self) -> str:
        return ("none", "1/4", "1/2", "3/4", "full")[self]

    @classmethod
    def read(cls, text: str) -> Self:
        steps = {str(step): step for step in cls}
        return steps[pick("cover", text.replace("¼", "1/4").replace("½", "1/2").replace("¾", "3/4"), steps)]

    @property
    def dice(self) -> int:
        """Added to the difficulty. Full cover adds none, because it must be shot through."""
        return (0, 1, 2, 4, 0)[self]


# Dice added to the difficulty of a shot.
SMOKE = {"light": 1, "thick": 2, "very-thick": 4}
LIGHT = {"day": 0, "poor": 1, "moonlit": 2, "dark": 4}
GRAVITY = {"normal": 0, "low": -1, "none": -2, "heavy": 3}


class Failure(Ladder):
    SLIGHT_SLIP = 1
    SLIP = 2
    SPIN = 3
    MINOR_COLLISION = 4
    COLLISION = 5
    MAJOR_COLLISION = 6

    def __str__(self) -> str:
        return self.key.replace("-", " ")

    @classmethod
    def for_shortfall(cls, shortfall: int) -> "Failure":
        return cls(sum(shortfall >= least for least in FAILURE_SHORTFALLS))


# The least that a movement roll must fall short by, for each failure.
FAILURE_SHORTFALLS = (1, 4, 7, 11, 16, 21)
