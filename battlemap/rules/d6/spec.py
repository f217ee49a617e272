"""D6 scenario and vehicle files."""

from fractions import Fraction
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from battlemap.board.arcs import Arc
from battlemap.dice import DieCode, parse_code
from battlemap.rules.d6 import figures
from battlemap.rules.d6.ranges import Ranges, parse_ranges
from battlemap.rules.d6.tables import GRAVITY, LIGHT, SMOKE, TERRAINS, Cover, Difficulty, Scale, Speed
from battlemap.rules.fields import Length, MisfitError, Model, Name, Number, Whole, from_text, listed, one_of
from battlemap.rules.spec import MapSpec, PlacementSpec, ScenarioSpec, VehicleSpec, ZoneSpec, distinct
from battlemap.rules.words import pick, slug

POSTS = ("pilot", "copilot", "gunner", "commander", "engineer", "droid", "passenger")
LESSONS = ("attack-pattern-delta", "bantha-decoy")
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
    "hover-vehicle-operation": "operation",
    "starfighter-piloting": "operation",
    "space-transports": "operation",
    "capital-ship-piloting": "operation",
    "starship-shields": "shields",
    "capital-ship-shields": "shields",
}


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
Arcs = Annotated[tuple[ArcName, ...], BeforeValidator(listed), Field(min_length=1)]
CoverName = Annotated[Cover, from_text(Cover.read)]
Listing = Annotated[Ranges, from_text(parse_ranges)]
Count = Annotated[Whole, Field(ge=0)]
Distance = Annotated[Number, Field(ge=0)]


class PersonSpec(Model):
    name: Name | None = None
    post: Post = "pilot"
    operation: Code | None = None
    gunnery: Code | None = None
    missiles: Code | None = None
    dexterity: Code | None = None
    mechanical: Code | None = None
    perception: Code | None = None
    strength: Code | None = None
    shields: Code | None = None
    tactics: Code | None = None
    command: Code | None = None
    armor: Code | None = None
    character_points: Count = 0
    force_points: Count = 0
    skills: dict[Skill, Code] = Field(default_factory=dict)


class TypicalCrewSpec(Model):
    operation: Code = DieCode(4)
    gunnery: Code = DieCode(4)
    missiles: Code = DieCode(4)
    shields: Code = DieCode(3)
    perception: Code = DieCode(2)
    strength: Code = DieCode(2)
    tactics: Code | None = None
    command: Code | None = None
    armor: Code = DieCode()
    skills: dict[Skill, Code] = Field(default_factory=dict)
    posts: Annotated[tuple[Post, ...], BeforeValidator(listed), Field(max_length=MAX_CREW)] | None = None


class WeaponSpec(Model):
    name: Name
    arcs: Arcs = (Arc.FRONT,)
    skill: Skill = "gunnery"
    scale: ScaleName | None = None
    fire_control: Code = DieCode()
    range: Listing | None = None  # metres
    space_range: Listing | None = None
    damage: Annotated[figures.DamageCodes, from_text(figures.parse_damage)]
    blast_radius: Annotated[figures.BlastRadius, from_text(figures.parse_blast)] | None = None
    fire_rate: Annotated[Fraction, from_text(figures.parse_fire_rate)] | None = None
    ammo: Annotated[Whole, Field(ge=1)] | None = None
    reloads: Count | None = None  # by default none for a missile, and no limit for the rest
    count: Annotated[Whole, Field(ge=1, le=MAX_WEAPONS)] = 1  # of such weapons that are not fire-linked
    crew: Annotated[Whole, Field(ge=0, le=20)] = 0
    post: Post | None = None
    missile: bool = False  # less accurate against a fast target
    harpoon: bool = False
    ion: bool = False
    stun: bool = False
    tractor: bool = False

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not self.range and not self.space_range:
            raise ValueError("'range' is missing; a starship's weapon may give 'space_range' instead")
        if len(self.damage.steps) not in (1, len(self.blast_radius.steps) if self.blast_radius else 1):
            raise MisfitError("give one damage code, or one for each step of 'blast_radius'", "damage")
        if self.harpoon + self.ion + self.stun + self.tractor > 1:
            raise ValueError("a weapon is at most one of: harpoon, ion, stun, tractor")
        return self


