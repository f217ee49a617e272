"""Aim and Full Attack."""

from contextlib import suppress
from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Mark, Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.saga.actions import fire
from battlemap.rules.saga.actions.common import group_of, in_sights, longest, offer, option, setting, weapon_setting
from battlemap.rules.saga.attacks import strike
from battlemap.rules.saga.attacks.attack import AUTOFIRE, SINGLE, Attack, Manner, together
from battlemap.rules.saga.attacks.targeting import attack, target_of, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import FULL_ROUND, Budget, Craft, Stage, State, Weapon, count
from battlemap.rules.saga.tables import DUAL_WEAPON_MASTERY
from battlemap.rules.saga.travel import idle, is_unpiloted

AIM = Budget(swift=2)
_MOST_OPTIONS = 7
_WHOLE_TURN = 0.99  # so that one attack is made as a standard action
Series = dict[str, tuple[tuple[Weapon, ...], int]]


def _is_flying(craft: Craft, weapon: Weapon) -> bool:
    """Whether its gunner has yet to steer. Being boxed in is no excuse, since a kill may open the way."""
    return weapon.seat == craft.helm and is_unpiloted(craft)


def _why_not_aim(craft: Craft, weapon: Weapon) -> str | None:
    busy = craft.barred("in a dogfight") if craft.dogfight and weapon.seat == craft.helm else None
    return why_not_use(craft, weapon) or busy or why_not_pay(craft, weapon.seat, AIM)


@dataclass(frozen=True)
class Aim:
    state: State
    craft: Craft  # with its gunners aiming
    before: Attack
    after: Attack
    gunners: int
    useful: bool  # the shot can follow at once, and the vehicle is not left to drift

    def preview(self) -> Preview:
        shown = self.after.preview("Aim")
        return replace(shown, rows=(*shown.rows, Row("Without aiming", percent(self.before.chance), Tone.MUTED)))

    def worth(self) -> Worth:
        # The aimed shot is all that the gunner has left to do, so aiming is worth that shot when it betters it.
        if self.useful and self.after.gain > self.before.gain:
            return Worth(together([self.after.gain] * self.gunners))
        return idle(self.state, self.craft)

    def play(self, scene: Stage) -> Steps[None]:
        scene.put(self.craft)
        who = count(self.gunners, "gunner") if self.gunners > 1 else self.craft.crew[self.after.weapon.seat].name
        text = f"{self.craft.name} aims at {self.after.target.name}"
        scene.tell(
            Event(vehicle=self.craft.id, text=text, detail=f"{who}: the next attack ignores cover", caption="Aims")
        )
        yield from ()


def plan_aim(state: State, craft: Craft, action: Action) -> Aim:
    group = group_of(action, (each for each in craft.weapons if not each.melee), "no weapon to aim")
    able = {each.seat: each for each in group if not _why_not_aim(craft, each)}
    refuse(None if able else _why_not_aim(craft, group[0]))
    target, weapon, aiming = target_of(state, craft, action.target), next(iter(able.values())), craft
    for seat in able:
        aiming = paid(aiming, seat, AIM).with_person(seat, aim=target.id)
    aiming = aiming.but(aiming=True)
    before, after = (attack(state, each, weapon, target) for each in (craft, aiming))
    useful = not fire.why_not_fire(aiming, weapon) and craft.crew[weapon.seat].aim != target.id
    return Aim(state, aiming, before, after, len(able), useful and not _is_flying(craft, weapon))


def offer_aim(state: State, craft: Craft) -> Offer:
    guns = [weapon for weapon in craft.weapons if not weapon.melee]
    able = [weapon for weapon in guns if not _why_not_aim(craft, weapon)]
    # A pilot who aims cannot move. Missiles gain the most, since they lock on.
    able.sort(key=lambda weapon: (_is_flying(craft, weapon), weapon.family != "missile"))
    return offer(
        state,
        craft,
        plan_aim,
        Action("aim", craft.id, weapon=able[0].name if able else None),
        label="Aim",
        purpose=Purpose.SUPPORT,
        need=Need.TARGET,
        note="2 swift",
        hint="pick a target. The next attack ignores cover, and a missile locks on.",
        key="i",
        refusal=None if able else _why_not_aim(craft, guns[0]) if guns else "no weapon to aim",
        settings=weapon_setting(able),
        score=in_sights(state, craft, able[0]) if able else None,
        within=longest(able[:1]),
    )


def _routines(craft: Craft, weapon: Weapon) -> Series:
    """Each series of attacks open to a weapon's gunner, with its penalty. The best for most people comes first."""
    feats = craft.crew[weapon.seat].feats
    same: Series = {"double": ((weapon,) * 2, -5)} if "double-attack" in feats else {}
    if same and "triple-attack" in feats:
        same["triple"] = (weapon,) * 3, -10
    found: Series = dict(same)
    others = [each for each in craft.weapons if each.seat == weapon.seat and each.index != weapon.index]
    if second := next(
        (each for each in others if each.personal == weapon.personal and not why_not_use(craft, each)), None
    ):
        penalty = next((value for feat, value in DUAL_WEAPON_MASTERY.items() if feat in feats), -10)
        found["two-weapons"] = (weapon, second), penalty
        found |= {f"{name}-and-second": ((*shots, second), cost + penalty) for name, (shots, cost) in same.items()}
    return found | {"one": ((weapon,), 0)}


