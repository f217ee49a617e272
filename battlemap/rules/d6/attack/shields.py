"""Shields: how their dice are shared among the arcs, and the roll to move them."""

from collections.abc import Callable
from dataclasses import dataclass

from propcache.api import cached_property

from battlemap.board.arcs import Arc, spans
from battlemap.dice import DieCode
from battlemap.rules.actions import Action
from battlemap.rules.check import Check
from battlemap.rules.d6.budget import is_fully_taken
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.intent import shield_operator, with_extra_action
from battlemap.rules.d6.play import D6Scene, D6State, is_frozen
from battlemap.rules.d6.pools import Hurdle, can_use, check_of, own_pool, with_skeleton_crew
from battlemap.rules.d6.rolls import Roller, attempt
from battlemap.rules.d6.tables import Difficulty
from battlemap.rules.display import Fan, Preview, Ring, Row, Tone, percent
from battlemap.rules.events import Declared, Event
from battlemap.rules.questions import Choice, Option, Steps
from battlemap.rules.words import counted

_LEVELS = Difficulty.EASY, Difficulty.MODERATE, Difficulty.DIFFICULT, Difficulty.VERY_DIFFICULT


def dealt(arcs: tuple[Arc, ...], pips: int) -> tuple[Arc, ...]:
    return (arcs * pips)[:pips]


def shields_on(craft: Craft, side: Arc) -> DieCode:
    """The pips are dealt round its arcs like cards."""
    return DieCode.of_pips(dealt(craft.shield_arcs, craft.shields.in_pips).count(side))


def shield_words(craft: Craft) -> str:
    shares = {arc: shields_on(craft, arc) for arc in craft.shield_arcs}
    return ", ".join(f"{code} {arc}" for arc, code in shares.items() if code) or "none"


@dataclass(frozen=True)
class Angling:
    state: D6State
    craft: Craft  # once it has paid for the action
    place: int
    arcs: tuple[Arc, ...]

    @property
    def angled(self) -> Craft:
        return self.craft.but(shield_arcs=self.arcs)

    @cached_property
    def check(self) -> Check:
        count = len(set(self.arcs))
        hurdle = Hurdle.of(self.state, counted(count, "arc"), _LEVELS[count - 1])
        pool = own_pool(self.state, self.craft, self.place, "shields")
        return check_of(self.state, self.craft, pool, with_skeleton_crew(hurdle, self.craft))

    def preview(self) -> Preview:
        rows = (
            *self.check.rows,
            Row("Now", shield_words(self.craft)),
            Row("Then", shield_words(self.angled), Tone.GOOD),
        )
        ring = Ring(0, self.craft.design.move / 4 or 4 * self.craft.hull.radius, tone=Tone.INFO)
        fan = Fan(self.craft.at, spans(self.craft.pose.heading, self.arcs), (ring,))
        return Preview(title="Angle shields", chance=self.check.chance, rows=rows, marks=(fan,))

    def roll(self, scene: D6Scene, worth: float) -> Steps[None]:
        craft = scene.change(self.craft.id, shields_angled_in=scene.state.round)
        tried = yield from attempt(scene, Roller(craft.id, self.place, "shields"), "shields", self.check, worth)
        if tried.succeeded:
            text = f"{craft.name} angles its shields: {shield_words(scene.change(craft.id, shield_arcs=self.arcs))}"
        else:
            text = f"{craft.name} fails to angle its shields"
        scene.tell(Event(vehicle=craft.id, text=text, detail=tried.story, caption="Shields" * tried.succeeded))


_ASKS = 0.01  # the share of a kill that angling must be likely to save before the question is put
_PILOT_COSTS = 0.03  # what one more action is taken to cost a pilot who has others to come


def angle_in_reaction(
    scene: D6Scene, target: Craft, side: Arc, threat: str, gain: Callable[[Craft], float]
) -> Steps[None]:
    """Once a round, a ship under fire may swing its shields to that side. `gain` is the harm that it may expect."""
    state, place = scene.state, shield_operator(target)
    if place is None or target.shields_angled_in == state.round or set(target.shield_arcs) == {side}:
        return
    if is_frozen(state, target) or (place == PILOT and is_fully_taken(target)):
        return
    angling = Angling(state, with_extra_action(state, target, place), place, (side,))
    saved = gain(target) - gain(angling.angled) if can_use(state, angling.craft, place, "shields") else 0.0
    if saved * angling.check.chance < _ASKS:
        return
    note = f"{angling.check.dice} · {percent(angling.check.chance)}"
    options = (
        Option("angle", f"Shields {side}", note, angling.preview(), "always"),
        Option("leave", "Leave them", shield_words(target), habit="never"),
    )
    is_wise = saved * angling.check.chance > _PILOT_COSTS * bool(angling.craft.crew[place].left)
    prompt = f"{threat}, on its {side} arc. Angle the shields?"
    if (yield Choice("shields", target.side, target.id, prompt, options, "angle" if is_wise else "leave")) == "angle":
        scene.put(angling.craft)
        scene.tell(Declared(vehicle=target.id, action=Action("angle-shields", target.id, options={"arcs": side.value})))
        yield from angling.roll(scene, saved)
