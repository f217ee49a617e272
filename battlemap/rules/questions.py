"""Rules ask; they never roll or prompt. Resolution stops at a question and goes on with its answer."""

from collections.abc import Generator
from typing import Any, NamedTuple, TypeVar

from battlemap.dice import Dice
from battlemap.rules.display import Preview


class Roll(NamedTuple):
    """Answered with a `Rolled`."""

    side: str
    label: str
    dice: Dice


class Option(NamedTuple):
    key: str
    label: str
    note: str = ""
    preview: Preview | None = None
    habit: str = ""  # if set, a player may make this the standing answer under that name, such as "always"


class Choice(NamedTuple):
    """Answered with an option's key."""

    topic: str  # such as "dodge"; a standing answer holds for one topic and one vehicle or side
    side: str
    vehicle: str | None
    prompt: str
    options: tuple[Option, ...]
    suggested: str
    sticky: bool = False  # a player's answer stands until they take it back


T = TypeVar("T")
Steps = Generator[Roll | Choice, Any, T]