class CraftSpec(VehicleSpec):
    scale: ScaleName = Scale.SPEEDER
    move: Distance | None = None  # metres; a starship's is its atmosphere Move
    space: Distance | None = None  # giving it makes the craft a starship
    altitude: Annotated[figures.Altitude, from_text(figures.parse_altitude)] | None = None
    maneuverability: Code = DieCode()
    body: Code
    rear_body: Code | None = None
    shields: Code = DieCode()
    cover: CoverName = Cover.FULL
    crew: Annotated[Whole, Field(ge=1)] = 1  # not counting gunners
    skeleton: Annotated[figures.Skeleton, from_text(figures.parse_skeleton)] | None = None
    passengers: Count | None = None
    legs: bool | None = None
    head: bool = False  # its front weapons swing to the left or right arc
    length: Length | None = None
    width: Length | None = None
    height: Length | None = None
    typical_crew: TypicalCrewSpec = Field(default_factory=TypicalCrewSpec)
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MAX_WEAPONS)] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.move is None and self.space is None:
            raise ValueError("'move' is missing; a starship may give 'space' instead")
        if self.skeleton and self.skeleton.least > self.crew:
            raise MisfitError(f"a skeleton crew of {self.skeleton.least} is more than 'crew', {self.crew}", "skeleton")
        distinct("weapon", [(weapon.name, ("weapons", i, "name")) for i, weapon in enumerate(self.weapons)])
        return self


class D6Placement(PlacementSpec):
    type: CraftSpec
    speed: Annotated[Speed, from_text(Speed.read)] = Speed.CRUISING
    crew: Annotated[tuple[PersonSpec, ...], Field(max_length=MAX_CREW)] = ()
    crew_aboard: Annotated[Whole, Field(ge=1)] | None = None  # if fewer than the full crew
    altitude: Distance | None = None
    shields: Arcs = (Arc.FRONT,)  # where they are angled
    blind: bool = False


class D6Zone(ZoneSpec):
    terrain: Terrain | None = None
    smoke: Annotated[str, one_of("smoke", SMOKE)] | None = None
    cover: CoverName = Cover.NONE
    protection: Code = DieCode(2)  # the cover's body strength
    yielding: Code = DieCode()  # off the damage of running into anything but a vehicle here


class D6Map(MapSpec[D6Zone]):
    ground: Terrain | None = None
    space: bool | None = None  # by default, whether it looks like space
    light: Annotated[str, one_of("light", LIGHT)] = "day"
    gravity: Annotated[str, one_of("gravity", GRAVITY)] = "normal"


class WeakPointSpec(Model):
    difficulty: Code = DieCode(2)
    body: Code = DieCode(3)


class TowCableSpec(Model):
    wins: Annotated[Whole, Field(ge=1, le=10)] = 2


class HouseRulesSpec(Model):
    wild_one: Annotated[str, one_of("effect", ("removes", "adds", "complication"))] = "removes"
    difficulties: dict[Annotated[Difficulty, from_text(Difficulty.read)], Annotated[Whole, Field(ge=1, le=200)]] = (
        Field(default_factory=dict)
    )
    weak_point: Annotated[WeakPointSpec | None, BeforeValidator(_switch)] = None
    tow_cable: Annotated[TowCableSpec | None, BeforeValidator(_switch)] = None
    scatter: bool = True
    occupant_damage: bool = False
    scale_without_dodge: bool = False
    from_behind: bool = False
    untrained_penalty: bool = False
    particle_shields: bool = False
    rolled_difficulty: bool = False


class D6Scenario(ScenarioSpec[D6Placement]):
    map: D6Map
    ambush: Name | None = None  # the side that has surprise
    lesson: Annotated[str, one_of("lesson", LESSONS)] | None = None
    house_rules: HouseRulesSpec = Field(default_factory=HouseRulesSpec)
