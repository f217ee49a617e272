"""One shot from one place: its check, with every modifier named, and what a hit would do."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from propcache.api import cached_property

from battlemap.board.arcs import Arc, arc_of
from battlemap.board.path import Path
from battlemap.dice import DieCode
from battlemap.rules.check import Check
from battlemap.rules.d6.attack.dodge import usual_dodge, with_dodge
from battlemap.rules.d6.attack.parts import BEST, CALLED_SHOTS, HULL, WEAK_POINT, open_parts, why_not_part
from battlemap.rules.d6.attack.shields import shields_on
from battlemap.rules.d6.attack.sighting import Station, Vantage, distance_from, vantages, why_no_shot
from battlemap.rules.d6.budget import has_surprise
from battlemap.rules.d6.craft import Craft, Dodge, Effect, Weapon
from battlemap.rules.d6.harm.blow import Blow, scaled, weapon_damage
from battlemap.rules.d6.harm.cable import Hook
from battlemap.rules.d6.harm.cover import Rubble, Through
from battlemap.rules.d6.harm.injury import Injury
from battlemap.rules.d6.harm.ion import IonStrike
from battlemap.rules.d6.harm.strike import Strike
from battlemap.rules.d6.harm.tractor import Grip
from battlemap.rules.d6.play import D6State, enemies_near, measured, range_between
from battlemap.rules.d6.pools import Hurdle, Pool, check_of, own_pool, with_vehicle_dice
from battlemap.rules.d6.ranges import band_level
from battlemap.rules.d6.rolls import Roller
from battlemap.rules.d6.spec import POSTS
from battlemap.rules.d6.tables import GRAVITY, LIGHT, SMOKE, Cover, Scale
from battlemap.rules.words import spoken

DECOY_BONUS, DECOY_PENALTY = DieCode(1, 2), 5
_NO_BONUS = DieCode()
PARTICLE_SHIELDS = DieCode(2)
_BLIND = 4  # dice: harder for an attacker who cannot see, and easier against a target that cannot
_FAST_TARGET = 5  # for each of these speeds that it has reached
_FAST_METRES, _FAST_UNITS = (100, 151, 201, 251), (3, 4, 5, 6)


class Layer(NamedTuple):
    """Cover that a near miss strikes."""

    label: str
    dice: int
    blow: Blow


def speed_penalty(target: Craft) -> int:
    """What a missile's difficulty gains from its target's latest move."""
    limits = _FAST_UNITS if target.design.in_space else _FAST_METRES
    return _FAST_TARGET * sum(target.last_move + 0.5 >= least for least in limits)


@dataclass  # never changed; a frozen one takes three times as long to make
class Aim:
    state: D6State
    craft: Craft
    weapon: Weapon
    target: Craft
    station: Station
    vantage: Vantage
    part: str = HULL
    # From combined fire.
    to_hit: DieCode = _NO_BONUS
    to_damage: DieCode = _NO_BONUS

    @property
    def shooter(self) -> Roller:
        return Roller(self.craft.id, self.weapon.operators[0], self.weapon.skill)

    @property
    def occupant(self) -> int | None:
        return self.target.place_of(self.part) if self.part in POSTS else None

    @property
    def _target_scale(self) -> Scale:
        return Scale.CHARACTER if self.part in POSTS else self.target.design.scale

    @property
    def scale_dice(self) -> int:
        """What the target's dodge gains for being smaller."""
        return self.weapon.scale.above(self._target_scale)

    @property
    def surprises(self) -> bool:
        return has_surprise(self.state, self.craft, self.weapon.operators[0])

    @property
    def has_decoy_bonus(self) -> bool:
        decoy = self.state.play.decoy_on(self.target)
        return bool(decoy and decoy.has_bonus and decoy.trailer == self.craft.id)

    @cached_property
    def pool(self) -> Pool:
        weapon, place, larger = self.weapon, self.weapon.operators[0], self._target_scale
        pool = own_pool(self.state, self.craft, place, weapon.skill)
        pool = with_vehicle_dice(pool, self.craft, "Fire control", weapon.fire_control)
        if larger > weapon.scale:
            pool = pool.plus(f"{spoken(str(weapon.scale))} against {larger}", DieCode(larger.above(weapon.scale)))
        if (aiming := self.craft.crew[place].aiming) and aiming.target == self.target.id:
            pool = pool.plus("Aiming", DieCode(aiming.dice))
        if self.has_decoy_bonus:
            pool = pool.plus("Bantha Decoy", DECOY_BONUS)
        return pool.plus("Combined fire", self.to_hit)

    def _in_the_open(self, dodge: Dodge | None) -> Hurdle:
        state, target, vantage = self.state, self.target, self.vantage
        play, house, conditions = state.play, state.play.house, state.play.conditions
        label = f"{spoken(vantage.band)}, {measured(state, distance_from(self.station, target))}"
        hurdle = Hurdle.of(state, label, band_level(vantage.band))
        if dodge:
            hurdle = with_dodge(hurdle if dodge.full else Hurdle(), dodge, self.scale_dice)
        elif house.scale_without_dodge:
            hurdle = hurdle.plus_dice("Smaller scale", self.scale_dice)
        if self.part == WEAK_POINT and house.weak_point and not play.decoy_on(target):
            hurdle = hurdle.plus_code("Weak point", house.weak_point.difficulty)
        if called := CALLED_SHOTS.get(self.part):
            hurdle = hurdle.plus_dice(f"Called shot, {called.label.lower()}", called.dice)
        if play.files and vantage.side is Arc.FRONT and play.is_following(target):
            hurdle = hurdle.plus_dice("Attack Pattern Delta", 1)
        if (decoy := play.decoy_on(self.craft)) and decoy.trailer == target.id:
            hurdle = hurdle.plus("Bantha Decoy", DECOY_PENALTY)
        if self.weapon.is_missile:
            hurdle = hurdle.plus("Fast target", speed_penalty(target))
        if self.craft.blind:
            hurdle = hurdle.plus_dice("Firing blind", _BLIND)
        if target.blind or (house.from_behind and vantage.side is Arc.BACK):
            hurdle = hurdle.plus_dice("Blind target" if target.blind else "From behind", -_BLIND)
        if vantage.smoke:
            hurdle = hurdle.plus_dice(f"{spoken(vantage.smoke)} smoke", SMOKE[vantage.smoke])
        if LIGHT[conditions.light]:
            hurdle = hurdle.plus_dice(f"Light, {conditions.light}", LIGHT[conditions.light])
        if GRAVITY[conditions.gravity]:
            hurdle = hurdle.plus_dice(f"Gravity, {conditions.gravity}", GRAVITY[conditions.gravity])
        return hurdle

    def checks(self, dodge: Dodge | None) -> list[Check]:
        """To strike each layer of cover, from the outermost, and last to hit what is aimed at."""
        hurdles = [self._in_the_open(dodge)]
        for layer in self.layers:
            hurdles.append(hurdles[-1].plus_dice(layer.label, layer.dice))
        return [check_of(self.state, self.craft, self.pool, hurdle) for hurdle in hurdles]

    def check(self, dodge: Dodge | None) -> Check:
        return self.checks(dodge)[-1]

    def on_hull(self, target: Craft, code: DieCode, side: Arc, part: str = HULL) -> Blow:
        """This weapon's damage, or a blast's, against one side of a vehicle."""
        state, weapon, house, design = self.state, self.weapon, self.state.play.house, target.design
        if weapon.effect is Effect.TRACTOR:
            return Grip.of(state, self.craft, weapon, target)
        if weapon.effect is Effect.HARPOON and design.has_legs and house.tow_cable:
            return Hook(state, self.craft, target, house.tow_cable.wins)
        if part == WEAK_POINT and house.weak_point:
            body = Pool.of("Weak point", house.weak_point.body)
        elif side is Arc.BACK and design.rear_body is not None:
            body = Pool.of("Body from behind", design.rear_body)
        else:
            body = Pool.of("Body", design.body)
        if house.particle_shields and target.launched_in == state.round:
            body = body.minus("Particle shields down", PARTICLE_SHIELDS)
        bare = body.code
        if weapon.effect is not Effect.ION and target.shield_arcs:
            body = with_vehicle_dice(body, target, f"Shields, {side}", shields_on(target, side))
        pools = scaled(self._damage(code), weapon.scale, body, design.scale)
        if weapon.effect in (Effect.ION, Effect.STUN):
            return IonStrike(state, *pools, target, weapon.effect is Effect.STUN, weapon.operators[0])
        system = CALLED_SHOTS[part].system if part in CALLED_SHOTS else None
        return Strike(state, *pools, target, weapon.operators[0], system, body.code != bare)

    def _damage(self, code: DieCode) -> Pool:
        return weapon_damage(self.craft, code).plus("Combined fire", self.to_damage)

    @cached_property
    def _outcomes(self) -> tuple[tuple[Layer, ...], Blow]:
        state, weapon, target, shelter = self.state, self.weapon, self.target, self.vantage.shelter
        layers: list[Layer] = []
        blow = outermost = self.on_hull(target, weapon.damage, self.vantage.side, self.part)
        damage = self._damage(weapon.damage) if shelter or self.part in POSTS else None
        if damage and (place := self.occupant) is not None:
            blow = Injury.of(
                state, target, place, damage, weapon.scale, weapon.effect is Effect.STUN, weapon.operators[0]
            )
            cover = target.design.cover
            if not cover:
                outermost = blow
            elif isinstance(outermost, Strike):
                outermost = Through(outermost, blow)
            if cover is Cover.FULL:
                blow = outermost
            elif cover:
                layers.append(Layer(f"Vehicle's cover, {cover}", cover.dice, outermost))
        if damage and shelter:
            pools = scaled(damage, weapon.scale, Pool.of("Cover", shelter.body), target.design.scale)
            outermost = Through(Rubble(state, *pools, target), outermost)
            if shelter.cover is Cover.FULL:
                return (), outermost
            layers.insert(0, Layer(f"Cover, {shelter.cover}", shelter.cover.dice, outermost))
        return tuple(layers), blow

    @property
    def layers(self) -> tuple[Layer, ...]:
        return self._outcomes[0]

    @property
    def blow(self) -> Blow:
        """What a clean hit does."""
        return self._outcomes[1]

    @cached_property
    def harm(self) -> float:
        return self.blow.harm

    def against(self, target: Craft) -> "Aim":
        """The same shot, once its target has reacted."""
        return self if target is self.target else replace(self, target=target)

    def odds(self, dodge: Dodge | None) -> tuple[float, float]:
        """The chance of a clean hit, and the harm to expect."""
        chances = [check.chance for check in self.checks(dodge)]
        if len(chances) == 1:
            return chances[0], chances[0] * self.harm
        grazes = sum((near - clean) * layer.blow.harm for layer, (near, clean) in zip(self.layers, pairwise(chances)))
        return chances[-1], chances[-1] * self.harm + grazes

    @cached_property
    def _odds_now(self) -> tuple[float, float]:
        return self.odds(self.target.dodge)

    @property
    def chance(self) -> float:
        return self._odds_now[0]

    @property
    def gain(self) -> float:
        return self._odds_now[1]

    @cached_property
    def likely_gain(self) -> float:
        """If the target dodges, where it can and that helps it."""
        return self.gain_despite(usual_dodge(self.state, self.target))

    @property
    def undodged(self) -> float:
        return self.likely_gain / self.gain if self.gain else 1.0

    def gain_despite(self, dodge: Dodge | None) -> float:
        return min(self.gain, self.odds(dodge)[1]) if dodge and not self.surprises else self.gain