def _shot(state: State, craft: Craft, weapon: Weapon, target: Craft, at: str, aim: str | None = None) -> Attack:
    """A full attack leaves no time to change a weapon's mode."""
    weapon = craft.weapons[weapon.index]
    mode = AUTOFIRE if weapon.on_autofire and not state.play.starship else SINGLE
    return attack(state, craft, weapon, target, Manner(mode, at, aim=aim))


@dataclass(frozen=True)
class FullAttack:
    first: Attack
    weapons: tuple[Weapon, ...]
    at: str

    def preview(self) -> Preview:
        shown = self.first.preview("Full Attack")
        return replace(shown, rows=(*shown.rows, Row("Attacks, of which this is the first", str(len(self.weapons)))))

    def worth(self) -> Worth:
        return Worth(together([self.first.gain] * len(self.weapons)) * _WHOLE_TURN)

    def play(self, scene: Stage) -> Steps[None]:
        vehicle, last = self.first.craft.id, self.first.target.craft.id
        scene.put(self.first.craft)
        yield from strike.fire(scene, self.first)
        for weapon in self.weapons[1:]:
            craft, shots = scene[vehicle], {}
            for enemy in [] if craft.out else scene.state.enemies_of(craft):
                with suppress(IllegalActionError):
                    shots[enemy.id] = _shot(scene.state, craft, weapon, enemy, self.at)
            ranked = sorted(shots, key=lambda name: (-shots[name].gain, name != last))[:_MOST_OPTIONS]
            options = tuple(
                Option(k, shots[k].target.craft.name, percent(shots[k].chance), shots[k].preview()) for k in ranked
            )
            if len(options) > 1:
                prompt = f"{craft.name}: pick the next target for {weapon.name.lower()}"
                last = yield Choice("full-attack", craft.side, vehicle, prompt, options, ranked[0])
            if ranked:
                yield from strike.fire(scene, shots[last if last in shots else ranked[0]])


def _why_not_full_attack(craft: Craft, weapon: Weapon) -> str | None:
    moving = weapon.seat == craft.helm and not craft.stopped and craft.design.speed
    return (
        why_not_use(craft, weapon)
        or why_not_pay(craft, weapon.seat, FULL_ROUND)
        or craft.barred("needs a full stop" if moving else None)
    )


def plan_full_attack(state: State, craft: Craft, action: Action) -> FullAttack:
    group = group_of(action, craft.weapons, "no weapon")
    weapon = min(group, key=lambda each: 1 if _why_not_full_attack(craft, each) else -len(_routines(craft, each)))
    refuse(_why_not_full_attack(craft, weapon))
    routines, at = _routines(craft, weapon), fire.manner_of(action).at
    weapons, penalty = routines[option(action, "attacks", routines)]
    aim = craft.crew[weapon.seat].aim
    craft = paid(craft, weapon.seat, FULL_ROUND).with_person(weapon.seat, hurry=penalty)
    return FullAttack(_shot(state, craft, weapon, target_of(state, craft, action.target), at, aim), weapons, at)


def offer_full_attack(state: State, craft: Craft) -> Offer:
    # Of a row of like guns, one gunner of each kind is enough to look at.
    kinds = {
        (each.name, craft.crew[each.seat].feats, _why_not_full_attack(craft, each)): each for each in craft.weapons
    }
    able = [weapon for (_, _, refusal), weapon in kinds.items() if not refusal]
    able.sort(key=lambda weapon: -len(_routines(craft, weapon)))
    shots = _routines(craft, able[0]) if able else {}
    labels = {name: f"{len(weapons)} at {penalty}".replace("-", "−") for name, (weapons, penalty) in shots.items()}
    # Only weapons that offer the same series can share the one setting.
    alike = [weapon for weapon in able if _routines(craft, weapon).keys() == shots.keys()]
    return offer(
        state,
        craft,
        plan_full_attack,
        Action("full-attack", craft.id, weapon=able[0].name if able else None),
        label="Full Attack",
        purpose=Purpose.ATTACK,
        need=Need.TARGET,
        note="full round",
        hint="pick the first target.",
        key="u",
        refusal=None if able else _why_not_full_attack(craft, craft.weapons[0]) if craft.weapons else "no weapon",
        settings=(
            *weapon_setting(alike),
            *setting("attacks", "Attacks", labels),
            *(fire.crew_setting(state, craft, able[0]) if able else ()),
        ),
        score=in_sights(state, craft, able[0]) if able else None,
        within=longest(able[:1]),
    )


def guides(state: State, craft: Craft, action: Action) -> tuple[Mark, ...]:
    return fire.range_marks(state, craft, group_of(action, craft.weapons)[0])
