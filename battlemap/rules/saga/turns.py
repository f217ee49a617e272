"""Initiative, and the passing of turns and rounds."""

from itertools import groupby

from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.questions import Steps
from battlemap.rules.saga import figures, rolls, travel
from battlemap.rules.saga.actions import dogfight
from battlemap.rules.saga.actions.finish import wind_up
from battlemap.rules.saga.arena import arena_of
from battlemap.rules.saga.arena.sight import in_sight
from battlemap.rules.saga.attacks import grips, strike
from battlemap.rules.saga.craft import FULL_ROUND, HELPLESS, NO_CREW, Craft, Stage, Stance, acting
from battlemap.rules.saga.menu import has_more_to_do

_FRESH = Stance()


def proceed(scene: Stage) -> Steps[None]:
    if not scene.state.round and not scene.next_round():
        return
    checked = None
    while True:
        if scene.state.vehicles is not checked:
            settle(scene)
            if scene.is_over():
                return
            yield from _roll_initiative(scene)
            checked = scene.state.vehicles
        play = scene.state.play
        if play.open:
            craft = acting(scene.state)
            if not craft.out and has_more_to_do(scene.state, craft):
                return
            yield from wind_up(scene, craft.id)
        elif play.position + 1 < len(play.order):
            scene.set_play(play.but(position=play.position + 1))
            told = len(scene.entries)
            yield from _begin(scene, acting(scene.state))
            if len(scene.entries) == told:
                checked = scene.state.vehicles  # a turn that begins quietly changes nothing that is checked
        else:
            for hazard in list(scene.state.vehicles):
                if scene[hazard].design.category == "hazard" and not (
                    scene[hazard].out or travel.why_not_move(scene[hazard])
                ):
                    yield from travel.drift(scene, hazard)
            settle(scene)
            if not scene.next_round():
                return
            scene.set_play(play.but(position=-1))


def takes_turns(craft: Craft) -> bool:
    return not craft.out and not craft.inert


def _roll_initiative(scene: Stage) -> Steps[None]:
    """For all who have yet to. A latecomer goes after those already on its count."""
    play, scores = scene.state.play, {}
    for craft in [each for name, each in scene.state.vehicles.items() if name not in play.scores]:
        if takes_turns(craft):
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
    crew = tuple([person.but(left=FULL_ROUND, hurry=0, used_force=False) for person in craft.crew])
    return craft.but(crew=crew, now=_FRESH, last=craft.now)


def _begin(scene: Stage, craft: Craft) -> Steps[None]:
    if craft.out and craft.now != _FRESH:
        craft = scene.put(craft.but(now=_FRESH))
    if craft.out == NO_CREW and not craft.stopped and not travel.why_not_move(craft):
        yield from travel.drift(scene, craft.id)
        scene.change(craft.id, stopped=True)
    play = scene.state.play
    if craft.id in play.paused:
        scene.set_play(play.but(open=not craft.out, paused=tuple(each for each in play.paused if each != craft.id)))
        return
    if craft.out:
        return
    scene.put(refreshed(craft))
    man_the_controls(scene, scene[craft.id])
    scene.set_play(scene.state.play.but(open=True))
    for missile in [each for each in scene.state.vehicles.values() if each.chase]:
        chase = missile.chase
        if chase and chase.launcher == craft.id and not missile.out and not scene[chase.target].out:
            yield from strike.second_pass(scene, missile, chase)


def man_the_controls(scene: Stage, craft: Craft) -> None:
    """If the pilot is down, the copilot or else anyone takes over."""
    if craft.inert or craft.seat_of("pilot") is not None:
        return
    able = [seat for seat, person in enumerate(craft.crew) if not person.down]
    seat = min(able, key=lambda seat: "copilot" not in craft.crew[seat].posts)
    weapons = tuple(each.but(seat=seat) if each.pilots else each for each in craft.weapons)
    scene.put(craft.with_person(seat, posts=("pilot", *craft.crew[seat].posts)).but(weapons=weapons))
    scene.tell(Event(vehicle=craft.id, text=f"{craft.who(seat)} takes the controls"))


def settle(scene: Stage) -> None:
    """End whatever no longer holds: dogfights, grips, aims and locks."""
    vehicles = scene.state.vehicles.values()
    for name in [c.id for c in vehicles if c.dogfight or c.grips or c.aiming or c.chase or not c.design.speed]:
        craft, state = scene[name], scene.state
        if craft.chase and (missile := strike.trailing(state, craft)) != craft:
            scene.put(missile)
        stuck = craft.crew and not (craft.out or craft.structure or craft.design.speed)
        if stuck and all(each.empty or not each.ranges for each in craft.weapons):
            scene.change(name, out=HELPLESS)
            scene.tell(Event(vehicle=name, text=f"{craft.name} can neither move nor fire", tone=Tone.BAD))
        apart = [each for each in craft.dogfight if craft.out or not arena_of(state).adjacent(craft, scene[each])]
        dogfight.part(scene, name, apart)
        for grip in craft.grips:
            if why := grips.why_broken(state, craft, grip):
                grips.let_go(scene, name, grip, why)
        for seat, person in enumerate(craft.crew if craft.aiming else ()):
            if person.aim and (not scene[person.aim].on_map or not in_sight(state, craft, scene[person.aim])):
                scene.put(scene[name].with_person(seat, aim=None))
        if craft.aiming and not any(person.aim for person in scene[name].crew):
            scene.change(name, aiming=False)
