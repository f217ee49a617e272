"""Combined fire: a commander brings several guns to bear as one shot."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice

from propcache.api import cached_property

from battlemap.dice import DieCode
from battlemap.dice.code import PIPS_PER_DIE
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Setting, Value, Worth, named
from battlemap.rules.check import Check
from battlemap.rules.d6.actions import fire
from battlemap.rules.d6.actions.fire import Fire, ready_weapons
from battlemap.rules.d6.attack.aim import Aim
from battlemap.rules.d6.attack.parts import BEST
from battlemap.rules.d6.attack.sighting import Station, Vantage, is_on_head, turn_head, vantage_from
from battlemap.rules.d6.budget import use_up, why_out_of_use
from battlemap.rules.d6.craft import PILOT, Craft, Effect, Weapon
from battlemap.rules.d6.play import D6Scene, D6State, is_frozen
from battlemap.rules.d6.pools import Hurdle, brief, can_use, check_of, own_pool, ruling_rows
from battlemap.rules.d6.rolls import Roller, attempt
from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.display import Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

NAME = "combined-fire"
_SPLITS = {"hit": ("To hit", 1.0), "both": ("Half each", 0.5), "damage": ("Damage", 0.0)}  # the share that goes to hit
_GUNS = Setting("guns", "Guns", (Value("own", "Its own"), Value("all", "Other vehicles' too")))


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

    def _gun(self, helper: Aim) -> str:
        return f"{helper.craft.name}: " * (helper.craft.id != self.aim.craft.id) + helper.weapon.name

    def preview(self) -> Preview:
        shown = Fire(self._shot(self._pips(0))).preview()
        rows = (
            *ruling_rows(self.aim.state),
            Row(f"Command {self.check.dice} against {self.check.difficulty}", percent(self.check.chance), Tone.INFO),
            *(Row(self._gun(helper), "gives up its shot") for helper in self.helpers),
        )
        chance = sum(chance * shot.chance for chance, shot in self._outcomes)
        return replace(shown, title=f"Combined fire → {self.aim.target.name}", chance=chance, rows=rows + shown.rows)

    def worth(self) -> Worth:
        forgone = sum(helper.gain for helper in self.helpers)
        gain = sum(chance * shot.gain for chance, shot in self._outcomes) - forgone
        return Worth(gain, undodged=self.aim.undodged)

    def play(self, scene: D6Scene) -> Steps[None]:
        craft = self.aim.craft
        for helper in self.helpers:
            owner, weapon = scene[helper.craft.id], helper.weapon
            if owner.crew[weapon.operators[0]].declared is None:
                scene.put(owner.with_person(weapon.operators[0], declared=1))
            use_up(scene, owner.id, weapon)
            if is_on_head(owner, weapon):
                turn_head(scene, scene[owner.id], helper.target.at)
        tried = yield from attempt(scene, Roller(craft.id, self.commander, "command"), "command", self.check, 0.05)
        pips = self._pips(tried.needed - tried.total)
        bonus = f"+{brief(DieCode.of_pips(pips))}" if pips else "no bonus"
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} combines fire: {bonus}", detail=tried.story))
        yield from Fire(self._shot(pips)).play(scene)


def _can_join(state: D6State, craft: Craft, weapon: Weapon) -> bool:
    """Whether a gunner aboard another vehicle has an action to give. Its pilot has none."""
    if is_frozen(state, craft) or why_out_of_use(state, craft, weapon) or (place := weapon.operators[0]) == PILOT:
        return False
    gunner = craft.crew[place]
    return (gunner.declared is None or gunner.left > 0) and can_use(state, craft, place, weapon.skill)


def _bearing(aim: Aim, craft: Craft, weapons: list[Weapon], station: Station) -> Iterator[Aim]:
    """A shot at the same target for each of these weapons' gunners who has one."""
    busy = {aim.weapon.operators[0]} if craft.id == aim.craft.id else set()
    for weapon in weapons:
        if weapon.operators[0] not in busy and weapon.effect is Effect.DAMAGE:
            vantage = vantage_from(aim.state, craft, weapon, aim.target, station)
            if isinstance(vantage, Vantage):
                busy.add(weapon.operators[0])
                yield Aim(aim.state, craft, weapon, aim.target, station, vantage)


def _helpers(aim: Aim, guns: str) -> Iterator[Aim]:
    state, craft = aim.state, aim.craft
    yield from _bearing(aim, craft, ready_weapons(state, craft), aim.station)
    for other in state.fighting() if guns == "all" else ():
        if other.side == craft.side and other.id != craft.id:
            weapons = [weapon for weapon in other.weapons if _can_join(state, other, weapon)]
            yield from _bearing(aim, other, weapons, Station(other.pose, other.altitude))


def _combined(aim: Aim, split: str, guns: str) -> Combined | None:
    """With at most one helper for each die of command."""
    if (commander := aim.craft.place_of("commander")) is None or aim.weapon.effect is not Effect.DAMAGE:
        return None
    most = own_pool(aim.state, aim.craft, commander, "command", free=True).code.dice
    helpers = tuple(islice(_helpers(aim, guns), most))
    return Combined(aim, helpers, commander, split) if helpers else None


def plan(state: D6State, craft: Craft, action: Action) -> Combined:
    split = named("use of the bonus", action.options.get("bonus", "hit"), _SPLITS)
    guns = named("set of guns", action.options.get("guns", "own"), (value.key for value in _GUNS.values))
    if not (combined := _combined(fire.plan(state, craft, action).aim, split, guns)):
        raise IllegalActionError("it needs a commander, and two gunners who bear on the target")
    return combined


def offers(state: D6State, craft: Craft, found: Mapping[str, list[Aim]]) -> list[Offer]:
    best = [aims[0] for aims in found.values() if aims]
    combined = _combined(max(best, key=lambda aim: aim.gain), "hit", "own") if best[1:] else None
    if not combined:
        return []
    aim, pips = combined.aim, len(combined.helpers) + 1
    split = max(_SPLITS, key=lambda each: replace(combined, split=each).best_case)
    bonus = Setting("bonus", "Bonus", tuple(Value(key, label) for key, (label, _) in _SPLITS.items()))
    has_friends = any(helper.craft.id != craft.id for helper in _helpers(aim, "all"))
    return [
        Offer(
            action=Action(NAME, craft.id, weapon=aim.weapon.name, options={"aim": BEST, "bonus": split, "guns": "own"}),
            label="Combined fire",
            purpose=Purpose.ATTACK,
            need=Need.TARGET,
            note=f"{pips} guns · +{brief(DieCode.of_pips(pips))}",
            hint="the commander joins the guns in one shot.",
            targets=(aim.target.id,),
            settings=(bonus, _GUNS) if has_friends else (bonus,),
        )
    ]
