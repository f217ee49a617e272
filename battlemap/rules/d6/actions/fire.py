"""Firing a weapon, standing or on the way past."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import (
    Action,
    IllegalActionError,
    Need,
    Offer,
    Purpose,
    Setting,
    Value,
    Worth,
    named,
    refuse,
)
from battlemap.rules.d6 import dodge
from battlemap.rules.d6.aim import (
    BEST,
    HULL,
    WEAK_POINT,
    Aim,
    aims_with,
    best_aim,
    firing_path,
    has_weak_point,
    range_fan,
)
from battlemap.rules.d6.budget import spend, why_not_fire
from battlemap.rules.d6.craft import Cable, Craft, D6Scene, D6State, Dodge, Weapon
from battlemap.rules.d6.pools import attempt
from battlemap.rules.d6.travel import go_part_way
from battlemap.rules.display import Ghost, Line, Mark, Preview, Row, Tone
from battlemap.rules.events import Shot
from battlemap.rules.questions import Steps

_KEYS = "fgjk"


@dataclass(frozen=True)
class Fire:
    aim: Aim

    def preview(self) -> Preview:
        aim = self.aim
        shown = self._against(aim.target.dodge)
        rows = shown.rows + dodge.if_it_dodges(aim.state, aim.target, lambda each: aim.check(each).chance)
        ghost = (range_fan(aim.state, aim.weapon, aim.pose), Ghost(aim.craft.id, aim.pose))
        return replace(shown, rows=rows, marks=(*ghost * bool(aim.craft.under_way), *shown.marks))

    def _against(self, dodged: Dodge | None) -> Preview:
        aim, check = self.aim, self.aim.check(dodged)
        effect = Row("On a hit", "the cable holds", Tone.GOOD) if aim.hooks else aim.strike.row("Damage")
        return Preview(
            title=f"{aim.weapon.name} → {aim.target.name}",
            chance=check.chance,
            rows=(*check.rows, effect),
            spreads=() if aim.hooks else (aim.strike.spread("If it hits"),),
            marks=(Line(aim.pose.at, aim.target.at),),
            band=aim.band,
            roll=str(check.dice),
            target=check.number,
        )

    def worth(self) -> Worth:
        return Worth(self.aim.gain)

    def play(self, scene: D6Scene) -> Steps[None]:
        aim = self.aim
        craft, weapon, target = aim.craft, aim.weapon, aim.target
        if craft.under_way:
            scene.change(craft.id, under_way=craft.under_way.after(aim.along))
            go_part_way(scene, craft.id, craft.under_way.cut(aim.along))
        spend(scene, craft.id, weapon.operators[0])
        now = scene.state.round
        scene.put(scene[craft.id].with_weapon(weapon, fired=(now,) * (weapon.fired.count(now) + 1)))
        threat = f"{craft.name} fires at {target.name}"
        dodged = yield from dodge.react(scene, target, threat, aim.harm, aim.scale_dice, self._against)
        tried = yield from attempt(scene, craft, weapon.name.lower(), aim.check(dodged))
        hooked = tried.succeeded and aim.hooks
        if hooked:
            scene.change(craft.id, cable=Cable(target.id))
        scene.tell(
            Shot(
                vehicle=craft.id,
                text=f"{craft.name} {'harpoons' if hooked else 'hits' if tried.succeeded else 'misses'} {target.name}",
                detail=f"{weapon.name}: {tried.story}",
                start=aim.pose.at,
                end=target.at,
                hit=tried.succeeded,
                kind="cable" if weapon.harpoon else "missile" if weapon.skill == "missiles" else "bolt",
            )
        )
        if tried.succeeded and not hooked:
            yield from aim.strike.land(scene, craft)


def weapon_of(craft: Craft, action: Action) -> Weapon:
    refuse(None if craft.weapons else "it has no weapon")
    weapons = {weapon.name: weapon for weapon in craft.weapons}
    return weapons[named("weapon", action.weapon or craft.weapons[0].name, weapons)]


def enemy_of(state: D6State, craft: Craft, action: Action) -> Craft:
    target = state.vehicles[named("target", action.target, state.vehicles)]
    refuse("not an enemy" if target.side == craft.side else target.out and f"already {target.out}")
    return target


def plan(state: D6State, craft: Craft, action: Action) -> Fire:
    weapon = weapon_of(craft, action)
    refuse(why_not_fire(state, craft, weapon))
    target, path = enemy_of(state, craft, action), firing_path(craft)
    part = named("aim", action.options.get("aim", HULL), (BEST, HULL, WEAK_POINT))
    only = path.distance_to(action.spot) if action.spot else None
    aim = best_aim(state, craft, weapon, target, path, part, only)
    if isinstance(aim, str):
        raise IllegalActionError(aim, Line(path.pose_at(only or 0).at, target.at, tone=Tone.BAD))
    return Fire(aim)


def guides(state: D6State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    weapon, path = weapon_of(craft, action), firing_path(craft)
    if not craft.under_way:
        return (range_fan(state, weapon, craft.pose),)
    # On the way, the preview draws the bands from the best firing point once there is a target.
    pose = path.pose_at(path.distance_to(action.spot)) if action.spot else None
    return (range_fan(state, weapon, pose), Ghost(craft.id, pose)) if pose and not action.target else ()


def can_fire(state: D6State, craft: Craft) -> bool:
    path = firing_path(craft)
    return any(not why_not_fire(state, craft, w) and aims_with(state, craft, w, path) for w in craft.weapons)


def offers(state: D6State, craft: Craft) -> list[Offer]:
    found = {}
    for weapon in craft.weapons:
        reason = why_not_fire(state, craft, weapon)
        aims = [] if reason else aims_with(state, craft, weapon, firing_path(craft))
        found[weapon.name] = reason or (None if aims else f"no target ({weapon.arcs[0]})"), aims
    # A later firing point would leave the earlier ones behind.
    best = [aims[0] for _, aims in found.values() if aims]
    first = min(best, key=lambda aim: (aim.along, -aim.gain)).weapon if best else None
    aim_setting = Setting("aim", "Aim at", (Value(BEST, "Best"), Value(HULL, "Hull"), Value(WEAK_POINT, "Weak point")))
    where = "pick a target; click the path to fire from elsewhere." if craft.under_way else "pick a target."
    offered = []
    for index, weapon in enumerate(craft.weapons):
        refusal, aims = found[weapon.name]
        weak = any(has_weak_point(state, weapon, aim.target) for aim in aims)
        offered.append(
            Offer(
                action=Action("fire", craft.id, weapon=weapon.name, options={"aim": BEST}),
                label=weapon.name,
                purpose=Purpose.ATTACK,
                need=Need.TARGET_AND_SPOT if craft.under_way else Need.TARGET,
                note=f"{'/'.join(weapon.arcs)} · {weapon.damage}",
                hint=where,
                key=_KEYS[index : index + 1],
                refusal=refusal,
                suggested=weapon is first,
                targets=tuple(aim.target.id for aim in aims),
                settings=(aim_setting,) if weak else (),
            )
        )
    return offered
