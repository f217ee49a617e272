"""Fight Defensively, Full Stop and Increase Vehicle Speed."""

from dataclasses import dataclass

from battlemap.rules.actions import Action, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Preview, Row, Tone, signed
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, figures, prospects, rolls, travel
from battlemap.rules.saga.actions import move
from battlemap.rules.saga.actions.common import Change, offer, option, setting
from battlemap.rules.saga.budget import paid
from battlemap.rules.saga.craft import FREE, STANDARD, SWIFT, Craft, Stage, State
from battlemap.rules.saga.figures import total
from battlemap.rules.saga.tables import LAST_STEP

SPEED_DC = 20
# The dodge bonus for an untrained and a trained pilot, and the penalty on attacks.
_DEFENCES = {"normal": (2, 5, -5), "total": (5, 10, -10)}
_PUSHES = {"swift": "Swift action", "all-out": "Free, then All-Out"}


def _reflex(before: Craft, after: Craft) -> Row:
    old, new = (total(figures.reflex(each)) for each in (before, after))
    return Row("Reflex", f"{old} → {new}", Tone.GOOD if new > old else Tone.WARNING)


def plan_defence(state: State, craft: Craft, action: Action) -> Change:
    untrained, trained, penalty = _DEFENCES[tier := option(action, "tier", _DEFENCES)]
    refuse(craft.barred("in a dogfight" if craft.dogfight else None))
    dodge, total_defence = trained if craft.pilot.trained_pilot else untrained, tier == "total"
    after = paid(craft, craft.helm, STANDARD)
    after = after.doing(dodge=dodge, gunnery=penalty, holds_fire=total_defence, early=craft.early)
    rows = (
        _reflex(craft, after),
        Row("Gunners' attacks", signed(penalty), Tone.WARNING),
        *[Row("Those who have fired", "take it next turn", Tone.WARNING)] * bool(craft.early),
        *[Row("Attacks of opportunity", "none", Tone.WARNING)] * (total_defence and state.play.starship),
    )

    def worth() -> Worth:
        gunners = len({weapon.seat for weapon in craft.weapons} - {craft.helm})
        enemies = prospects.nearest_enemies(state, craft, 1) if gunners else []
        lost = sum(-penalty * gunners * prospects.per_point(state, craft, enemy) for enemy in enemies)
        # Much of the fire that it dodges would only be turned on a friend.
        alone = not any(each.side == craft.side and each.id != craft.id for each in state.fighting())
        guard = prospects.safer(state, craft, after) * (1.0 if alone else 0.5)
        return (Worth() if guard > lost else travel.idle(state, craft))._replace(gain=guard - lost, guard=guard)

    return Change(after, "Fight Defensively", "flies defensively", rows, worth)


def plan_stop(state: State, craft: Craft, action: Action) -> Change:
    refuse("already stopped" if craft.stopped else craft.barred("in a dogfight" if craft.dogfight else None))
    refuse(craft.barred("it has moved" if craft.now.moved else "all-out last turn" if craft.last.all_out else None))
    after = paid(craft, craft.helm, SWIFT).but(stopped=True)
    rows = (_reflex(craft, after),)
    return Change(
        after, "Full Stop", "comes to a full stop", rows, lambda: Worth(risk=prospects.safer(state, after, craft))
    )


@dataclass(frozen=True)
class Push:
    state: State
    craft: Craft

    def preview(self) -> Preview:
        gain = Row("On a success", "speed +1, and +1 per 5 over", Tone.GOOD)
        loss = Row("On a failure", "one condition step", Tone.BAD)
        return rolls.shown("Increase Vehicle Speed", rolls.piloting(self.craft, SPEED_DC), gain, loss)

    def worth(self) -> Worth:
        strain = 1.0 if self.craft.step + 1 == LAST_STEP else damage.STEP_HARM
        return travel.idle(self.state, self.craft, strain * (1 - rolls.piloting(self.craft, SPEED_DC).chance))

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        trial = rolls.piloting(craft, SPEED_DC)
        done, result = yield from trial.play(scene)
        if not done:
            damage.strain(scene, craft.id, result.story)
            return
        boost = max(craft.now.boost, 1 + (result.total - trial.number) // 5)
        craft = scene.put(scene[craft.id].doing(boost=boost))
        text = f"{craft.name} pushes its speed to {figures.speed(craft)}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption=f"Speed +{boost}"))


def plan_push(state: State, craft: Craft, action: Action) -> Push:
    refuse(craft.barred(None if craft.pilot.trained_pilot else "untrained pilot"))
    refuse(None if craft.design.speed else "it has no speed")
    if option(action, "cost", _PUSHES) == "swift":
        return Push(state, paid(craft, craft.helm, SWIFT))
    refuse("already tried" if craft.now.committed else move.why_not_all_out(craft))
    return Push(state, paid(craft, craft.helm, FREE).doing(committed=True))


def offer_defence(state: State, craft: Craft) -> Offer:
    tiers = {name: f"+{tier[craft.pilot.trained_pilot]} Reflex" for name, tier in _DEFENCES.items()}
    gunners = any(weapon.seat != craft.helm for weapon in craft.weapons)
    return offer(
        state,
        craft,
        plan_defence,
        Action("fight-defensively", craft.id, options={"tier": "normal" if gunners else "total"}),
        label="Defensive",
        purpose=Purpose.SUPPORT,
        note="standard",
        hint="give up the pilot's attack for a better Reflex.",
        key="v",
        settings=setting("tier", "Dodge", tiers),
    )


def offer_stop(state: State, craft: Craft) -> Offer:
    action, hint = Action("full-stop", craft.id), "stay here, as an easy target."
    return offer(
        state, craft, plan_stop, action, label="Full Stop", purpose=Purpose.MOVE, note="swift", hint=hint, key="p"
    )


def offer_push(state: State, craft: Craft) -> Offer:
    return offer(
        state,
        craft,
        plan_push,
        Action("increase-vehicle-speed", craft.id),
        label="Increase Speed",
        purpose=Purpose.SUPPORT,
        note="swift",
        hint="risk a condition step for more speed.",
        key="n",
        settings=setting("cost", "Cost", () if move.why_not_all_out(craft) else _PUSHES),
    )
