"""From a scenario file to the state before the first round."""

from collections import Counter
from collections.abc import Sequence

from battlemap.board.board import Board
from battlemap.board.geometry import Pose
from battlemap.board.hull import Hull
from battlemap.dice import DieCode, Wild
from battlemap.rules.d6.craft import Craft, D6State, Design, HouseRules, Person, Play, TowCable, WeakPoint, Weapon
from battlemap.rules.d6.pools import attribute_of
from battlemap.rules.d6.spec import (
    CraftSpec,
    D6Placement,
    D6Scenario,
    HouseRulesSpec,
    PersonSpec,
    TypicalCrewSpec,
    WeaponSpec,
)
from battlemap.rules.d6.tables import DIFFICULTY_NUMBERS, Difficulty, Scale, Speed
from battlemap.rules.d6.travel import snapped
from battlemap.rules.fields import Place
from battlemap.rules.spec import distinct
from battlemap.rules.words import spoken

DEFAULT_SQUARE = 25.0
_LENGTHS = {Scale.CHARACTER: 2, Scale.SPEEDER: 6, Scale.WALKER: 12, Scale.STARFIGHTER: 12}


def set_up(scenario: D6Scenario) -> D6State:
    spec = scenario.map
    unit = (spec.square or DEFAULT_SQUARE) if spec.kind == "squares" else 1.0
    board = spec.board(file_unit=unit, unit="m", ground=spec.ground or "easy", look="desert")
    return D6State(
        board=board,
        sides=tuple(side.name for side in scenario.sides),
        vehicles={each.id: _craft(board, side, each, place) for place, side, each in scenario.placements()},
        round_limit=scenario.round_limit,
        play=Play(house=_house_rules(scenario.house_rules)),
    )


def _house_rules(spec: HouseRulesSpec) -> HouseRules:
    return HouseRules(
        wild_one=Wild.REMOVES if spec.wild_one == "removes" else Wild.ADDS,
        difficulties=tuple(spec.difficulties.get(level, DIFFICULTY_NUMBERS[level]) for level in Difficulty),
        weak_point=WeakPoint(spec.weak_point.difficulty, spec.weak_point.body) if spec.weak_point else None,
        tow_cable=TowCable(spec.tow_cable.wins) if spec.tow_cable else None,
    )


def _craft(board: Board, side: str, placement: D6Placement, place: Place) -> Craft:
    spec = placement.type
    length = spec.length or _LENGTHS.get(spec.scale, 150)
    x, y = ((value + (0.5 if board.grid else 0)) * board.file_unit for value in placement.at)
    crew = _crew(spec, placement.crew)
    distinct("crew member", [(person.name, (*place, "crew")) for person in crew])
    return Craft(
        id=placement.id,
        name=placement.name or placement.id,
        side=side,
        art=spec.art,
        hull=Hull(length, spec.width or length * 0.6, shape=spec.outline or ()),
        pose=snapped(board, Pose((x, y), placement.heading % 360)),
        design=Design(
            name=spec.name,
            scale=spec.scale,
            move=spec.move or 0,
            maneuverability=spec.maneuverability,
            body=spec.body,
            has_legs=spec.scale is Scale.WALKER if spec.legs is None else spec.legs,
        ),
        crew=crew,
        weapons=_weapons(spec, crew),
        speed=placement.speed if spec.move else Speed.STOPPED,
    )


def _posts(spec: CraftSpec) -> list[str]:
    """The pilot, then the posts listed or else those that the weapons need."""
    named = dict.fromkeys(weapon.post for weapon in spec.weapons if weapon.post and weapon.post != "gunner")
    needed = (*named, *["gunner"] * sum(_gunners_needed(weapon) for weapon in spec.weapons))
    return ["pilot", *(post for post in spec.typical_crew.posts or needed if post != "pilot")]


def _gunners_needed(weapon: WeaponSpec) -> int:
    if weapon.post == "gunner":
        return max(1, weapon.crew)
    return max(0, weapon.crew - bool(weapon.post))


def _crew(spec: CraftSpec, named: Sequence[PersonSpec]) -> tuple[Person, ...]:
    """The typical crew, with each named person in the first seat of their post."""
    waiting = list(named)
    seats = []
    for post in _posts(spec):
        person = next((person for person in waiting if person.post == post), None)
        if person:
            waiting.remove(person)
        seats.append(person or PersonSpec(post=post))
    seats += waiting
    totals, counted = Counter(seat.post for seat in seats), Counter[str]()
    crew = []
    for seat in seats:
        counted[seat.post] += 1
        title = spoken(seat.post) + (f" {counted[seat.post]}" if totals[seat.post] > 1 else "")
        crew.append(Person(name=seat.name or title, post=seat.post, skills=_skills(spec.typical_crew, seat)))
    return tuple(crew)


def _skills(typical: TypicalCrewSpec, person: PersonSpec) -> dict[str, DieCode]:
    """A skill left out is the typical crew's; but someone whose attribute is given is untrained in it."""
    given = {key: value for key, value in person if isinstance(value, DieCode)} | person.skills
    usual = {key: value for key, value in typical if isinstance(value, DieCode)} | typical.skills
    usual = {skill: code for skill, code in usual.items() if attribute_of(skill) not in given}
    return dict.fromkeys(("dexterity", "mechanical"), DieCode(2)) | usual | given


def _weapons(spec: CraftSpec, crew: Sequence[Person]) -> tuple[Weapon, ...]:
    gunners = [place for place, person in enumerate(crew) if person.post == "gunner"]
    weapons = []
    for weapon in spec.weapons:
        if not weapon.range:
            continue
        needed = _gunners_needed(weapon)
        post = weapon.post or ("gunner" if needed else "pilot")
        lead = [place for place, person in enumerate(crew) if person.post == post != "gunner"][:1]
        operators, gunners = (*lead, *gunners[:needed]), gunners[needed:]
        weapons.append(
            Weapon(
                name=weapon.name,
                arcs=weapon.arcs,
                skill=weapon.skill,
                scale=spec.scale if weapon.scale is None else weapon.scale,
                fire_control=weapon.fire_control,
                ranges=weapon.range,
                damage=weapon.damage.steps[0],
                fire_rate=weapon.fire_rate,
                crew=max(1, weapon.crew),
                operators=operators,
                harpoon=weapon.harpoon,
            )
        )
    return tuple(weapons)