def sides_differ(state: D6State, target: Craft) -> bool:
    """Whether the side that a shot strikes can change its odds."""
    play = state.play
    return bool(target.shield_arcs or target.design.rear_body is not None or play.files or play.house.from_behind)


def best_aim(
    state: D6State,
    craft: Craft,
    weapon: Weapon,
    target: Craft,
    places: Iterable[tuple[Vantage | str, Station]],
    part: str = BEST,
) -> Aim | str:
    """The best shot from any of these places, the first of equals; or the reason why there is none."""
    found: dict[Hashable, Aim] = {}
    reasons, by_side = [], sides_differ(state, target)
    for vantage, station in places:
        if isinstance(vantage, str):
            reasons.append(vantage)
        elif parts := open_parts(state, weapon, target, vantage, part):
            for each in parts:
                key = each, vantage.band, by_side and vantage.side, vantage.smoke, vantage.shelter
                if key not in found:
                    found[key] = Aim(state, craft, weapon, target, station, vantage, each)
        else:
            reasons.insert(0, why_not_part(state, weapon, target, vantage, part) or "")
    aims = list(found.values())
    if len(aims) < 2:
        return aims[0] if aims else why_no_shot(reasons)
    # Picking out a person makes a dodge better, so the choice must allow for one.
    if part == BEST and target.design.cover < Cover.FULL:
        dodge = usual_dodge(state, target)
        return max(aims, key=lambda aim: (aim.gain_despite(dodge), aim.gain))
    return max(aims, key=lambda aim: (aim.gain, aim.chance))


