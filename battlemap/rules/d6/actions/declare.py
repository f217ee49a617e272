"""Declaring how many actions each of the crew takes, or a full dodge instead."""

from dataclasses import dataclass

from battlemap.rules.actions import Action, Offer, Purpose, Setting, Value, Worth, named, refuse
from battlemap.rules.d6 import dodge
from battlemap.rules.d6.budget import has_declared
from battlemap.rules.d6.craft import PILOT, Craft, D6Scene, D6State
from battlemap.rules.d6.intent import fewest_actions, sensible_actions, undeclared
from battlemap.rules.d6.pools import can_pilot, multiple_action_penalty, own_pool, piloting_pool
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps


def _choices(state: D6State, craft: Craft, place: int) -> list[str]:
    """As many actions as leave 1D in the best skill that the person would use."""
    skills = {weapon.skill for weapon in craft.weapons if weapon.operators[:1] == (place,)}
    skills |= {"operation"} if place == PILOT else set()
    most = max(own_pool(state, craft, place, skill).code.dice for skill in skills)
    return [str(count) for count in range(fewest_actions(state, craft, place), max(1, most) + 1)]


def _usual(state: D6State, craft: Craft, place: int) -> str:
    return str(min(sensible_actions(state, craft, place), int(_choices(state, craft, place)[-1])))


def _words(count: int) -> str:
    penalty = multiple_action_penalty(count)
    return f"{count} action{'s' * (count != 1)}" + (f" (−{penalty})" if penalty else "")


@dataclass(frozen=True)
class Declaration:
    state: D6State
    craft: Craft  # as it will be once declared
    places: tuple[int, ...]

    def preview(self) -> Preview:
        state, craft, rows = self.state, self.craft, []
        for place in self.places:
            person = craft.crew[place]
            rows.append(Row(person.name, _words(person.left), strong=True))
            if place == PILOT:
                rows.append(Row("Move or ram with", str(piloting_pool(state, craft).code)))
            rows += [
                Row(f"{weapon.name} skill", str(own_pool(state, craft, place, weapon.skill).code))
                for weapon in craft.weapons
                if weapon.operators[:1] == (place,) and person.left
            ]
        rows.append(Row("A move, a shot and a ram each take one", "", Tone.MUTED))
        return Preview(title=f"{craft.name} declares", rows=tuple(rows))

    def worth(self) -> Worth:
        return Worth()

    def play(self, scene: D6Scene) -> Steps[None]:
        craft = scene.put(self.craft)
        detail = ", ".join(f"{craft.crew[place].name} {_words(craft.crew[place].left)}" for place in self.places)
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} declares", detail=detail))
        yield from ()


def declared(craft: Craft, counts: dict[int, int]) -> Craft:
    """The craft with these counts, and none for anyone else who has yet to declare."""
    for place, person in enumerate(craft.crew):
        if person.declared is None:
            craft = craft.with_person(place, declared=counts.get(place, 0), left=counts.get(place, 0))
    return craft


def plan(state: D6State, craft: Craft, action: Action) -> Declaration:
    refuse("already declared" if has_declared(craft) else None)
    places = {craft.crew[place].name: place for place in undeclared(state, craft)}
    wanted = {named("crew member with something to do", name, places): count for name, count in action.options.items()}
    counts = {
        place: int(
            named("number of actions", wanted.get(name, _usual(state, craft, place)), _choices(state, craft, place))
        )
        for name, place in places.items()
    }
    return Declaration(state, declared(craft, counts), tuple(counts))


def offer(state: D6State, craft: Craft) -> Offer:
    names = {place: craft.crew[place].name for place in undeclared(state, craft)}
    return Offer(
        action=Action("declare", craft.id, options={name: _usual(state, craft, at) for at, name in names.items()}),
        label="Declare",
        purpose=Purpose.PROCEED,
        hint="how many actions does each of the crew take?",
        key="space",
        suggested=True,
        settings=tuple(
            Setting(name, name, tuple(Value(n, _words(int(n))) for n in _choices(state, craft, place)), stepper=True)
            for place, name in names.items()
        ),
    )


@dataclass(frozen=True)
class FullDodge:
    state: D6State
    way: dodge.Way

    def preview(self) -> Preview:
        pool = piloting_pool(self.state, self.way.craft)
        rows = (
            *pool.rows,
            Row("Added to every attack's difficulty", str(pool.code), strong=True),
            Row("The pilot does nothing else, not even move", "", Tone.MUTED),
        )
        return Preview(title="Full dodge", rows=rows)

    def worth(self) -> Worth:
        return Worth()

    def play(self, scene: D6Scene) -> Steps[None]:
        yield from dodge.roll_dodge(scene, self.way)


def _why_not_full_dodge(state: D6State, craft: Craft) -> str | None:
    if craft.pilot.declared is not None:
        return "must be only action"
    return dodge.why_not_dodge(state, craft) or (None if can_pilot(state, craft) else "pilot has no dice left")


def plan_full_dodge(state: D6State, craft: Craft, action: Action) -> FullDodge:
    refuse(_why_not_full_dodge(state, craft))
    return FullDodge(state, dodge.full_dodge(craft))


def offer_full_dodge(state: D6State, craft: Craft) -> Offer:
    return Offer(
        action=Action("full-dodge", craft.id),
        label="Full dodge",
        purpose=Purpose.SUPPORT,
        note="only action",
        hint="a full dodge is all that the pilot does this round.",
        key="d",
        refusal=_why_not_full_dodge(state, craft),
    )
