"""The crew's rarer actions: reloading, taking over a post, and setting a doomed vehicle down."""

from dataclasses import dataclass, replace

from battlemap.rules.actions import Action, Offer, Purpose, Setting, Value, Worth, named, refusal_of, refuse
from battlemap.rules.d6.actions import fire
from battlemap.rules.d6.budget import spend, why_not_now, why_not_spare
from battlemap.rules.d6.craft import PILOT, Craft, Weapon
from battlemap.rules.d6.harm.injury import called
from battlemap.rules.d6.harm.out import retire
from battlemap.rules.d6.harm.strike import come_down, crash, landing_check
from battlemap.rules.d6.intent import reliefs, to_reload
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.display import Preview, Row, Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps

_RELOAD_WORTH, _PILOT_WORTH, _GUN_WORTH = 0.05, 0.5, 0.1  # in kills, as a bot counts them


@dataclass(frozen=True)
class Reload:
    craft: Craft
    weapon: Weapon

    def preview(self) -> Preview:
        spare = "no limit" if self.weapon.reloads is None else str(self.weapon.reloads)
        rows = Row("Shots", str(self.weapon.magazine)), Row("Reloads left", spare)
        return Preview(title=f"Reload {self.weapon.name}", rows=rows)

    def worth(self) -> Worth:
        return Worth(_RELOAD_WORTH)

    def play(self, scene: D6Scene) -> Steps[None]:
        craft, weapon = self.craft, self.weapon
        spend(scene, craft.id, weapon.operators[0])
        scene.put(
            scene[craft.id].with_weapon(weapon, ammo=weapon.magazine, reloads=weapon.reloads and weapon.reloads - 1)
        )
        scene.tell(Event(vehicle=craft.id, text=f"{craft.name} reloads", detail=weapon.name, caption="Reloading"))
        yield from ()


def plan_reload(state: D6State, craft: Craft, action: Action) -> Reload:
    weapon = fire.weapon_of(craft, action)
    refuse(why_not_spare(state, craft, weapon.operators[0]) if weapon in to_reload(craft) else "nothing to reload")
    return Reload(craft, weapon)


@dataclass(frozen=True)
class TakeOver:
    craft: Craft
    place: int
    seat: int

    @property
    def label(self) -> str:
        return f"{self.craft.crew[self.place].name} for {self.craft.crew[self.seat].name}"

    def preview(self) -> Preview:
        person, fallen = self.craft.crew[self.place], self.craft.crew[self.seat]
        rows = Row(fallen.name, str(fallen.wound), Tone.BAD), Row(person.name, f"becomes the {fallen.post}", Tone.GOOD)
        return Preview(title="Take over", rows=rows)

    def worth(self) -> Worth:
        return Worth(_PILOT_WORTH if self.seat == PILOT else _GUN_WORTH)

    def play(self, scene: D6Scene) -> Steps[None]:
        spend(scene, self.craft.id, self.place)
        crew = list(scene[self.craft.id].crew)
        person, fallen = crew[self.place], crew[self.seat]
        crew[self.seat], crew[self.place] = replace(person, post=fallen.post), replace(fallen, post=person.post)
        craft = scene.change(self.craft.id, crew=tuple(crew))
        scene.tell(Event(vehicle=craft.id, text=f"{called(craft, person)} takes over as {fallen.post}"))
        yield from ()


def _take_overs(state: D6State, craft: Craft) -> dict[str, TakeOver]:
    plans = (TakeOver(craft, place, seat) for place, seat in reliefs(craft) if not why_not_now(state, craft, place))
    return {plan.label: plan for plan in plans}


def plan_take_over(state: D6State, craft: Craft, action: Action) -> TakeOver:
    plans = _take_overs(state, craft)
    refuse(None if plans else "nobody is ready to take an empty post")
    return plans[named("relief", action.options.get("who", next(iter(plans))), plans)]


@dataclass(frozen=True)
class SetDown:
    state: D6State
    craft: Craft

    def preview(self) -> Preview:
        check = landing_check(self.state, self.craft)
        rows = (crash(self.state, self.craft).row("A failure"), Row("It leaves the fight either way", "", Tone.WARNING))
        return Preview(title=_set_down_label(self.craft), chance=check.chance, rows=check.rows + rows)

    def worth(self) -> Worth:
        """It is lost anyway; what it gives up is the rounds that it has left."""
        doom = self.craft.doom
        return Worth(risk=0.1 * (1 + (doom.round - self.state.round if doom else 0)))

    def play(self, scene: D6Scene) -> Steps[None]:
        spend(scene, self.craft.id, PILOT)
        yield from come_down(scene, scene[self.craft.id])
        if not scene[self.craft.id].out:
            retire(scene, scene.change(self.craft.id, doom=None), "abandoned", "Its crew get clear in time")


def _set_down_label(craft: Craft) -> str:
    return "Shut down" if craft.design.in_space else "Set down"


def plan_set_down(state: D6State, craft: Craft, action: Action) -> SetDown:
    refuse("finish the move first" if craft.under_way else None)
    refuse(
        why_not_now(state, craft, PILOT) if craft.doom and not craft.structure else "it is not about to be destroyed"
    )
    return SetDown(state, craft)


def offers(state: D6State, craft: Craft) -> list[Offer]:
    offered = [
        Offer(
            action=Action("reload", craft.id, weapon=weapon.name),
            label=f"Reload {weapon.name.lower()}",
            purpose=Purpose.SUPPORT,
            note="one action",
            hint="reload the empty weapon.",
            refusal=(refusal := why_not_spare(state, craft, weapon.operators[0])),
            suggested=not refusal,
        )
        for weapon in to_reload(craft)
    ]
    if plans := _take_overs(state, craft):
        who = Setting("who", "Who", tuple(Value(label, label) for label in plans), stepper=True)
        offered.append(
            Offer(
                action=Action("take-over", craft.id, options={"who": who.values[0].key}),
                label="Take over",
                purpose=Purpose.SUPPORT,
                note="an empty post",
                hint="move someone to the empty post.",
                suggested=True,
                settings=(who,) if who.values[1:] else (),
            )
        )
    if craft.doom and not craft.structure:
        action = Action("set-down", craft.id)
        offered.append(
            Offer(
                action=action,
                label=_set_down_label(craft),
                purpose=Purpose.SUPPORT,
                note="save the crew",
                hint=f"stop before it {craft.doom.verb}, and abandon it.",
                refusal=refusal_of(lambda: plan_set_down(state, craft, action)),
            )
        )
    return offered
