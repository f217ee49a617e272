"""Giving a round to aiming."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from propcache.api import cached_property

from battlemap.rules.actions import Action, Need, Offer, Purpose, Setting, Value, Worth, refuse
from battlemap.rules.d6.actions import fire
from battlemap.rules.d6.attack.aim import Aim
from battlemap.rules.d6.attack.parts import BEST
from battlemap.rules.d6.budget import must_move, spend
from battlemap.rules.d6.craft import PILOT, Craft, Weapon
from battlemap.rules.d6.harm.injury import called
from battlemap.rules.d6.people import Aiming
from battlemap.rules.d6.play import D6Scene, D6State, is_waived
from battlemap.rules.display import Line, Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_STAYS_IN_SIGHT = 0.6  # a guess at the chance that the shot is still on next round


@dataclass(frozen=True)
class TakeAim:
    now: Aim

    @property
    def _aiming(self) -> Aiming:
        before, target = self.now.craft.crew[self.now.shooter.place].aiming, self.now.target.id
        return Aiming(target, 1 + (before.rounds if before and before.target == target else 0))

    @cached_property
    def _shots(self) -> tuple[Aim, Aim]:
        """Next round's, without this round's aiming and with it."""
        plain = replace(self.now, target=replace(self.now.target, dodge=None))
        return plain, replace(plain, craft=plain.craft.with_person(plain.shooter.place, aiming=self._aiming))

    def preview(self) -> Preview:
        plain, aimed = self._shots
        rows = (
            Row(f"Aiming, round {self._aiming.rounds}", f"+{self._aiming.dice}D", Tone.GOOD),
            Row("The same shot without it", percent(plain.chance)),
            Row("Any other action loses it", "", Tone.MUTED),
        )
        line = Line(plain.craft.at, plain.target.at)
        return Preview(title=f"Aim at {plain.target.name}", chance=aimed.chance, rows=rows, marks=(line,))

    def worth(self) -> Worth:
        plain, aimed = self._shots
        return Worth(_STAYS_IN_SIGHT * (aimed.likely_gain - plain.likely_gain))

    def play(self, scene: D6Scene) -> Steps[None]:
        craft, place, aiming = self.now.craft, self.now.shooter.place, self._aiming
        spend(scene, craft.id, place)
        scene.put(scene[craft.id].with_person(place, aiming=aiming))
        text = f"{called(craft, craft.crew[place])} aims at {self.now.target.name}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=f"+{aiming.dice}D on the next shot", caption="Aiming"))
        yield from ()


def _why_not(state: D6State, craft: Craft, weapon: Weapon) -> str | None:
    place = weapon.operators[0]
    if craft.under_way:
        return "not on the way"
    is_busy = craft.crew[place].declared != 1 or (place == PILOT and must_move(state, craft))
    return "must be the only action" if is_busy and not is_waived(state) else None


def plan(state: D6State, craft: Craft, action: Action) -> TakeAim:
    aim = fire.plan(state, craft, action.with_option("aim", BEST)).aim
    refuse(_why_not(state, craft, aim.weapon))
    return TakeAim(aim)


def offers(state: D6State, craft: Craft, found: Mapping[str, list[Aim]]) -> list[Offer]:
    ready = [aims for aims in found.values() if aims and not _why_not(state, craft, aims[0].weapon)]
    if not ready:
        return []
    weapons = Setting("weapon", "With", tuple(Value(aims[0].weapon.name, aims[0].weapon.name) for aims in ready))
    best = max(ready, key=lambda aims: aims[0].harm)
    return [
        Offer(
            action=Action("aim", craft.id, options={"weapon": best[0].weapon.name}),
            label="Aim",
            purpose=Purpose.SUPPORT,
            need=Need.TARGET,
            note="+1D next round",
            hint="pick a target to aim at.",
            key="i",
            targets=tuple(aim.target.id for aim in best),
            settings=(weapons,) if ready[1:] else (),
        )
    ]
