"""Playing an action through as it is meant to go, to see where it leaves things."""

from itertools import count
from typing import Any

from battlemap.dice import Rolled, roll
from battlemap.rules.events import Contact, Shot
from battlemap.rules.questions import Choice, Roll
from battlemap.rules.ruleset import Plan
from battlemap.rules.scene import Scene
from battlemap.rules.state import AnyState

_MOST_TOP_FACES = 60  # or a wild die would roll on for ever


def _answer(question: Roll | Choice, side: str) -> Rolled | str:
    if isinstance(question, Choice):
        return next((option.key for option in question.options if option.habit == "never"), question.suggested)
    thrown = count()
    if question.side != side:
        return roll(question.dice, lambda sides: 1)
    return roll(question.dice, lambda sides: sides if next(thrown) < _MOST_TOP_FACES else 1)


def rehearse(state: AnyState, vehicle: str, plan: Plan) -> Scene[Any, Any]:
    """Every roll goes the vehicle's way and nobody reacts. It stops at a shot or a contact, before any damage."""
    scene: Scene[Any, Any] = Scene(state)
    steps, side, answer = plan.play(scene), state.vehicles[vehicle].side, None
    while True:
        try:
            question = steps.send(answer)
        except StopIteration:
            question = None
        for index, (event, then) in enumerate(scene.entries):
            if isinstance(event, Shot | Contact):
                scene.state, scene.entries = then, scene.entries[: index + 1]
                return scene
        if question is None:
            return scene
        answer = _answer(question, side)