def aims_with(state: D6State, craft: Craft, weapon: Weapon, path: Path) -> list[Aim]:
    """The best shot at each enemy, best first."""
    aims = (
        best_aim(state, craft, weapon, enemy, vantages(state, craft, weapon, enemy, path))
        for enemy in enemies_near(state, craft, weapon.ranges.longest + path.length)
    )
    return sorted((aim for aim in aims if isinstance(aim, Aim)), key=lambda aim: (-aim.gain, -aim.chance))


def harm_spared(state: D6State, enemies: Iterable[Craft], before: Craft, after: Craft) -> float:
    """What a defence saves, if each of these enemies fires once from where it is."""
    shots = ((enemy, arc_of(before.pose, enemy.at)) for enemy in enemies)
    return sum(imagined(state, enemy, before, side) - imagined(state, enemy, after, side) for enemy, side in shots)


def imagined(state: D6State, craft: Craft, target: Craft, side: Arc, band: str | None = None) -> float:
    """The harm to expect from its best gun on that side of the target, in the open, by default as far off as now."""
    station = Station(craft.pose, craft.altitude)
    return max(
        (
            Aim(state, craft, weapon, target, station, vantage, part).likely_gain
            for weapon in craft.working_weapons
            if (reached := band or weapon.ranges.band_at(range_between(craft, target)))
            for vantage in [Vantage(reached, side)]
            for part in open_parts(state, weapon, target, vantage, BEST)
        ),
        default=0.0,
    )
