"""What a game master may set by hand."""

from collections.abc import Iterable, Iterator

from battlemap.rules.actions import Setting, Value, named, refuse
from battlemap.rules.display import signed
from battlemap.rules.saga import turns
from battlemap.rules.saga.actions.finish import close
from battlemap.rules.saga.craft import DISABLED, HELPLESS, NO_CREW, Craft, Person, Stage, State, acting
from battlemap.rules.saga.damage import SHIELD_STEP
from battlemap.rules.saga.setup import craft_from
from battlemap.rules.saga.spec import SagaPlacement
from battlemap.rules.saga.tables import CONDITION, LAST_STEP
from battlemap.rules.scene import Scene
from battlemap.rules.state import DESTROYED

Dial = tuple[Setting, str]
_STEPS = {"normal": 0} | {str(CONDITION[step]): step for step in range(1, LAST_STEP)}
_DOWN = "down"
_NOTCHES = 40  # at most, on the dial for hit points
_MOST_CREW = 6  # with a dial each; named people come first


def _dial(key: str, label: str, values: Iterable[object], now: object) -> Dial:
    def word(value: object) -> str:
        return signed(int(value)) if isinstance(value, str) and value.startswith("-") else str(value).capitalize()

    return Setting(key, label, tuple(Value(str(each), word(each)) for each in values), stepper=True), str(now)


def _amounts(most: int, step: int, now: int) -> list[int]:
    return sorted({*range(0, most, step), now, most})


def _step_name(step: int) -> str:
    return list(_STEPS)[min(step, LAST_STEP - 1)]


def _dials(craft: Craft) -> Iterator[Dial]:
    design = craft.design
    notch = 5 * -(-design.hit_points // (5 * _NOTCHES))
    yield _dial("hit-points", "Hit points", _amounts(design.hit_points, notch, craft.hp), craft.hp)
    condition = craft.out if craft.out in (DISABLED, DESTROYED) else _step_name(craft.step)
    yield _dial("condition", "Condition", (*_STEPS, DISABLED, DESTROYED), condition)
    if design.shield_rating:
        yield _dial("shields", "Shield rating", _amounts(design.shield_rating, SHIELD_STEP, craft.sr), craft.sr)
    if craft.inert:
        return
    pace = "stopped" if craft.stopped else "flat-footed" if craft.now.flat_footed else "moving"
    yield _dial("speed", "Speed", ("stopped", "moving", "flat-footed"), pace)
    for seat, person in sorted(enumerate(craft.crew), key=lambda each: not each[1].level)[:_MOST_CREW]:
        yield _dial(
            f"crew-{seat + 1}", person.name, (*_STEPS, _DOWN), _DOWN if person.down else _step_name(person.step)
        )


def _healed(person: Person, value: str) -> dict[str, object]:
    if value == _DOWN:
        return {"down": True}
    step = _STEPS[value]
    return {"down": False, "step": step, "hp": max(1, person.hp) if step else person.max_hp}


def _turned(craft: Craft, key: str, value: str) -> Craft:
    if key == "hit-points":
        if not int(value):
            return craft.but(hp=0, step=LAST_STEP)
        # As with a repair, hit points bring back a step too.
        return craft.but(hp=int(value), step=craft.step if craft.hp else LAST_STEP - 1)
    if key == "condition":
        if value in _STEPS:
            return craft.but(step=_STEPS[value], hp=max(1, craft.hp))
        return craft.but(step=LAST_STEP, hp=craft.hp * (value != DESTROYED), out=value if craft.on_map else craft.out)
    if key == "shields":
        return craft.but(sr=int(value))
    if key == "speed":
        return craft.but(stopped=value == "stopped").doing(flat_footed=value == "flat-footed")
    seat = int(key.removeprefix("crew-")) - 1
    return craft.with_person(seat, **_healed(craft.crew[seat], value))


def _fate(craft: Craft) -> str | None:
    if craft.out not in (None, DISABLED, DESTROYED, NO_CREW, HELPLESS):
        return craft.out
    if craft.step == LAST_STEP:
        return DESTROYED if craft.out == DESTROYED and not craft.hp else DISABLED
    return NO_CREW if not craft.inert and all(person.down for person in craft.crew) else None


class SagaReferee:
    def muster(self, state: State, side: str, placement: SagaPlacement) -> Craft:
        return craft_from(state.board, state.play.starship, side, placement, ())

    def dials(self, state: State, vehicle: str) -> tuple[Dial, ...]:
        return tuple(_dials(state.vehicles[vehicle]))

    def with_dial(self, state: State, vehicle: str, key: str, value: str) -> State:
        """Hit points take any number up to the most, not only the dial's notches."""
        craft = state.vehicles[vehicle]
        dials = {setting.key: setting for setting, _ in _dials(craft)}
        key = named("dial", key, dials)
        if not (key == "hit-points" and value.isdecimal() and int(value) <= craft.design.hit_points):
            value = named("value", value, (each.key for each in dials[key].values))
        craft = _turned(craft, key, value)
        return state.with_vehicle(craft.but(out=_fate(craft)))

    def with_turn(self, state: State, vehicle: str) -> State:
        """As with a readied action, its place in the order stays moved."""
        refuse(None if state.play.open else "no turn has begun")
        play, now = state.play, acting(state).id
        refuse(None if turns.takes_turns(state.vehicles[vehicle]) else f"{state.vehicles[vehicle].name} cannot act")
        if vehicle == now:
            return state
        order = [each for each in play.order if each != vehicle]
        index = order.index(now)
        order.insert(index, vehicle)
        scores, paused = {**play.scores, vehicle: play.scores[now]}, (*play.paused, now)
        moved = play.but(order=tuple(order), scores=scores, position=index - 1, open=False, paused=paused)
        return state.but(play=moved)

    def without_turn(self, state: State) -> State:
        refuse(None if state.play.open else "no turn has begun")
        scene = Scene(state)
        close(scene, acting(state).id)
        return scene.state

    def settle(self, scene: Stage) -> None:
        for craft in [each for each in scene.state.vehicles.values() if not each.out]:
            # A wreck that is put back on the map is still a wreck, and a pilot struck down is replaced at once.
            if fate := _fate(craft):
                scene.put(craft.but(out=fate))
            else:
                turns.man_the_controls(scene, craft)
        turns.settle(scene)
