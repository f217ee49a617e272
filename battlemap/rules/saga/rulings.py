"""The game master's ruling. The acting vehicle carries it for the length of an action, so every rule can see it."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Worth
from battlemap.rules.display import Preview
from battlemap.rules.questions import Steps
from battlemap.rules.ruleset import Plan
from battlemap.rules.saga.craft import NO_RULING, Craft, Stage, State
from battlemap.rules.saga.figures import Terms, terms
from battlemap.rules.state import Ruling

SET_DIFFICULTY = "Set by the game master"


def lent(state: State, craft: Craft) -> Craft:
    return craft.but(ruling=state.ruling) if state.ruling else craft


def modifier(craft: Craft) -> Terms:
    ruling = craft.ruling
    return terms((ruling.label or "Game master", ruling.modifier)) if ruling.modifier else ()


def use_up(scene: Stage, vehicle: str) -> None:
    """As that vehicle rolls a check."""
    if scene[vehicle].ruling is not NO_RULING:
        _leave(scene, scene.put(scene[vehicle].unruled).ruling)


def _leave(scene: Stage, ruling: Ruling) -> None:
    holds = ruling.modifier or ruling.difficulty is not None or ruling.allows
    scene.state = scene.state.but(ruling=ruling if holds else None)


def under(scene: Stage, vehicle: str, steps: Steps[None], allows: bool = False) -> Steps[None]:
    """Play with the ruling lent. Its waiver ends here, and its modifier too if a check is rolled."""
    if not scene.state.ruling:
        return (yield from steps)
    scene.change(vehicle, ruling=replace(scene.state.ruling, allows=allows))
    yield from steps
    _leave(scene, replace(scene.state.ruling or NO_RULING, allows=False))
    scene.change(vehicle, ruling=NO_RULING)


@dataclass(frozen=True)
class Ruled:
    plan: Plan
    craft: Craft

    def preview(self) -> Preview:
        return self.plan.preview()

    def worth(self) -> Worth:
        return self.plan.worth()

    def play(self, scene: Stage) -> Steps[None]:
        return under(scene, self.craft.id, self.plan.play(scene), self.craft.ruling.allows)
