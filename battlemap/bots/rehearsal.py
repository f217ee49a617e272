"""Playing an action through in the mind, with imagined dice. The battle's own are never touched."""

from contextlib import suppress
from enum import Enum
from typing import Any

from battlemap.dice import Rolled
from battlemap.rules.questions import Choice, Roll
from battlemap.rules.ruleset import Plan
from battlemap.rules.scene import Scene
from battlemap.rules.state import AnyState

MOST_QUESTIONS = 60  # imagined dice never break a tie


class Luck(Enum):
    """Where each die falls, from its lowest face to its highest."""

    BAD = 0.0
    EVEN = 0.5
    GOOD = 1.0


def imagined(question: Choice | Roll, luck: Luck) -> Rolled | str:
    if isinstance(question, Choice):
        return question.suggested
    dice = question.dice
    return Rolled(dice, round((dice.number * (1 + luck.value * (dice.sides - 1)) + dice.bonus) * dice.times))


def rehearse(plan: Plan, state: AnyState, side: str, luck: Luck) -> AnyState:
    """With such luck for that side, and even luck for the rest."""
    scene: Scene[Any, Any] = Scene(state)
    steps = plan.play(scene)
    with suppress(StopIteration):
        question = next(steps)
        for _ in range(MOST_QUESTIONS):
            question = steps.send(imagined(question, luck if question.side == side else Luck.EVEN))
    return scene.state


def chances(choice: Choice) -> dict[str, float]:
    """Each option's chance, if all of them have one."""
    found = {o.key: o.preview.chance for o in choice.options if o.preview and o.preview.chance is not None}
    return found if len(found) == len(choice.options) else {}
