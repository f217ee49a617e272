"""Aid Another: with an attack, with a check, or by suppressing an enemy."""

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from battlemap.rules.actions import Action, Need, Offer, Purpose, Worth, named, refuse
from battlemap.rules.display import Line, Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.memo import by_identity
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, prospects, rolls, travel
from battlemap.rules.saga.actions.common import offer, option, setting
from battlemap.rules.saga.attacks.targeting import attack, line_of_fire, must_see, target_of, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import STANDARD, Aid, Craft, Stage, State, Weapon
from battlemap.rules.saga.rolls import ATTACK

AID_DC, BONUS = 10, 2
SUPPRESS, ANYONE = "suppress", "anyone"
_MOST_ALLIES = 8  # to offer, nearest first
CHECKS = ("pilot", "mechanics", "use-computer")
_SKILLS = {"commander": "tactics", "system-operator": "use_computer"}  # with which a post aids an attack


@dataclass(frozen=True)
class Help:
    state: State
    craft: Craft  # having paid
    trial: rolls.Trial
    ally: Craft  # or the enemy that is suppressed
    aid: Aid
    enemy: Craft | None

    @property
    def _effect(self) -> str:
        if self.enemy and self.aid.bonus < 0:
            return f"−{BONUS} on {self.enemy.name}'s next attack"
        roll = f"attack on {self.enemy.name}" if self.enemy else f"{figures.skill_name(self.aid.kind)} check"
        whose = "the" if self.ally.id == self.craft.id else f"{self.ally.name}'s"
        return f"+{self.aid.bonus} on {whose} next {roll}"

    def preview(self) -> Preview:
        shown = rolls.shown(f"Aid from {self.aid.helper}", self.trial, Row(self._effect, "", Tone.GOOD))
        return replace(shown, marks=(Line(self.craft.at, self.enemy.at),) if self.enemy else ())

    def worth(self) -> Worth:
        craft, state, ally, seat = self.craft, self.state, self.ally, self.trial.seat
        if craft.is_routine(seat) and seat != craft.helm and _post_skill(craft, seat):
            return travel.idle(state, craft)  # they find their own work, and know when mending matters more
        if self.enemy and self.aid.bonus < 0:
            point = -prospects.per_point(state, self.enemy, craft)
        elif self.enemy:
            point = prospects.per_point(state, ally, self.enemy)
        else:
            rivals = ally.dogfight[:1] if self.aid.kind == "pilot" else ()
            point = sum(prospects.firepower(ally, state.vehicles[each], 1) / 20 for each in rivals)
        return Worth(self.trial.chance * self.aid.bonus * point) if point else travel.idle(state, craft)

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        done, result = yield from self.trial.play(scene)
        if done:
            others = (aid for aid in scene[self.ally.id].aids if aid.source != self.aid.source)
            scene.change(self.ally.id, aids=(*others, self.aid))
        text = f"{craft.who(self.trial.seat)} {f'gives {self._effect}' if done else 'fails to help'}"
        tone = Tone.SIDE if done else Tone.MUTED
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="Aid" * done, tone=tone))


@by_identity(4)
def _guns(craft: Craft) -> dict[int, Weapon]:
    """By seat, the weapon that each person would aid with."""
    usable = (each for each in reversed(craft.weapons) if not each.grabs and each.ammunition is None)
    return {each.seat: each for each in usable if not why_not_use(craft, each)}


def _post_skill(craft: Craft, seat: int) -> str | None:
    return next((skill for post, skill in _SKILLS.items() if post in craft.crew[seat].posts), None)


def idle_officers(craft: Craft) -> list[int]:
    """Those, besides the pilot, whose post lets them aid an attack and who still could."""
    free = (seat for seat, person in enumerate(craft.crew) if person.left.standard and not person.down)
    return [seat for seat in free if _post_skill(craft, seat) and seat != craft.helm]


def _helpers(craft: Craft, kind: str, ally: Craft) -> list[int]:
    """Who could give this kind of aid, the least busy first."""
    guns, own, helm = _guns(craft), ally.id == craft.id, craft.helm
    users = {craft.seat_of("system-operator"), craft.seat_of("engineer") if kind == "mechanics" else None} - {None}

    def able(seat: int, posts: tuple[str, ...]) -> bool:
        if kind == SUPPRESS:
            return seat in guns
        if kind == ATTACK:
            someone_else = not own or any(each.seat != seat for each in craft.weapons)
            return someone_else and bool(seat in guns or _post_skill(craft, seat))
        if craft.ruling.allows:
            return not own or seat != helm
        if kind == "pilot":
            return "copilot" in posts and seat != helm if own else seat == helm and bool(ally.dogfight)
        return own and bool(users - {seat}) and (kind == "mechanics" or "commander" in posts)

    seats = [
        seat
        for seat, each in enumerate(craft.crew)
        if able(seat, each.posts) and not why_not_pay(craft, seat, STANDARD)
    ]
    return sorted(seats, key=lambda seat: (seat == helm, seat in guns))


