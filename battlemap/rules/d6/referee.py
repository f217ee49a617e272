"""What a game master may overrule in a D6 battle."""

import math
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from battlemap.board.geometry import Pose, turn_between
from battlemap.board.path import Path
from battlemap.rules.actions import Setting, Value, named
from battlemap.rules.d6.budget import is_done
from battlemap.rules.d6.craft import Craft, Weapon
from battlemap.rules.d6.harm.ion import CONTROLS_DEAD
from battlemap.rules.d6.harm.out import WITHOUT_CREW, cut_loose, knock_out, retire_if_helpless
from battlemap.rules.d6.harm.results import sentence
from battlemap.rules.d6.maneuvers.feint import review_decoys
from battlemap.rules.d6.maneuvers.formation import review_files
from battlemap.rules.d6.motion.plotting import heights_of
from battlemap.rules.d6.people import Wound
from battlemap.rules.d6.play import D6Scene, D6State, Play, acting, is_frozen, with_play
from battlemap.rules.d6.rounds import rested
from battlemap.rules.d6.setup import muster
from battlemap.rules.d6.spec import D6Placement
from battlemap.rules.d6.tables import Damage, Ladder, Speed
from battlemap.rules.state import DESTROYED
from battlemap.rules.words import spoken

_WORKING = "working"


class Dial(NamedTuple):
    label: str
    values: Mapping[str, str]  # labels, by key
    present: str
    turn: Callable[[str], Craft]


def _steps(ladder: Iterable[Ladder]) -> dict[str, str]:
    return {step.key: sentence(str(step)) for step in ladder}


def _count(craft: Craft, name: str, label: str, most: int, unit: str) -> Dial:
    present: int = getattr(craft, name)
    values = {str(count): f"{count}{unit}" for count in range(max(most, present) + 1)}

    def turn(value: str) -> Craft:
        changes: dict[str, Any] = {name: int(value)}
        return replace(craft, **changes)

    return Dial(label, values, str(present), turn)


def _damaged(craft: Craft, value: str) -> Craft:
    """Less than severe damage also mends whatever severe damage did."""
    level = Damage.read(value)
    if level is Damage.DESTROYED:
        return replace(craft, damage=level, out=DESTROYED)
    craft = replace(
        craft, damage=level, out=craft.out if not craft.on_map else None, lost_moves=min(craft.lost_moves, 4)
    )
    if level is Damage.SEVERE:
        return craft
    return replace(craft, doom=None, powerless=False, weapons_down=False, hyperdrive="")


def _controls(state: D6State, craft: Craft) -> Dial:
    now = state.round
    troubles = {"ionized": craft.ionized, "frozen": is_frozen(state, craft), "dead": craft.out == CONTROLS_DEAD}
    present = next((key for key in reversed(troubles) if troubles[key]), _WORKING)

    def turn(value: str) -> Craft:
        out = craft.out
        if out in (None, CONTROLS_DEAD):
            out = CONTROLS_DEAD if value == "dead" else None
        ionized = () if value == _WORKING else craft.ionized or (now + 1,)
        return replace(
            craft, out=out, ionized=ionized, frozen_until=now + 2 if value == "frozen" else -1, spun_until=-1
        )

    return Dial("Controls", {key: spoken(key) for key in (_WORKING, *troubles)}, present, turn)


def _with_weapon(craft: Craft, weapon: Weapon, value: str) -> Craft:
    return craft.with_weapon(weapon, broken=None if value == _WORKING else value, ammo=weapon.magazine, fired=())


def _with_wound(state: D6State, craft: Craft, place: int, value: str) -> Craft:
    wound, person = Wound.read(value), craft.crew[place]
    is_down = wound >= Wound.UNCONSCIOUS
    craft = craft.with_person(
        place,
        wound=wound,
        stuns=(),
        wounded_in=state.round if is_down else -1,
        wakes_after=state.round_limit,
        wakes_as=Wound.HEALTHY,
        left=0 if is_down else person.left,
    )
    return replace(craft, out=None) if craft.out == WITHOUT_CREW and not is_down else craft


