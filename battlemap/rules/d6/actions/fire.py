"""Firing a weapon, standing or on the way past."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from propcache.api import cached_property

from battlemap.board.path import Path
from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, named, refuse
from battlemap.rules.d6.attack.aim import PARTICLE_SHIELDS, Aim, aims_with, best_aim
from battlemap.rules.d6.attack.blast import explode, scatter, splash, template
from battlemap.rules.d6.attack.dodge import Threat, react
from battlemap.rules.d6.attack.parts import BEST, HULL, PARTS, part_setting
from battlemap.rules.d6.attack.shields import angle_in_reaction
from battlemap.rules.d6.attack.sighting import (
    Station,
    Vantage,
    firing_path,
    has_target,
    is_on_head,
    range_fan,
    station_on,
    turn_head,
    vantage_from,
    vantages,
)
from battlemap.rules.d6.budget import most_shots, use_up, why_not_fire
from battlemap.rules.d6.craft import Craft, Dodge, Effect, Weapon
from battlemap.rules.d6.harm.blow import Blow
from battlemap.rules.d6.harm.cable import Hook
from battlemap.rules.d6.harm.injury import called
from battlemap.rules.d6.harm.out import retire_if_helpless
from battlemap.rules.d6.motion.travel import go_part_way
from battlemap.rules.d6.play import D6Scene, D6State, is_waived, with_play
from battlemap.rules.d6.rolls import Attempt, attempt
from battlemap.rules.display import Ghost, Line, Mark, Preview, Row, Spread, Tone, percent
from battlemap.rules.events import Shot, ShotKind
from battlemap.rules.questions import Steps

_KEYS = "fgjk"
_KINDS: dict[Effect, ShotKind] = {
    Effect.HARPOON: "cable",
    Effect.ION: "ion",
    Effect.STUN: "ion",
    Effect.TRACTOR: "beam",
}


@dataclass(frozen=True)
class Fire:
    aim: Aim

    def preview(self) -> Preview:
        aim = self.aim
        shown, pose = self._against(aim.target.dodge), aim.station.pose
        blast_marks, blast_rows = template(aim)
        rows = shown.rows + blast_rows + _exposure(aim) + self._threat.rows
        ghost = (range_fan(aim.state, aim.craft, aim.weapon, aim.station), Ghost(aim.craft.id, pose))
        return replace(shown, rows=rows, marks=(*ghost * bool(aim.craft.under_way), *blast_marks, *shown.marks))

    @cached_property
    def _threat(self) -> Threat:
        aim = self.aim
        text = f"{aim.craft.name} fires at {target_words(aim)}"
        return Threat(aim.state, aim.target, text, aim.harm, aim.scale_dice, aim.surprises, self._chance, self._against)

    def _chance(self, dodged: Dodge | None) -> float:
        return self.aim.check(dodged).chance

    @cached_property
    def _effect(self) -> tuple[tuple[Row, ...], tuple[Spread, ...]]:
        blow = self.aim.blow
        return (*blow.modifiers, blow.row("Damage")), blow.spreads("If it hits")

    def _against(self, dodged: Dodge | None) -> Preview:
        aim = self.aim
        outermost, check = (checks := aim.checks(dodged))[0], checks[-1]
        grazes = (Row("Strikes the cover", percent(outermost.chance - check.chance)),) if aim.layers else ()
        return Preview(
            title=f"{aim.weapon.name} → {target_words(aim)}",
            chance=check.chance,
            rows=(*check.rows, *grazes, *self._effect[0]),
            spreads=self._effect[1],
            marks=(Line(aim.station.pose.at, aim.target.at),),
            band=aim.vantage.band,
            roll=str(check.dice),
            target=check.number,
        )

    def worth(self) -> Worth:
        aim, (to_enemies, to_friends) = self.aim, splash(self.aim)
        gain, count = aim.gain + to_enemies, most_shots(aim.weapon, aim.craft.crew[aim.shooter.place].left)
        return Worth(gain, to_friends, undodged=aim.undodged, volley=(gain * aim.undodged,) * count)

    def play(self, scene: D6Scene) -> Steps[None]:
        yield from self.shoot(scene)

    def shoot(self, scene: D6Scene) -> Steps[bool]:
        """Gives whether it hit."""
        self._pull_trigger(scene)
        aim = yield from self._meet_reactions(scene)
        craft, weapon, target = aim.craft, aim.weapon, aim.target
        tried = yield from attempt(scene, aim.shooter, weapon.name.lower(), aim.check(target.dodge), aim.harm)
        blow, end, story = _struck(aim, tried), target.at, tried.story
        scatters = bool(weapon.blast) and not blow and scene.state.play.house.scatter
        if scatters:
            end, words = yield from scatter(scene, aim)
            story += words
        verb = "misses" if not blow else "hits the cover of" if not tried.succeeded else "hits"
        scene.tell(
            Shot(
                vehicle=craft.id,
                text=f"{craft.name} {'harpoons' if isinstance(blow, Hook) else verb} {target_words(aim)}",
                detail=f"{weapon.name}: {story}",
                start=aim.station.pose.at,
                end=end,
                hit=blow is not None,
                kind=_KINDS.get(
                    weapon.effect, "missile" if weapon.is_missile or weapon.skill == "missiles" else "bolt"
                ),
                target=target.id,
            )
        )
        if weapon.blast and (blow or scatters):
            yield from explode(scene, aim, end, blow)
        elif blow:
            yield from blow.land(scene, craft)
        retire_if_helpless(scene, craft.id)
        return tried.succeeded

    @cached_property
    def _halves(self) -> tuple[Path, Path]:
        """The move before the shot, and after it."""
        path, along = firing_path(self.aim.craft), self.aim.station.along
        return path.cut(along), path.after(along)

    def _pull_trigger(self, scene: D6Scene) -> None:
        aim = self.aim
        craft, weapon = aim.craft, aim.weapon
        if aim.station.along:
            flown, rest = self._halves
            go_part_way(scene, craft.id, flown, under_way=rest)
        use_up(scene, craft.id, weapon)
        if weapon.is_missile and craft.design.is_starship:
            scene.change(craft.id, launched_in=scene.state.round)
        if is_on_head(craft, weapon):
            turn_head(scene, scene[craft.id], aim.target.at)
        if aim.has_decoy_bonus:
            decoys = (d._replace(has_bonus=d.has_bonus and d.walker != aim.target.id) for d in scene.state.play.decoys)
            scene.state = with_play(scene.state, decoys=tuple(decoys))

    def _meet_reactions(self, scene: D6Scene) -> Steps[Aim]:
        aim, target, threat = self.aim, self.aim.target, self._threat
        yield from react(scene, threat)
        if target.design.shields and not threat.surprises:
            yield from angle_in_reaction(
                scene, scene[target.id], aim.vantage.side, threat.text, lambda each: aim.against(each).gain
            )
        return aim.against(scene[target.id])


def _exposure(aim: Aim) -> tuple[Row, ...]:
    lowers = aim.state.play.house.particle_shields and aim.weapon.is_missile and aim.craft.design.is_starship
    return (Row("Own particle shields down", f"hull −{PARTICLE_SHIELDS}", Tone.WARNING),) if lowers else ()


def target_words(aim: Aim) -> str:
    return aim.target.name if aim.occupant is None else called(aim.target, aim.target.crew[aim.occupant])


def _struck(aim: Aim, tried: Attempt) -> Blow | None:
    """A roll that would have hit but for some cover's dice strikes that cover."""
    if tried.succeeded:
        return aim.blow
    needed = tried.needed
    for layer, rolled in zip(reversed(aim.layers), reversed(tried.added)):
        needed -= rolled
        if tried.total >= needed:
            return layer.blow
    return None


