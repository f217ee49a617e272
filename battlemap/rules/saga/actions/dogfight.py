"""Starting a dogfight, attacking in one, and getting out of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from battlemap.rules.actions import Action, Need, Offer, Purpose, Worth, refuse
from battlemap.rules.display import Line, Preview, Row, Tone, percent
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import damage, figures, rolls, rulings, travel
from battlemap.rules.saga.actions.common import group_of, offer, option, weapon_setting
from battlemap.rules.saga.actions.run import pilots_weapons
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.attacks import strike
from battlemap.rules.saga.attacks.attack import Attack, Manner
from battlemap.rules.saga.attacks.targeting import attack, must_see, target_of, why_not_use
from battlemap.rules.saga.budget import paid, why_not_pay
from battlemap.rules.saga.craft import MOVE, STANDARD, Budget, Craft, Stage, State
from battlemap.rules.saga.figures import total
from battlemap.rules.saga.spec import MAX_SPACE

START, ATTACK, DISENGAGE = "start", "attack", "disengage"
_SHOT = Budget(standard=1, swift=1)
_OUTFLOWN = Row("On a loss", "gunners take −5", Tone.WARNING)


@dataclass(frozen=True)
class Start:
    craft: Craft
    rival: Craft

    def preview(self) -> Preview:
        effect = Row("On a win", "both are locked in; no shot yet")
        shown = rolls.shown(f"Dogfight → {self.rival.name}", travel.outfly(self.craft, self.rival, True), effect)
        return replace(shown, marks=(Line(self.craft.at, self.rival.at),))

    def worth(self) -> Worth:
        return Worth(travel.outfly(self.craft, self.rival, True).chance * travel.dogfight_edge(self.craft, self.rival))

    def play(self, scene: Stage) -> Steps[None]:
        scene.put(self.craft)
        yield from travel.engage(scene, self.craft.id, self.rival.id)


@dataclass(frozen=True)
class Shoot:
    craft: Craft
    shot: Attack

    @property
    def _contest(self) -> rolls.Contest:
        return travel.outfly(self.craft, self.shot.target.craft)

    def preview(self) -> Preview:
        shown, won = self.shot.preview("Dogfight"), self._contest.chance
        outcome = damage.blend([(won, self.shot.forecast(self.shot.target)), (1 - won, damage.MISSED)])
        ruled = figures.rows(rulings.modifier(self.craft))
        rows = (
            *ruled,
            self._contest.row("First, outfly it"),
            *shown.rows,
            Row("The shot alone", percent(self.shot.chance)),
        )
        return replace(shown, chance=won * self.shot.chance, rows=rows, spreads=(outcome.spread(),))

    def worth(self) -> Worth:
        return Worth(max(0.001, self._contest.chance * self.shot.gain))

    def play(self, scene: Stage) -> Steps[None]:
        craft, rival = scene.put(self.craft), self.shot.target.craft
        won, result = yield from self._contest.play(scene)
        if not won:
            scene.put(_outflown(scene[craft.id]))
        text = f"{craft.name} {'gets on the tail of' if won else 'cannot get a shot at'} {rival.name}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="No shot" * (not won)))
        if won:
            yield from strike.fire(scene, self.shot)


@dataclass(frozen=True)
class Disengage:
    craft: Craft
    rival: Craft  # the best pilot of those it is engaged with

    def preview(self) -> Preview:
        effect = Row("On a win", "a free move", Tone.GOOD)
        return rolls.shown("Disengage", travel.outfly(self.craft, self.rival), effect, _OUTFLOWN)

    def worth(self) -> Worth:
        chance = travel.outfly(self.craft, self.rival).chance
        return Worth(-chance * travel.dogfight_edge(self.craft, self.rival))

    def play(self, scene: Stage) -> Steps[None]:
        craft = scene.put(self.craft)
        won, result = yield from travel.outfly(craft, self.rival).play(scene)
        if won:
            part(scene, craft.id, craft.dogfight)
            scene.put(scene[craft.id].doing(free_move=figures.speed(craft), slipped=craft.dogfight))
        else:
            scene.put(_outflown(scene[craft.id]))
        text = f"{craft.name} {'breaks away from' if won else 'cannot shake off'} {self.rival.name}"
        scene.tell(Event(vehicle=craft.id, text=text, detail=result.story, caption="Breaks away" * won))


def _outflown(craft: Craft) -> Craft:
    return craft if craft.now.outflown else craft.doing(outflown=True, early=craft.early)


def part(scene: Stage, vehicle: str, rivals: Iterable[str]) -> None:
    for rival in rivals:
        for one, other in (vehicle, rival), (rival, vehicle):
            scene.change(one, dogfight=tuple(each for each in scene[one].dogfight if each != other))


def _why_not_start(state: State, craft: Craft) -> str | None:
    unfit = "starship scale only" if not state.play.starship else None if craft.fighter else "fighters only"
    return craft.barred(unfit) or travel.why_not_move(craft) or why_not_pay(craft, craft.helm, STANDARD)


def plan(state: State, craft: Craft, action: Action) -> Start | Shoot | Disengage:
    step = option(action, "step", (ATTACK, DISENGAGE, START) if craft.dogfight else (START, ATTACK, DISENGAGE))
    craft = craft.doing(dogfought=True)
    if step == START:
        refuse(_why_not_start(state, craft))
        craft, rival = paid(craft, craft.helm, STANDARD), target_of(state, craft, action.target)
        refuse("already engaged" if rival.id in craft.dogfight else None)
        refuse(rival.out and f"already {rival.out}")
        refuse(None if rival.fighter and arena_of(state).adjacent(craft, rival) else "no fighter adjacent")
        must_see(state, craft, rival)
        return Start(craft, rival)
    refuse(None if craft.dogfight else "not in a dogfight")
    if step == DISENGAGE:
        best = max((state.vehicles[each] for each in craft.dogfight), key=lambda each: total(figures.piloting(each)))
        return Disengage(paid(craft, craft.helm, MOVE), best)
    weapon = group_of(action, pilots_weapons(craft), "no pilot's weapon")[0]
    craft = paid(craft, craft.helm, _SHOT)
    rival = target_of(state, craft, action.target or craft.dogfight[0])
    refuse(None if rival.id in craft.dogfight else "outside the dogfight")
    return Shoot(craft, attack(state, craft.unruled, weapon, rival, Manner(in_dogfight=True)))


def offers(state: State, craft: Craft) -> list[Offer]:
    def action(step: str) -> Action:
        return Action("dogfight", craft.id, options={"step": step})

    looks: dict[str, Any] = {"purpose": Purpose.ATTACK, "need": Need.TARGET, "key": "d"}
    if not craft.dogfight:
        hint, refusal = "pick an adjacent fighter to pin down.", _why_not_start(state, craft)
        return [
            offer(
                state,
                craft,
                plan,
                action(START),
                label="Dogfight",
                note="standard",
                hint=hint,
                refusal=refusal,
                lacking="no fighter adjacent",
                within=2 if state.board.grid else MAX_SPACE,
                **looks,
            )
        ]
    usable = [weapon for weapon in pilots_weapons(craft) if not why_not_use(craft, weapon)]
    return [
        offer(
            state,
            craft,
            plan,
            replace(action(ATTACK), weapon=usable[0].name if usable else None),
            label="Dogfight shot",
            note="standard + swift",
            hint="outfly the enemy to get a shot.",
            settings=weapon_setting(usable),
            refusal=why_not_pay(craft.doing(dogfought=True), craft.helm, _SHOT)
            or (None if usable else "no pilot's weapon"),
            **looks,
        ),
        offer(
            state,
            craft,
            plan,
            action(DISENGAGE),
            label="Disengage",
            purpose=Purpose.SUPPORT,
            note="move",
            hint="outfly the enemy to get away.",
            key="e",
        ),
    ]
