"""Angling the shields as a declared action."""

from dataclasses import dataclass
from itertools import combinations

from battlemap.board.arcs import QUARTERS, Arc, arc_of
from battlemap.dice import DieCode
from battlemap.rules.actions import Action, Offer, Purpose, Setting, Value, Worth, named, refuse
from battlemap.rules.d6.attack.aim import harm_spared
from battlemap.rules.d6.attack.shields import Angling, dealt, shield_words, shields_on
from battlemap.rules.d6.budget import spend, why_not_spare
from battlemap.rules.d6.craft import PILOT, Craft
from battlemap.rules.d6.intent import shield_operator
from battlemap.rules.d6.play import D6Scene, D6State
from battlemap.rules.d6.pools import can_use
from battlemap.rules.display import Preview
from battlemap.rules.questions import Steps
from battlemap.rules.words import spoken

NAME = "angle-shields"
_EVENLY = "evenly"
_CHOICES = {"-".join(arcs): arcs for count in range(1, 5) for arcs in combinations(QUARTERS, count)}


@dataclass(frozen=True)
class AngleShields:
    angling: Angling

    def preview(self) -> Preview:
        return self.angling.preview()

    def worth(self) -> Worth:
        state, craft, angled = self.angling.state, self.angling.craft, self.angling.angled
        changed = [side for side in QUARTERS if shields_on(craft, side) != shields_on(angled, side)]
        facing = (enemy for enemy in state.enemies_of(craft) if arc_of(craft.pose, enemy.at) in changed)
        return Worth(harm_spared(state, facing, craft, angled) * self.angling.check.chance)

    def play(self, scene: D6Scene) -> Steps[None]:
        spend(scene, self.angling.craft.id, self.angling.place)
        yield from self.angling.roll(scene, self.worth().gain)


def why_not_angle(state: D6State, craft: Craft) -> str | None:
    place = shield_operator(craft)
    if place is None:
        return "no shields"
    if craft.under_way:
        return "finish the move first"
    return why_not_spare(state, craft, place) or (None if can_use(state, craft, place, "shields") else "no dice left")


def _plan(state: D6State, craft: Craft, arcs: tuple[Arc, ...]) -> AngleShields:
    return AngleShields(Angling(state, craft, shield_operator(craft) or PILOT, arcs))


def _shares(craft: Craft) -> dict[str, tuple[Arc, ...]]:
    """Ways to set some of the pips aside for one arc."""
    return {f"{arc}-{pips}": (arc,) * pips for arc in QUARTERS for pips in range(1, craft.shields.in_pips)}


def _best(state: D6State, craft: Craft) -> str:
    """Of the ways to cover only sides that enemies are on."""
    threatened = {arc_of(craft.pose, enemy.at) for enemy in state.enemies_of(craft)}
    useful = [key for key, arcs in _CHOICES.items() if threatened.issuperset(arcs)]
    return max(useful or _CHOICES, key=lambda key: _plan(state, craft, _CHOICES[key]).worth().gain)


def plan(state: D6State, craft: Craft, action: Action) -> AngleShields:
    refuse(why_not_angle(state, craft))
    arcs = _CHOICES[named("set of arcs", action.options.get("arcs") or _best(state, craft), _CHOICES)]
    shares = {_EVENLY: (), **_shares(craft)}
    if aside := shares[named("share", action.options.get("share", _EVENLY), shares)]:
        others = tuple(arc for arc in arcs if arc not in aside) or arcs
        arcs = aside + dealt(others, craft.shields.in_pips - len(aside))
    return _plan(state, craft, arcs)


def offers(state: D6State, craft: Craft) -> list[Offer]:
    if not craft.design.shields:
        return []
    refusal = why_not_angle(state, craft)
    values = (Value(key, spoken(", ".join(arcs)) if len(arcs) < 4 else "All round") for key, arcs in _CHOICES.items())
    shares = (Value(key, f"{DieCode.of_pips(len(pips))} {pips[0]}") for key, pips in _shares(craft).items())
    settings = (
        Setting("arcs", "Cover", tuple(values), stepper=True),
        Setting("share", "Share", (Value(_EVENLY, "Evenly"), *shares), stepper=True),
    )
    return [
        Offer(
            action=Action(NAME, craft.id, options={} if refusal else {"arcs": _best(state, craft), "share": _EVENLY}),
            label="Shields",
            purpose=Purpose.SUPPORT,
            note=shield_words(craft),
            hint="pick the arcs to cover; more arcs are harder.",
            key="u",
            refusal=refusal,
            suggested=not refusal and craft.moved,
            settings=() if refusal else settings,
        )
    ]