def weapon_of(craft: Craft, action: Action) -> Weapon:
    refuse(None if craft.weapons else "it has no weapon")
    weapons = {weapon.name: weapon for weapon in craft.weapons}
    return weapons[named("weapon", action.weapon or action.options.get("weapon") or craft.weapons[0].name, weapons)]


def enemy_of(state: D6State, craft: Craft, action: Action) -> Craft:
    target = state.vehicles.get(action.target or "") or state.vehicles[named("target", action.target, state.vehicles)]
    is_friend = target.id == craft.id or (target.side == craft.side and not is_waived(state))
    refuse("not an enemy" if is_friend else target.out and f"already {target.out}")
    return target


def ready_weapons(state: D6State, craft: Craft) -> list[Weapon]:
    return [weapon for weapon in craft.weapons if not why_not_fire(state, craft, weapon)]


def _is_last_shot(state: D6State, craft: Craft, weapon: Weapon, path: Path) -> bool:
    shooter = weapon.operators[0]
    others = (w for w in craft.weapons if w.operators[:1] != (shooter,) and not why_not_fire(state, craft, w))
    return craft.crew[shooter].left <= 1 and not any(has_target(state, craft, each, path) for each in others)


def plan(state: D6State, craft: Craft, action: Action) -> Fire:
    """Of equal places to fire from it takes the nearest, or the first if that leaves room for another shot."""
    weapon = weapon_of(craft, action)
    refuse(why_not_fire(state, craft, weapon))
    target, path = enemy_of(state, craft, action), firing_path(craft)
    part = named("aim", action.options.get("aim", HULL), PARTS)
    station = station_on(path, path.distance_to(action.spot) if action.spot else 0.0)
    places: Iterable[tuple[Vantage | str, Station]]
    if action.spot or not path.legs:
        places = [(vantage_from(state, craft, weapon, target, station), station)]
    else:
        places = vantages(state, craft, weapon, target, path, nearest=_is_last_shot(state, craft, weapon, path))
    aim = best_aim(state, craft, weapon, target, places, part)
    if isinstance(aim, str):
        raise IllegalActionError(aim, Line(station.pose.at, target.at, tone=Tone.BAD))
    return Fire(aim)


