"""Combined fire: a commander brings several of the vehicle's guns to bear as one shot."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from battlemap.dice import DieCode
from battlemap.dice.code import PIPS_PER_DIE
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Setting, Value, Worth, named
from battlemap.rules.check import Check
from battlemap.rules.d6.actions import fire
from battlemap.rules.d6.actions.fire import Fire, ready_weapons
from battlemap.rules.d6.attack.aim import Aim
from battlemap.rules.d6.attack.parts import BEST, HULL
from battlemap.rules.d6.attack.sighting import Vantage, vantage_from
from battlemap.rules.d6.budget import use_up
from battlemap.rules.d6.craft import Craft, Effect
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.pools import Hurdle, brief, check_of, own_pool, ruling_rows
from battlemap.rules.d6.rolls import Roller, attempt
from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.display import Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

NAME = "combined-fire"
_SPLITS = {"hit": ("To hit", 1.0), "both": ("Half each", 0.5), "damage": ("Damage", 0.0)}  # the share that goes to hit


@dataclass(frozen=True)
class Combined:
    aim: Aim
    helpers: tuple[Aim, ...]  # the shots that they give up
    commander: int
    split: str

    @cached_property
    def check(self) -> Check:
        state, craft = self.aim.state, self.aim.craft
        pool = own_pool(state, craft, self.commander, "command", free=True)
        return check_of(state, craft, pool, Hurdle.of(state, "Moderate command", Difficulty.MODERATE))

    def _pips(self, shortfall: int) -> int:
        """One for each gunner, less 1D for each point that the command roll fails by."""
        return max(0, len(self.helpers) + 1 - PIPS_PER_DIE * max(0, shortfall))

    def _shot(self, pips: int) -> Aim:
        to_hit = math.ceil(pips * _SPLITS[self.split][1])
        codes = [DieCode.of_pips(each) for each in (to_hit, pips - to_hit)]
        return replace(self.aim, state=replace(self.aim.state, ruling=None), to_hit=codes[0], to_damage=codes[1])

    @cached_property
    def _outcomes(self) -> list[tuple[float, Aim]]:
        chances: dict[int, float] = {}
        for total, chance in self.check.margin:
            pips = self._pips(self.check.number - total)
            chances[pips] = chances.get(pips, 0.0) + chance
        return [(chance, self._shot(pips)) for pips, chance in chances.items()]

    @property
    def best_case(self) -> float:
        return self._shot(self._pips(0)).gain

    def preview(self) -> Preview:
        shown = Fire(self._shot(self._pips(0))).preview()
        rows = (
            *ruling_rows(self.aim.state),
            Row(f"Command {self.check.dice} against {self.check.difficulty}", percent(self.check.chance), Tone.INFO),
            *(Row(helper.weapon.name, "gives up its shot") for helper in self.helpers),
        )
        chance = sum(chance * shot.chance for chance, shot in self._outcomes)
        return replace(shown, title=f"Combined fire → {self.aim.target.name}", chance=chance, rows=rows + shown.rows)

    def worth(self) -> Worth:
        forgone = sum(helper.gain for helper in self.helpers)
        return Worth(sum(chance * shot.gain for chance, shot in self._outcomes) - forgone)

    def play(self, scene: D6Scene) -> Steps[None]:
        craft = self.aim.craft
        for helper in self.helpers:
            use_up(scene, craft.id, helper.weapon)
        tried = yield from attempt(scene, Roller(craft.id, self.commander, "command"), "command", self.check, 0.05)
        pips = self._pips(tried.needed - tried.total)
        bonus = f"+{brief(DieCode.of_pips(pips))}" if pips else "no bonus"
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} combines fire: {bonus}", detail=tried.story))
        yield from Fire(self._shot(pips)).play(scene)


def _helpers(aim: Aim, commander: int) -> tuple[Aim, ...]:
    """Other gunners with the same target from the same place; at most one for each die of command."""
    state, craft, found = aim.state, aim.craft, {}
    for weapon in ready_weapons(state, craft):
        if weapon.operators[0] != aim.weapon.operators[0] and weapon.effect is Effect.DAMAGE:
            vantage = vantage_from(state, craft, weapon, aim.target, aim.station)
            if isinstance(vantage, Vantage):
                found[weapon.operators[0]] = replace(aim, weapon=weapon, vantage=vantage, part=HULL)
    return tuple(found.values())[: own_pool(state, craft, commander, "command", free=True).code.dice]


def _combined(aim: Aim, split: str) -> Combined | None:
    commander = aim.craft.place_of("commander")
    helpers = _helpers(aim, commander) if commander is not None and aim.weapon.effect is Effect.DAMAGE else ()
    return Combined(aim, helpers, commander, split) if helpers and commander is not None else None


def plan(state: D6State, craft: Craft, action: Action) -> Combined:
    split = named("use of the bonus", action.options.get("bonus", "hit"), _SPLITS)
    if not (combined := _combined(fire.plan(state, craft, action).aim, split)):
        raise IllegalActionError("it needs a commander, and two gunners who bear on the target")
    return combined


def offers(state: D6State, craft: Craft, found: Mapping[str, list[Aim]]) -> list[Offer]:
    best = [aims[0] for aims in found.values() if aims]
    combined = (
        _combined(max(best, key=lambda aim: aim.gain), "hit")
        if best[1:] and craft.place_of("commander") is not None
        else None
    )
    if not combined:
        return []
    aim, pips = combined.aim, len(combined.helpers) + 1
    split = max(_SPLITS, key=lambda each: replace(combined, split=each).best_case)
    return [
        Offer(
            action=Action(NAME, craft.id, weapon=aim.weapon.name, options={"aim": BEST, "bonus": split}),
            label="Combined fire",
            purpose=Purpose.ATTACK,
            need=Need.TARGET,
            note=f"{pips} guns · +{brief(DieCode.of_pips(pips))}",
            hint="the commander joins the guns in one shot.",
            targets=(aim.target.id,),
            settings=(Setting("bonus", "Bonus", tuple(Value(key, label) for key, (label, _) in _SPLITS.items())),),
        )
    ]
