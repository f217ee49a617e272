"""Ram."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, IllegalActionError, Need, Offer, Purpose, Worth, refusal_of, refuse
from battlemap.rules.display import Line, Preview, Row, Share, Spread, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import collisions, damage, figures, rolls, travel
from battlemap.rules.saga.actions import move
from battlemap.rules.saga.actions.common import offer, option, setting
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.base import Route, blockers
from battlemap.rules.saga.budget import paid
from battlemap.rules.saga.craft import FULL_ROUND, Craft, Stage, State, count
from battlemap.rules.saga.damage import FULL, HALF, Forecast
from battlemap.rules.saga.figures import Term, Terms, total
from battlemap.rules.saga.targeting import target_of

PACES = ("normal", "all-out")
_RELUCTANCE = 0.15  # a bot's allowance for the crew's injuries and for the target's swerve


@dataclass(frozen=True)
class Ram:
    state: State
    craft: Craft  # having paid
    target: Craft
    route: Route
    limit: int

    @property
    def _bonus(self) -> Terms:
        return *figures.piloting(self.craft), Term("Ramming", -10)

    @property
    def _reflex(self) -> int:
        return total(figures.reflex(self.target))

    def _forecast(self, victim: Craft) -> Forecast:
        chance = rolls.check(self._bonus, self._reflex).chance
        cases = (chance, FULL), (1 - chance, HALF)
        return damage.blend((weight, collisions.forecast(self.craft, victim, part)) for weight, part in cases)

    def preview(self) -> Preview:
        craft, target = self.craft, self.target
        shown = rolls.shown(
            f"Ram → {target.name}",
            rolls.check(self._bonus, self._reflex),
            Row("Damage to both", f"{collisions.collision_dice(craft)}, half on a miss"),
            *collisions.avoidance(target),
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
        gain = self._forecast(self.target).harm * bool(self.target.crew)
        return Worth(gain, self._forecast(self.craft).harm + _RELUCTANCE, self.route.end)

    def play(self, scene: Stage) -> Steps[None]:
        craft, target = scene.put(self.craft), self.target
        if not (yield from travel.go(scene, craft.id, self.route, "charges")):
            return
        result = yield from rolls.attempt(scene, craft, craft.helm, "pilot", self._bonus, self._reflex)
        square = result.total >= self._reflex
        text = f"{craft.name} {'rams' if square else 'only clips'} {target.name}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=f"Pilot {result.story}"))
        yield from collisions.collide(scene, craft.id, target, collisions.Impact(FULL if square else HALF, rammed=True))
        if square and not craft.now.all_out and not scene[craft.id].crew[craft.helm].down:
            spare = self.limit - self.route.cost
            scene.put(scene[craft.id].doing(free_move=spare * (spare > 1), rammed=target.id, slipped=(target.id,)))


def _ready(craft: Craft, pace: str) -> tuple[Craft, int]:
    if pace == "all-out":
        return move.all_out(craft)
    refuse(travel.why_not_move(craft) or "must go all-out" * craft.now.committed)
    return paid(craft, craft.helm, FULL_ROUND), figures.speed(craft)


def plan(state: State, craft: Craft, action: Action) -> Ram:
    craft, limit = _ready(craft, option(action, "pace", PACES))
    arena, target = arena_of(state), target_of(state, craft, action.target)
    refuse(None if target.solid else "too small to ram")
    refuse("it is flying" if target.design.flies and not craft.design.flies else None)
    if craft.now.all_out:
        route = arena.ray(craft, target.at, limit, [target, *blockers(state, craft)])
    else:
        route = arena.approach(state, craft, target, limit)
    if route.blocker is not target:
        reason = "the way is blocked" if route.blocker else f"out of reach: it can go {count(limit)}"
        raise IllegalActionError(reason, Line(craft.at, target.at, tone=Tone.BAD))
    return Ram(state, craft, target, arena.settled(state, craft, route._replace(blocker=None)), limit)


def offer_ram(state: State, craft: Craft) -> Offer:
    """At the slower pace, if that reaches anything."""
    paces = [pace for pace in PACES if not refusal_of(lambda: _ready(craft, pace))]  # noqa: B023 (called at once)
    for pace in paces or PACES[:1]:
        made = offer(
            state,
            plan,
            Action("ram", craft.id, options={"pace": pace}),
            label="Ram",
            purpose=Purpose.ATTACK,
            need=Need.TARGET,
            note="full round",
            hint="pick a target. Both vehicles take the damage.",
            key="b",
            refusal=None if paces else refusal_of(lambda: _ready(craft, PACES[0])),
            settings=setting("pace", "Pace", paces),
            lacking="none within reach",
        )
        if not made.refusal:
            break
    return made