def guides(state: D6State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    weapon, path = weapon_of(craft, action), firing_path(craft)
    if not craft.under_way:
        return (range_fan(state, craft, weapon, station_on(path, 0.0)),)
    # On the way, the preview draws the bands from the best firing point once there is a target.
    if action.target or not action.spot:
        return ()
    station = station_on(path, path.distance_to(action.spot))
    return range_fan(state, craft, weapon, station), Ghost(craft.id, station.pose)


def can_fire(state: D6State, craft: Craft) -> bool:
    path = firing_path(craft)
    return any(not why_not_fire(state, craft, w) and has_target(state, craft, w, path) for w in craft.weapons)


def shots(state: D6State, craft: Craft) -> dict[str, list[Aim]]:
    """For each weapon that is ready, the best shot at each enemy, best first."""
    return {w.name: aims_with(state, craft, w, firing_path(craft)) for w in ready_weapons(state, craft)}


def _first(best: list[Aim]) -> Weapon | None:
    """Each gunner's best shot; and of those the earliest, since a later one would leave the others behind."""
    by_gunner = {aim.weapon.operators[0]: aim for aim in sorted(best, key=lambda aim: aim.gain)}
    return min(by_gunner.values(), key=lambda aim: (aim.station.along, -aim.gain)).weapon if best else None


def _note(weapon: Weapon) -> str:
    return f"{weapon.arc_words} · {weapon.damage}" if weapon.ammo is None else f"{weapon.damage} · {weapon.ammo} left"


def offers(state: D6State, craft: Craft, found: Mapping[str, list[Aim]]) -> list[Offer]:
    first = _first([aims[0] for aims in found.values() if aims])
    where = "pick a target; click the path to fire from elsewhere." if craft.under_way else "pick a target."
    offered = []
    for index, weapon in enumerate(craft.weapons):
        aims = found.get(weapon.name, [])
        setting = part_setting(state, weapon, [aim.target for aim in aims])
        offered.append(
            Offer(
                action=Action("fire", craft.id, weapon=weapon.name, options={"aim": BEST}),
                label=weapon.name,
                purpose=Purpose.ATTACK,
                need=Need.TARGET_AND_SPOT if craft.under_way else Need.TARGET,
                note=_note(weapon),
                hint=where,
                key=_KEYS[index : index + 1],
                refusal=None if aims else why_not_fire(state, craft, weapon) or f"no target ({weapon.arcs[0]})",
                suggested=weapon is first,
                targets=tuple(aim.target.id for aim in aims),
                settings=(setting,) if setting else (),
            )
        )
    return offered
