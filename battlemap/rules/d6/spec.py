"""D6 scenario and vehicle files."""

import re
from fractions import Fraction
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from battlemap.board.arcs import Arc
from battlemap.dice import DieCode, Wild, parse_code
from battlemap.rules.d6.ranges import Ranges, parse_ranges
from battlemap.rules.d6.tables import TERRAINS, Difficulty, Scale, Speed
from battlemap.rules.fields import Length, Model, Name, Number, Whole, from_text, listed, one_of
from battlemap.rules.spec import MapSpec, PlacementSpec, ScenarioSpec, VehicleSpec, ZoneSpec, distinct
from battlemap.rules.words import pick, slug

POSTS = ("pilot", "copilot", "gunner", "commander", "engineer", "passenger")
MAX_WEAPONS = 100
MAX_CREW = 200

_SKILL_ALIASES = {
    "vehicle-blasters": "gunnery",
    "starship-gunnery": "gunnery",
    "capital-ship-gunnery": "gunnery",
    "missile-weapons": "missiles",
    "repulsorlift-operation": "operation",
    "walker-operation": "operation",
    "ground-vehicle-operation": "operation",
    "swoop-operation": "operation",
    "starfighter-piloting": "operation",
}


def _fire_rate(text: str) -> Fraction:
    tidy = "".join(text.split()).replace("½", "1/2").replace("⅓", "1/3").replace("¼", "1/4")
    if not re.fullmatch(r"(1/)?0*[1-9]\d?", tidy):
        raise ValueError(f"'{text}' is not a fire rate such as 2 (shots a round) or 1/3 (one shot in three rounds)")
    return Fraction(tidy)


def _switch(value: object) -> object:
    """A house rule is on, off, or on with figures of its own."""
    if isinstance(value, dict):
        return value
    try:
        return {} if TypeAdapter(bool).validate_python(value) else None
    except ValidationError:
        raise ValueError("expected 'on', 'off', or the rule's own figures") from None


Code = Annotated[DieCode, from_text(parse_code)]
Skill = Annotated[str, from_text(lambda text: _SKILL_ALIASES.get(slug(text), slug(text)))]
Post = Annotated[str, one_of("post", POSTS)]
Terrain = Annotated[str, one_of("terrain", TERRAINS)]
ScaleName = Annotated[Scale, from_text(Scale.read)]
ArcName = Annotated[Arc, from_text(lambda text: Arc(pick("arc", text, list(Arc), {"rear": "back", "aft": "back"})))]


class PersonSpec(Model):
    name: Name | None = None
    post: Post = "pilot"
    operation: Code | None = None
    gunnery: Code | None = None
    missiles: Code | None = None
    dexterity: Code | None = None
    mechanical: Code | None = None
    perception: Code | None = None
    skills: dict[Skill, Code] = Field(default_factory=dict)


class TypicalCrewSpec(Model):
    operation: Code = DieCode(4)
    gunnery: Code = DieCode(4)
    missiles: Code = DieCode(4)
    perception: Code = DieCode(2)
    skills: dict[Skill, Code] = Field(default_factory=dict)
    posts: Annotated[tuple[Post, ...], BeforeValidator(listed), Field(max_length=MAX_CREW)] | None = None


class WeaponSpec(Model):
    name: Name
    arcs: Annotated[tuple[ArcName, ...], BeforeValidator(listed), Field(min_length=1)] = (Arc.FRONT,)
    skill: Skill = "gunnery"
    scale: ScaleName | None = None
    fire_control: Code = DieCode()
    range: Annotated[Ranges, from_text(parse_ranges)]
    damage: Code
    fire_rate: Annotated[Fraction, from_text(_fire_rate)] | None = None
    crew: Annotated[Whole, Field(ge=0, le=20)] = 0
    post: Post | None = None
    harpoon: bool = False


class CraftSpec(VehicleSpec):
    scale: ScaleName = Scale.SPEEDER
    move: Annotated[Number, Field(ge=0)]
    maneuverability: Code = DieCode()
    body: Code
    legs: bool | None = None
    length: Length | None = None
    width: Length | None = None
    typical_crew: TypicalCrewSpec = Field(default_factory=TypicalCrewSpec)
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MAX_WEAPONS)] = ()

    @model_validator(mode="after")
    def _has_distinct_weapons(self) -> Self:
        distinct("weapon", [(weapon.name, ("weapons", i, "name")) for i, weapon in enumerate(self.weapons)])
        return self


class D6Placement(PlacementSpec):
    type: CraftSpec
    speed: Annotated[Speed, from_text(Speed.read)] = Speed.CRUISING
    crew: Annotated[tuple[PersonSpec, ...], Field(max_length=MAX_CREW)] = ()


class D6Zone(ZoneSpec):
    terrain: Terrain


class D6Map(MapSpec[D6Zone]):
    ground: Terrain = "easy"


class WeakPointSpec(Model):
    difficulty: Code = DieCode(2)
    body: Code = DieCode(3)


class TowCableSpec(Model):
    wins: Annotated[Whole, Field(ge=1, le=10)] = 2


class HouseRulesSpec(Model):
    wild_one: Annotated[Wild, from_text(lambda text: Wild(pick("effect", text, [w.value for w in Wild])))] = (
        Wild.REMOVES
    )
    difficulties: dict[Annotated[Difficulty, from_text(Difficulty.read)], Annotated[Whole, Field(ge=1, le=200)]] = (
        Field(default_factory=dict)
    )
    weak_point: Annotated[WeakPointSpec | None, BeforeValidator(_switch)] = None
    tow_cable: Annotated[TowCableSpec | None, BeforeValidator(_switch)] = None


class D6Scenario(ScenarioSpec[D6Placement]):
    map: D6Map
    house_rules: HouseRulesSpec = Field(default_factory=HouseRulesSpec)