def _dials(state: D6State, craft: Craft) -> dict[str, Dial]:
    design = craft.design
    levels = _steps(level for level in Damage if level is not Damage.IONIZED)
    dials = {"damage": Dial("Damage", levels, craft.damage.key, partial(_damaged, craft))}
    if design.move:
        dials["speed"] = Dial("Speed", _steps(Speed), craft.speed.key, lambda v: replace(craft, speed=Speed.read(v)))
        dials["moves"] = _count(craft, "lost_moves", "Moves lost", len(Speed) - 1, "")
    if design.altitude.ceiling:
        heights = {f"{h:.10g}": f"{h:,.0f} m" for h in sorted({*heights_of(craft), craft.altitude})}
        dials["altitude"] = Dial(
            "Altitude", heights, f"{craft.altitude:.10g}", lambda v: replace(craft, altitude=float(v), under_way=None)
        )
    if design.maneuverability:
        most = design.maneuverability.dice + bool(design.maneuverability.pips)
        dials["maneuverability"] = _count(craft, "lost_maneuver", "Maneuverability lost", most, "D")
    if design.shields:
        most = design.shields.dice + bool(design.shields.pips)
        dials["shields"] = _count(craft, "lost_shields", "Shields lost", most, "D")
    dials["controls"] = _controls(state, craft)
    sight = {"clear": "Clear", "blind": "Blind"}
    dials["sight"] = Dial("Sight", sight, "blind" if craft.blind else "clear", lambda v: craft.but(blind=v == "blind"))
    conditions = {key: spoken(key) for key in (_WORKING, "disabled", "destroyed")}
    for weapon in craft.weapons:
        dial = Dial(weapon.name, conditions, weapon.broken or _WORKING, partial(_with_weapon, craft, weapon))
        dials[f"weapon {weapon.name}"] = dial
    for place, person in enumerate(() if craft.structure else craft.crew):
        dial = Dial(person.name, _steps(Wound), person.wound.key, partial(_with_wound, state, craft, place))
        dials[f"crew {person.name}"] = dial
    return dials


def _halves(play: Play, kept: Container[str]) -> tuple[list[str], list[str]]:
    """Those of the order that have acted in this pass, and those that have not."""
    before, after = play.order[: play.position], play.order[play.position :]
    return [each for each in before if each in kept], [each for each in after if each in kept]


def _starts_here(path: Path, pose: Pose) -> bool:
    return math.dist(path.points[0], pose.at) < 1e-6 and abs(turn_between(path.heading, pose.heading)) < 1e-6


class D6Referee:
    def muster(self, state: D6State, side: str, placement: D6Placement) -> Craft:
        return muster(state.board, state.play.conditions, side, placement)

    def dials(self, state: D6State, vehicle: str) -> tuple[tuple[Setting, str], ...]:
        return tuple(
            (Setting(key, dial.label, tuple(Value(*each) for each in dial.values.items()), stepper=True), dial.present)
            for key, dial in _dials(state, state.vehicles[vehicle]).items()
        )

    def with_dial(self, state: D6State, vehicle: str, key: str, value: str) -> D6State:
        dials = _dials(state, state.vehicles[vehicle])
        dial = dials[named("dial", key, dials)]
        craft = dial.turn(named("value", value, dial.values))
        is_mended = craft.out == "disabled" and (craft.top_speed or craft.is_armed)
        return state.with_vehicle(replace(craft, out=None) if is_mended else craft)

    def with_turn(self, state: D6State, vehicle: str) -> D6State:
        """One that has had its turn gets another; one that is waiting for a later pass acts in this one."""
        play, craft = state.play, state.vehicles[vehicle]
        if not play.order:
            return state
        if is_done(craft):
            craft = replace(rested(craft, state.round - 1), dodge=craft.dodge)
        crew = tuple(replace(person, next_pass=min(person.next_pass, play.this_pass)) for person in craft.crew)
        before, after = _halves(play, state.vehicles.keys() - {vehicle})
        state = state.with_vehicle(replace(craft, crew=crew))
        return with_play(state, order=(*before, vehicle, *after), position=len(before))

    def without_turn(self, state: D6State) -> D6State:
        if state.play.position >= len(state.play.order):
            return state
        craft = acting(state)
        crew = tuple(replace(person, declared=person.declared or 0, left=0) for person in craft.crew)
        return state.with_vehicle(replace(craft, crew=crew, moved=True, under_way=None, track=None))

    def settle(self, scene: D6Scene) -> None:
        for craft in list(scene.state.vehicles.values()):
            if craft.out:
                knock_out(scene, craft.id, craft.out)
                continue
            path, roof = craft.under_way, scene.state.board.floor_at(craft.at)
            scene.change(
                craft.id,
                damage=Damage.NONE if craft.damage is Damage.DESTROYED else craft.damage,
                lost_moves=craft.lost_moves if craft.lost_moves < len(Speed) else 0,
                altitude=max(craft.altitude, roof) if roof < math.inf else craft.altitude,
                speed=craft.speed if craft.top_speed else Speed.STOPPED,
                under_way=path if path and _starts_here(path, craft.pose) else None,
            )
            retire_if_helpless(scene, craft.id)
        cut_loose(scene)
        play = scene.state.play
        before, after = _halves(play, scene.state.vehicles)
        newcomers = [craft.id for craft in scene.state.fighting() if play.order and craft.id not in play.order]
        scene.state = with_play(scene.state, order=(*before, *after, *newcomers), position=len(before))
        review_files(scene)
        review_decoys(scene)