def _friends(state: State, craft: Craft) -> list[Craft]:
    others = [
        each for each in state.vehicles.values() if each.side == craft.side and each.id != craft.id and not each.out
    ]
    return [craft, *sorted(others, key=lambda each: math.dist(craft.pose.at, each.pose.at))]


def _gun_for(craft: Craft, seat: int, kind: str) -> Weapon | None:
    """The gun that this aid is rolled with, unless it is rolled with a skill."""
    return None if kind == ATTACK and _post_skill(craft, seat) else _guns(craft)[seat]


def plan(state: State, craft: Craft, action: Action) -> Help:
    kind, ally = option(action, "kind", (ATTACK, SUPPRESS, *CHECKS)), craft
    if action.options.get("ally", craft.id) != craft.id:
        ally = state.vehicles[option(action, "ally", (each.id for each in _friends(state, craft)))]
    helpers = {craft.crew[seat].name: seat for seat in _helpers(craft, kind, ally)}
    refuse(None if helpers else "nobody free to help")
    name = (
        next(iter(helpers))
        if action.options.get("by", ANYONE) == ANYONE
        else named("free helper", action.options["by"], helpers)
    )
    seat, bonus, enemy, kind = helpers[name], BONUS, None, kind.replace("-", "_")
    after = paid(craft, seat, STANDARD)
    trial = rolls.Trial(after, seat, kind, AID_DC)
    if kind in (ATTACK, SUPPRESS):
        enemy = target_of(state, craft, action.target)
        if gun := _gun_for(craft, seat, kind):
            # The roll is against Reflex 10, and neither uses nor spends the help that the vehicle has had.
            parts = attack(state, craft.unruled.but(aids=()), gun, enemy).bonus
            trial, bonus = rolls.Trial(after, seat, ATTACK, AID_DC, parts), BONUS * gun.gunners
        else:
            must_see(state, craft, enemy)
            trial = rolls.Trial(after, seat, _post_skill(craft, seat) or "", AID_DC)
    aid = Aid(kind, bonus, name, (craft.id, seat), enemy.id if enemy else None, state.round)
    if enemy and kind == SUPPRESS:
        ally, aid = enemy, aid._replace(kind=ATTACK, bonus=-BONUS, helper=craft.who(seat), against=None)
    return Help(state, after, trial, ally, aid, enemy)


def _nearness(state: State, craft: Craft, gun: Weapon | None, enemy: Craft) -> float:
    if gun:
        line_of_fire(state, craft, gun, enemy)
    else:
        must_see(state, craft, enemy)
    return -math.dist(craft.at, enemy.at)


def _offer(state: State, craft: Craft, kinds: tuple[str, ...], friends: list[Craft], **looks: Any) -> Offer:
    # Who can help a friend depends only on whether that friend is in a dogfight.
    sorts = {(each is craft, bool(each.dogfight)): each for each in reversed(friends)}
    helpers = {(kind, sort): _helpers(craft, kind, ally) for kind in kinds for sort, ally in sorts.items()}
    ways = [
        (kind, ally, seats)
        for kind in kinds
        for ally in friends
        if (seats := helpers[kind, (ally is craft, bool(ally.dogfight))])
    ]
    kind, ally, seats = ways[0] if ways else (kinds[0], craft, [])
    if seats and ATTACK in kinds:
        looks["score"] = partial(_nearness, state, craft, _gun_for(craft, seats[0], kind))
    names = [craft.crew[seat].name for seat in seats] if len(seats) > 1 else []
    return offer(
        state,
        craft,
        plan,
        Action("aid-another", craft.id, options={"kind": kind, "ally": ally.id}),
        purpose=Purpose.SUPPORT,
        note=f"standard · +{BONUS}",
        refusal=None if ways else "nobody free to help",
        settings=(
            *setting("kind", "Help with", dict.fromkeys(kind for kind, _, _ in ways).keys()),
            *setting("ally", "For", {ally.id: ally.name for _, ally, _ in ways}),
            *setting("by", "By", {ANYONE: "Least busy"} | {name: name for name in names}),
        ),
        **looks,
    )


def offers(state: State, craft: Craft) -> list[Offer]:
    friends = _friends(state, craft)[: 1 + _MOST_ALLIES]
    return [
        _offer(
            state,
            craft,
            (ATTACK, SUPPRESS),
            friends,
            label="Aid attack",
            need=Need.TARGET,
            hint="pick the enemy.",
            key="e" * (not craft.dogfight),
        ),
        _offer(state, craft, CHECKS, friends, label="Aid check", hint="help with the next check."),
    ]
