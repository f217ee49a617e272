"""The tow cable house rule: a harpoon that hooks a walker."""

from dataclasses import dataclass, replace

from battlemap.rules.check import Check
from battlemap.rules.d6.craft import PILOT, Cable, Craft
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.pools import Hurdle, check_of, piloting_pool, with_skeleton_crew
from battlemap.rules.display import Row, Spread, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_SURVIVES_A_LOOP = 0.9  # a guess at the chance of living through each round of circling


def tug(state: D6State, craft: Craft, walker: Craft) -> Check:
    """One loop of the cable."""
    hurdle = Hurdle.opposed("Its body", walker.design.body.pool(state.play.house.wild))
    return check_of(state, craft, piloting_pool(state, craft), with_skeleton_crew(hurdle, craft))


@dataclass(frozen=True)
class Hook:
    state: D6State
    craft: Craft
    walker: Craft
    wins: int  # that it takes to topple it
    modifiers = ()

    @property
    def harm(self) -> float:
        if self.craft.cable:
            return 0.0
        state = replace(self.state, ruling=None) if self.state.ruling else self.state
        return (
            tug(state, self.craft.with_person(PILOT, declared=1), self.walker).chance * _SURVIVES_A_LOOP
        ) ** self.wins

    def row(self, label: str) -> Row:
        return Row("On a hit", "the cable holds", Tone.GOOD)

    def spreads(self, title: str) -> tuple[Spread, ...]:
        return ()

    def weakened(self, dice: int) -> "Hook":
        return self

    def land(self, scene: D6Scene, source: Craft) -> Steps[None]:
        scene.change(source.id, cable=Cable(self.walker.id))
        scene.tell(Event(vehicle=source.id, caption="Cable attached"))
        yield from ()
