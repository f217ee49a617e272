"""Initiative, and the passing of turns and rounds."""

from dataclasses import replace
from itertools import groupby

from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, grips, rolls, strike, travel
from battlemap.rules.saga.actions import dogfight
from battlemap.rules.saga.actions.finish import wind_up
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.craft import FULL_ROUND, HELPLESS, NO_CREW, Craft, Stage, Stance, acting
from battlemap.rules.saga.menu import has_more_to_do
from battlemap.rules.saga.sight import view


def proceed(scene: Stage) -> Steps[None]:
    if not scene.state.round and not scene.next_round():
        return
    while True:
        _settle(scene)
        if scene.is_over():
            return
        yield from _roll_initiative(scene)
        play = scene.state.play
        if play.open:
            craft = acting(scene.state)
            if not craft.out and has_more_to_do(scene.state, craft):
                return
            yield from wind_up(scene, craft.id)
        elif play.position + 1 < len(play.order):
            scene.set_play(play.but(position=play.position + 1))
            yield from _begin(scene, acting(scene.state))
        else:
            for hazard in list(scene.state.vehicles):
                if scene[hazard].design.category == "hazard" and not (
                    scene[hazard].out or travel.why_not_move(scene[hazard])
                ):
                    yield from travel.drift(scene, hazard)
            _settle(scene)
            if not scene.next_round():
                return
            scene.set_play(play.but(position=-1))


def _roll_initiative(scene: Stage) -> Steps[None]:
    """For all who have yet to. A latecomer goes after those already on its count."""
    play, scores = scene.state.play, {}
    for craft in scene.state.fighting():
        if craft.id not in play.scores and (craft.weapons or not craft.structure):
            parts = figures.initiative(craft)
            result = yield from rolls.roll(scene, craft, "initiative", parts)
            scores[craft.id] = result.total, figures.total(parts)
            text = f"{craft.name} has initiative {result.total}"
            scene.tell(Event(vehicle=craft.id, text=text, detail=result.story))
    if not scores:
        return
    order, position, everyone = list(play.order), play.position, {**play.scores, **scores}
    for name in (yield from _ranked(scene, scores)):
        index = next((i for i, other in enumerate(order) if everyone[other] < scores[name]), len(order))
        order.insert(index, name)
        position += index <= position
    scene.set_play(play.but(order=tuple(order), scores=everyone, position=position))


def _ranked(scene: Stage, scores: dict[str, tuple[int, int]]) -> Steps[list[str]]:
    """Highest first, with a roll-off among any that are still level."""
    order: list[str] = []
    for _, level in groupby(sorted(scores, key=scores.__getitem__, reverse=True), scores.__getitem__):
        tied = list(level)
        if len(tied) > 1:
            again = {}
            for name in tied:
                again[name] = (yield from rolls.roll(scene, scene[name], "initiative roll-off", ())).total, 0
            tied = yield from _ranked(scene, again)
        order += tied
    return order


def refreshed(craft: Craft) -> Craft:
    """The vehicle as its turn begins."""
    crew = tuple(person.but(left=FULL_ROUND, hurry=0, used_force=False) for person in craft.crew)
    return craft.but(crew=crew, now=Stance(), last=craft.now)


def _begin(scene: Stage, craft: Craft) -> Steps[None]:
    if craft.out == NO_CREW and not craft.stopped and not travel.why_not_move(craft):
        yield from travel.drift(scene, craft.id)
        scene.change(craft.id, stopped=True)
    if craft.out:
        return
    scene.put(refreshed(craft))
    if craft.seat_of("pilot") is None:
        _take_the_controls(scene, scene[craft.id])
    scene.set_play(scene.state.play.but(open=True))
    for missile in list(scene.state.vehicles.values()):
        if (
            missile.chase
            and missile.chase.launcher == craft.id
            and not missile.out
            and not scene[missile.chase.target].out
        ):
            yield from strike.second_pass(scene, missile, missile.chase)


def _take_the_controls(scene: Stage, craft: Craft) -> None:
    able = [seat for seat, person in enumerate(craft.crew) if not person.down]
    seat = min(able, key=lambda seat: "copilot" not in craft.crew[seat].posts)
    weapons = tuple(replace(each, seat=seat) if each.pilots else each for each in craft.weapons)
    scene.put(replace(craft.with_person(seat, posts=("pilot", *craft.crew[seat].posts)), weapons=weapons))
    scene.tell(Event(vehicle=craft.id, text=f"{craft.name}: {craft.crew[seat].name} takes the controls"))


def _settle(scene: Stage) -> None:
    """End whatever no longer holds: dogfights, grips, aims and locks."""
    for name in list(scene.state.vehicles):
        craft, state = scene[name], scene.state
        if craft.chase:
            scene.put(strike.trailing(state, craft))
        stuck = craft.crew and not (craft.out or craft.structure or craft.design.speed)
        if stuck and all(each.empty for each in craft.weapons):
            scene.change(name, out=HELPLESS)
            scene.tell(Event(vehicle=name, text=f"{craft.name} can neither move nor fire", tone=Tone.BAD))
        apart = (not arena_of(state).adjacent(craft, state.vehicles[rival]) for rival in craft.dogfight)
        if craft.dogfight and (craft.out or all(apart)):
            dogfight.part(scene, name)
        for grip in craft.grips:
            if why := grips.why_broken(state, craft, grip):
                grips.let_go(scene, name, grip, why)
        for seat, person in enumerate(craft.crew):
            if person.aim and view(state, craft, state.vehicles[person.aim]) is None:
                scene.put(scene[name].with_person(seat, aim=None))
