"""Ram."""

from dataclasses import dataclass, replace
from functools import partial

from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Line, Preview, Row, Share, Spread, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, damage, figures, prospects, rolls, travel
from battlemap.rules.saga.actions import move
from battlemap.rules.saga.actions.common import offer, option, setting
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.attacks.targeting import target_of
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import FULL_ROUND, Craft, Stage, State, count
from battlemap.rules.saga.damage import FULL, HALF, Forecast
from battlemap.rules.saga.figures import total
from battlemap.rules.saga.spec import MAX_SPACE

PACES = ("normal", "all-out")


@dataclass(frozen=True)
class Ram:
    state: State
    craft: Craft  # having paid
    target: Craft
    route: Route
    limit: int

    @property
    def _trial(self) -> rolls.Trial:
        return rolls.piloting(travel.on_arrival(self.craft), total(figures.reflex(self.target)), ("Ramming", -10))

    @property
    def _cases(self) -> tuple[tuple[float, int], ...]:
        return (self._trial.chance, FULL), (1 - self._trial.chance, HALF)

    def _forecast(self, victim: Craft) -> Forecast:
        defences, dice = damage.defences(victim), collisions.collision_dice(self.craft)
        return damage.blend((chance, damage.forecast(defences, dice, part)) for chance, part in self._cases)

    def preview(self) -> Preview:
        craft, target, swerves = self.craft, self.target, collisions.avoid_chance(self.target)
        shown = rolls.shown(
            f"Ram → {target.name}",
            self._trial,
            Row("Damage to both", f"{collisions.collision_dice(craft)}, half on a miss"),
            *[Row(f"{target.name} may avoid it", percent(swerves), Tone.WARNING)] * bool(swerves),
            *travel.warnings(self.state, craft, self.route),
        )
        marks = *travel.route_marks(craft, self.route, self.limit), Line(self.route.end.at, target.at, tone=Tone.BAD)
        square = shown.chance or 0.0
        blows = Spread(
            "", (Share("square hit", square, Tone.GOOD), Share("clip, half damage", 1 - square, Tone.WARNING))
        )
        return replace(
            shown, spreads=(blows, *(self._forecast(v).spread(v.name) for v in (target, craft))), marks=marks
        )

    def worth(self) -> Worth:
        arrives, risk = travel.outlook(self.state, self.craft, self.route)
        dice, swerves = collisions.collision_dice(self.craft), collisions.avoid_chance(self.target)
        cases = [(chance * (1 - swerves), part) for chance, part in self._cases]
        cases += [] if self.state.play.starship else [(chance * swerves, part // 2) for chance, part in self._cases]
        gain, hurt = (
            arrives * sum(chance * collisions.harm(dice, each, part) for chance, part in cases)
            for each in (self.target, self.craft)
        )
        risk += prospects.headlong(self.state, self.craft.but(pose=self.route.end))
        gain *= bool(self.target.crew and not self.target.out)
        return Worth(gain, risk + hurt, travel.likely_end(self.craft, self.route, arrives))

    def play(self, scene: Stage) -> Steps[None]:
        craft, target = scene.put(self.craft), self.target
        if not (yield from travel.go(scene, craft.id, self.route, "charges")):
            return
        # Shaking off a dogfight on the way uses up the pilot's aid.
        square, result = yield from replace(self, craft=craft.but(aids=scene[craft.id].aids))._trial.play(scene)
        text = f"{craft.name} {'rams' if square else 'only clips'} {target.name}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story))
        yield from collisions.collide(scene, craft.id, target, collisions.Impact(FULL if square else HALF, rammed=True))
        if square and not craft.now.all_out and not scene[craft.id].crew[craft.helm].down:
            spare = figures.speed(craft) - self.route.cost
            scene.put(scene[craft.id].doing(free_move=spare * (spare > 1), rammed=target.id, slipped=(target.id,)))


def _why_not(craft: Craft, pace: str) -> str | None:
    if pace == "all-out":
        return move.why_not_all_out(craft)
    committed = craft.barred("must go all-out" * craft.now.committed)
    return travel.why_not_move(craft) or committed or why_not_pay(craft, craft.helm, FULL_ROUND)


def _ready(craft: Craft, pace: str) -> tuple[Craft, int]:
    refuse(_why_not(craft, pace))
    if pace == "all-out":
        return move.all_out(craft)
    return paid(craft, craft.helm, FULL_ROUND), craft.reach(figures.speed(craft))


def _charge(state: State, craft: Craft, target: Craft, limit: int) -> Route:
    """The way into the target's space. Raises IllegalActionError."""
    arena = arena_of(state)
    refuse(None if target.solid else "too small to ram")
    refuse(craft.barred("it is flying" if target.design.flies and not craft.design.flies else None))
    if craft.now.all_out:
        route = arena.ray(craft, target.at, limit, [target, *blockers(state, craft, limit)])
    else:
        route = arena.approach(state, craft, target, limit)
    if not isinstance(route.blocker, Craft) or route.blocker.id != target.id:
        reason = "the way is blocked" if route.blocker else f"out of reach: it can go {count(limit)}"
        raise IllegalActionError(reason, Line(craft.at, target.at, tone=Tone.BAD))
    return route


def plan(state: State, craft: Craft, action: Action) -> Ram:
    craft, limit = _ready(craft, option(action, "pace", PACES))
    target = target_of(state, craft, action.target)
    route = _charge(state, craft, target, limit)
    return Ram(state, craft, target, arena_of(state).settled(state, craft, route), limit)


def _nearness(state: State, craft: Craft, limit: int, target: Craft) -> float:
    return -_charge(state, craft, target, limit).cost


def offer_ram(state: State, craft: Craft) -> Offer:
    """At the slower pace, if that reaches anything."""
    paces = [pace for pace in PACES if not _why_not(craft, pace)]
    for pace in paces or PACES[:1]:
        going, limit = _ready(craft, pace) if paces else (craft, 0)
        made = offer(
            state,
            craft,
            plan,
            Action("ram", craft.id, options={"pace": pace}),
            label="Ram",
            purpose=Purpose.ATTACK,
            need=Need.TARGET,
            note="full round",
            hint="pick a target. Both vehicles take the damage.",
            key="b",
            refusal=None if paces else _why_not(craft, pace),
            settings=setting("pace", "Pace", {each: each.capitalize() for each in paces}),
            score=partial(_nearness, state, going, limit),
            within=limit + (0 if state.board.grid else MAX_SPACE),
            lacking="none within reach",
        )
        if not made.refusal:
            break
    return made
