"""Declaring how many actions each of the crew takes, or a full dodge instead."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, Offer, Purpose, Setting, Value, Worth, named, refuse
from battlemap.rules.d6.attack.aim import aims_with, harm_spared
from battlemap.rules.d6.attack.dodge import Way, full_dodge, roll_dodge, why_not_dodge
from battlemap.rules.d6.attack.sighting import firing_path
from battlemap.rules.d6.budget import actions_owed, has_declared, immobility, is_done, most_shots, why_out_of_use
from battlemap.rules.d6.craft import PILOT, Craft, Effect
from battlemap.rules.d6.intent import reliefs, sensible_actions, undeclared, weapons_of
from battlemap.rules.d6.play import D6Scene, D6State, is_waived
from battlemap.rules.d6.pools import can_pilot, multiple_action_penalty, own_pool, piloting_pool
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.words import counted

_MOST_SHOTS = 3  # that a gunner is advised to take
_WORTH_ANOTHER = 1.1  # how much more harm one more shot must promise


def _choices(state: D6State, craft: Craft, place: int) -> range:
    """As many actions as leave 1D in the best skill that the person would use."""
    skills = {weapon.skill for weapon in weapons_of(craft, place)} | {"operation" if place == PILOT else "shields"}
    skills |= {"operation", "gunnery"} if reliefs(craft) else set()
    most = max(own_pool(state, craft, place, skill).code.dice for skill in skills)
    return range(actions_owed(state, craft) if place == PILOT else 0, max(1, most) + 1)


def _best_volley(state: D6State, craft: Craft, place: int) -> int:
    """For a gunner who has a target now: the number of shots that promises the most harm."""
    weapons = [
        w for w in weapons_of(craft, place) if w.effect is not Effect.HARPOON and not why_out_of_use(state, craft, w)
    ]
    aims = [aim for weapon in weapons for aim in aims_with(state, craft, weapon, firing_path(craft))[:1]]
    if not aims:
        return 1
    aim = max(aims, key=lambda each: each.gain)
    shots, best = 1, aim.likely_gain
    for count in range(2, most_shots(aim.weapon, _MOST_SHOTS) + 1):
        harm = 1 - (1 - replace(aim, craft=craft.with_person(place, declared=count, aiming=None)).likely_gain) ** count
        if harm <= best * _WORTH_ANOTHER:
            break
        shots, best = count, harm
    return shots


def _usual(state: D6State, craft: Craft, place: int) -> int:
    """A pilot who flies keeps to one shot, because each more also costs 1D of piloting and of any dodge."""
    count = sensible_actions(state, craft, place)
    if count == 1 and (place != PILOT or immobility(state, craft)):
        count = _best_volley(state, craft, place)
    return min(count, _choices(state, craft, place)[-1])


def usual_counts(state: D6State, craft: Craft) -> dict[int, int]:
    return {place: _usual(state, craft, place) for place in undeclared(state, craft)}


def _words(count: int) -> str:
    penalty = multiple_action_penalty(count)
    return counted(count, "action") + (f" (−{penalty})" if penalty else "")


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
                for weapon in weapons_of(craft, place)
                if person.left
            ]
        rows.append(Row("A move, a shot and a ram each take one", "", Tone.MUTED))
        return Preview(title=f"{craft.name} declares", rows=tuple(rows))

    def worth(self) -> Worth:
        return Worth()

    def play(self, scene: D6Scene) -> Steps[None]:
        craft = scene.put(self.craft)
        detail = ", ".join(f"{p.name}: {_words(p.left)}" for p in map(craft.crew.__getitem__, self.places) if p.left)
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} declares", detail=detail or "No actions"))
        yield from ()


def declared(craft: Craft, counts: dict[int, int]) -> Craft:
    """The craft with these counts, and none for anyone else who has yet to declare."""
    crew = (
        person if person.declared is not None else person.but(declared=counts.get(at, 0), left=counts.get(at, 0))
        for at, person in enumerate(craft.crew)
    )
    return craft.but(crew=tuple(crew))


def plan(state: D6State, craft: Craft, action: Action) -> Declaration:
    refuse("already declared" if has_declared(craft) else None)
    places = {craft.crew[place].name: place for place in undeclared(state, craft)}
    wanted = {named("crew member with something to do", name, places): count for name, count in action.options.items()}
    counts = {
        place: int(named("number of actions", wanted[name], map(str, _choices(state, craft, place))))
        if name in wanted
        else _usual(state, craft, place)
        for name, place in places.items()
    }
    return Declaration(state, declared(craft, counts), tuple(counts))


def offer(state: D6State, craft: Craft) -> Offer:
    counts = usual_counts(state, craft)
    return Offer(
        action=Action("declare", craft.id, options={craft.crew[at].name: str(count) for at, count in counts.items()}),
        label="Declare",
        purpose=Purpose.PROCEED,
        hint="how many actions does each of the crew take?",
        key="space",
        suggested=True,
        settings=tuple(
            Setting(name, name, tuple(Value(str(n), _words(n)) for n in _choices(state, craft, at)), stepper=True)
            for at in counts
            for name in [craft.crew[at].name]
        ),
    )


@dataclass(frozen=True)
class FullDodge:
    state: D6State
    way: Way

    def preview(self) -> Preview:
        pool = piloting_pool(self.state, self.way.craft)
        rows = (
            *pool.rows,
            Row("Added to every attack's difficulty", str(pool.code), strong=True),
            Row("The pilot does nothing else, not even move", "", Tone.MUTED),
        )
        return Preview(title="Full dodge", rows=rows)

    def worth(self) -> Worth:
        """What it saves over a plain dodge, if each enemy yet to finish fires once; and the turn that it costs."""
        state, craft = self.state, self.state.vehicles[self.way.craft.id]
        dodging = self.way.craft.but(dodge=self.way.unrolled(state))
        waiting = (enemy for enemy in state.enemies_of(craft) if not is_done(enemy))
        return Worth(harm_spared(state, waiting, craft, dodging), self.way.cost)

    def play(self, scene: D6Scene) -> Steps[None]:
        yield from roll_dodge(scene, self.way)


def _why_not_full_dodge(state: D6State, craft: Craft) -> str | None:
    if is_waived(state) and craft.pilot.is_able and not craft.under_way:
        return None
    if craft.pilot.declared is not None:
        return "must be only action"
    return why_not_dodge(state, craft) or (None if can_pilot(state, craft) else "pilot has no dice left")


def plan_full_dodge(state: D6State, craft: Craft, action: Action) -> FullDodge:
    refuse(_why_not_full_dodge(state, craft))
    return FullDodge(state, full_dodge(craft))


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
