"""Fight Defensively, Full Stop and Increase Vehicle Speed."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, Offer, Purpose, Worth, refusal_of, refuse
from battlemap.rules.display import Preview, Row, Tone, signed
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, figures, rolls
from battlemap.rules.saga.actions import move
from battlemap.rules.saga.actions.common import Change, offer, option, setting
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.budget import paid
from battlemap.rules.saga.craft import FREE, STANDARD, SWIFT, Craft, Stage, State
from battlemap.rules.saga.figures import total

SPEED_DC = 20
# The dodge bonus for an untrained and a trained pilot, and the penalty on attacks.
_DEFENCES = {"normal": (2, 5, -5), "total": (5, 10, -10)}
_PUSHES = {"swift": "Swift action", "all-out": "Free, then All-Out"}


def _reflex(before: Craft, after: Craft) -> Row:
    old, new = (total(figures.reflex(each)) for each in (before, after))
    return Row("Reflex", f"{old} → {new}", Tone.GOOD if new > old else Tone.WARNING)


def plan_defence(state: State, craft: Craft, action: Action) -> Change:
    untrained, trained, penalty = _DEFENCES[option(action, "tier", _DEFENCES)]
    refuse("in a dogfight" if craft.dogfight else None)
    after = paid(craft, craft.helm, STANDARD).doing(
        dodge=trained if craft.pilot.trained_pilot else untrained, gunnery=penalty
    )
    refuse(craft.now.fired_at and "guns have fired")
    rows = _reflex(craft, after), Row("Attacks from aboard", signed(penalty), Tone.WARNING)
    gunners = any(weapon.seat != craft.helm for weapon in craft.weapons)
    near = any(arena_of(state).distance(craft, foe) <= 2 * figures.speed(foe) for foe in state.enemies_of(craft))
    worth = Worth(0.01 if near and not gunners and craft.now.moved else 0.0)
    return Change(after, "Fight Defensively", "flies defensively", rows, worth)


def plan_stop(state: State, craft: Craft, action: Action) -> Change:
    refuse("already stopped" if craft.stopped else "in a dogfight" if craft.dogfight else None)
    refuse("it has moved" if craft.now.moved else "all-out last turn" if craft.last.all_out else None)
    after = replace(paid(craft, craft.helm, SWIFT), stopped=True)
    return Change(after, "Full Stop", "comes to a full stop", (_reflex(craft, after),), Worth(risk=move.EXPOSURE / 2))


@dataclass(frozen=True)
class Push:
    craft: Craft

    def preview(self) -> Preview:
        gain = Row("On a success", "speed +1, and +1 per 5 over", Tone.GOOD)
        loss = Row("On a failure", "one condition step", Tone.BAD)
        return rolls.shown("Increase Vehicle Speed", rolls.check(figures.piloting(self.craft), SPEED_DC), gain, loss)

    def worth(self) -> Worth:
        return Worth(risk=0.2 * (1 - rolls.check(figures.piloting(self.craft), SPEED_DC).chance))

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        result = yield from rolls.attempt(scene, craft, craft.helm, "pilot", figures.piloting(craft), SPEED_DC)
        if result.total < SPEED_DC:
            damage.strain(scene, craft.id, f"Pilot {result.story}")
            return
        boost = 1 + (result.total - SPEED_DC) // 5
        if boost >= craft.boost:
            craft = scene.change(craft.id, boost=boost, boost_until=scene.state.round + 1)
        text = f"{craft.name} pushes its speed to {figures.speed(craft)}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=f"Pilot {result.story}", caption=f"Speed +{craft.boost}"))


def plan_push(state: State, craft: Craft, action: Action) -> Push:
    refuse("untrained pilot" if not craft.pilot.trained_pilot else None if craft.design.speed else "it has no speed")
    if option(action, "cost", _PUSHES) == "swift":
        return Push(paid(craft, craft.helm, SWIFT))
    refuse("already tried" if craft.now.committed else refusal_of(lambda: move.all_out(craft)))
    return Push(paid(craft, craft.helm, FREE).doing(committed=True))


def offer_defence(state: State, craft: Craft) -> Offer:
    tiers = {name: f"+{tier[craft.pilot.trained_pilot]} Reflex" for name, tier in _DEFENCES.items()}
    gunners = any(weapon.seat != craft.helm for weapon in craft.weapons)
    return offer(
        state,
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
    return offer(state, plan_stop, action, label="Full Stop", purpose=Purpose.SUPPORT, note="swift", hint=hint, key="p")


def offer_push(state: State, craft: Craft) -> Offer:
    return offer(
        state,
        plan_push,
        Action("increase-vehicle-speed", craft.id),
        label="Increase Speed",
        purpose=Purpose.SUPPORT,
        note="swift",
        hint="risk a condition step for more speed.",
        key="n",
        settings=setting("cost", "Cost", () if refusal_of(lambda: move.all_out(craft)) else _PUSHES),
    )
