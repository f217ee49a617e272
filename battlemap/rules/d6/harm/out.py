"""Leaving the fight."""

from battlemap.rules.d6.craft import Craft
from battlemap.rules.d6.play import D6Scene
from battlemap.rules.d6.tables import Speed
from battlemap.rules.display import Tone
from battlemap.rules.events import Event
from battlemap.rules.words import spoken

WITHOUT_CREW = "without crew"


def knock_out(scene: D6Scene, vehicle: str, why: str) -> None:
    """Unless it leaves the map, it comes down and stays as a wreck."""
    craft = scene[vehicle]
    altitude = craft.altitude and min(craft.altitude, scene.state.board.floor_at(craft.at))
    scene.change(
        vehicle, out=why, speed=Speed.STOPPED, altitude=altitude, under_way=None, cable=None, held=None, track=None
    )
    cut_loose(scene)


def cut_loose(scene: D6Scene) -> None:
    """Drop each cable and tractor beam whose other end is out of the fight."""
    fighting = {craft.id: craft for craft in scene.state.fighting()}
    for craft in fighting.values():
        if craft.cable and craft.cable.walker not in fighting:
            scene.change(craft.id, cable=None)
        if craft.held and craft.held.captor not in fighting:
            scene.change(craft.id, held=None)


def retire(scene: D6Scene, craft: Craft, why: str, detail: str) -> None:
    knock_out(scene, craft.id, why)
    text = f"{craft.name} is {why}"
    scene.tell(Event(vehicle=craft.id, text=text, detail=detail, caption=spoken(why), tone=Tone.BAD))


def retire_if_helpless(scene: D6Scene, vehicle: str) -> None:
    craft = scene[vehicle]
    if craft.out or craft.structure:
        return
    if not any(person.is_able for person in craft.crew):
        retire(scene, craft, WITHOUT_CREW, "Nobody aboard can act")
    elif craft.top_speed is Speed.STOPPED and not craft.is_armed and (craft.design.move or craft.weapons):
        retire(scene, craft, "disabled", "It can neither move nor fire")
