"""Saga scenario and vehicle files."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from battlemap.board.arcs import Arc
from battlemap.dice import Dice, parse_dice
from battlemap.rules.fields import Art, MisfitError, Model, Name, Number, Position, Whole, from_text, listed, one_of
from battlemap.rules.saga import tables
from battlemap.rules.spec import MAX_VEHICLES, MapSpec, PlacementSpec, ScenarioSpec, VehicleSpec, ZoneSpec, distinct
from battlemap.rules.words import pick

MAX_WEAPONS = 200  # counting each of a `count`
MAX_CREW = 200
MAX_SPEED = 100
MAX_SPACE = 30

_SIZE_ALIASES = {f"colossal-({name})": name for name in ("frigate", "cruiser", "station")}
_FAMILY_ALIASES = {"torpedo": "missile", "tractor-beam": "tractor", "point-defence": "point-defense"}
_COVER_ALIASES = {"0": "none", "5": "+5", "normal": "+5", "10": "+10", "improved": "+10", "full": "total"}
# The second and third lines let a D6 map be used as it stands.
_TERRAIN_ALIASES = {
    **dict.fromkeys(("smoke", "fog"), tables.CONCEALMENT),
    **dict.fromkeys(("very-easy", "easy", "moderate"), tables.CLEAR),
    **dict.fromkeys(("very-difficult", "heroic"), tables.DIFFICULT),
}
_PACES = ("under-way", "stopped", "cautious", "cruising", "high", "all-out")


def _damage(text: str) -> Dice:
    dice = parse_dice(text)
    if dice.wild:
        raise ValueError(f"'{text}' is a D6 code; Saga damage looks like 6d10x2 or 3d6+2")
    return dice


def _square(value: object) -> object:
    """Let a space be written as 4, 4x4 or [4, 4]."""
    if not isinstance(value, str):
        return value
    sides = value.lower().replace("×", "x").split("x")
    return sides * 2 if len(sides) == 1 else sides


Score = Annotated[Whole, Field(ge=0, le=300)]
Bonus = Annotated[Whole, Field(ge=-100, le=300)]
Amount = Annotated[Whole, Field(ge=0)]
Positive = Annotated[Whole, Field(ge=1)]
Speed = Annotated[Whole, Field(ge=0, le=MAX_SPEED)]
Side = Annotated[Whole, Field(ge=1, le=MAX_SPACE)]
Space = Annotated[tuple[Side, Side], BeforeValidator(_square)]
Damage = Annotated[Dice, from_text(_damage)]
SizeName = Annotated[str, one_of("size", tables.SIZES, _SIZE_ALIASES)]
QualityName = Annotated[str, one_of("crew quality", tables.QUALITIES)]
Post = Annotated[str, one_of("post", tables.POSTS, {"sensor-operator": "system-operator"})]
Cover = Annotated[str, one_of("cover", tables.COVERS, _COVER_ALIASES)]
Feats = Annotated[tuple[Annotated[str, one_of("feat", tables.FEATS)], ...], BeforeValidator(listed)]
Terrain = Annotated[str, one_of("terrain", tables.TERRAINS, _TERRAIN_ALIASES)]
ArcName = Annotated[Arc, from_text(lambda text: Arc(pick("arc", text, list(Arc), {"rear": "back"})))]


class PersonalWeaponSpec(Model):
    name: Name
    kind: Annotated[str, one_of("kind of weapon", tables.PERSONAL)] = "pistol"
    damage: Damage
    burst: Side | None = None
    autofire: bool = False
    two_handed: bool = False


class PersonSpec(Model):
    """Whatever is left out comes from the crew quality."""

    name: Name | None = None
    post: Annotated[tuple[Post, ...], BeforeValidator(listed), Field(min_length=1)] = ("pilot",)
    quality: QualityName | None = None
    level: Annotated[Whole, Field(ge=0, le=30)] = 0
    base_attack: Bonus | None = None
    pilot: Bonus | None = None
    initiative: Bonus | None = None
    mechanics: Bonus | None = None
    use_computer: Bonus | None = None
    tactics: Bonus | None = None
    trained_pilot: bool | None = None
    proficient: bool = True
    strength: Score = 10
    dexterity: Score = 10
    reflex: Score | None = None
    threshold: Positive | None = None
    hit_points: Positive | None = None
    force_points: Score | None = None
    cover: Cover | None = None
    feats: Feats = ()
    weapons: Annotated[tuple[PersonalWeaponSpec, ...], Field(max_length=10)] = ()
    # D6's skills, so that one scenario can carry both rulesets' figures.
    operation: Name | None = None
    gunnery: Name | None = None


Crew = Annotated[tuple[PersonSpec, ...], Field(max_length=MAX_CREW)]


class WeaponSpec(Model):
    name: Name
    family: Annotated[str, one_of("family", tables.FAMILIES, _FAMILY_ALIASES)] = "laser"
    post: Post = "gunner"
    damage: Damage | None = None
    attack: Bonus | None = None
    count: Annotated[Whole, Field(ge=1, le=MAX_WEAPONS)] = 1
    battery: Annotated[Whole, Field(ge=1, le=6)] = 1
    ammunition: Amount | None = None
    linked: Side = 1
    splash: Annotated[Whole, Field(ge=0, le=MAX_SPACE)] | None = None
    penetration: Amount = 0
    autofire: bool = False
    size_penalty: bool | None = None
    arcs: Annotated[tuple[ArcName, ...], BeforeValidator(listed), Field(min_length=1)] | None = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if self.damage is None and self.family not in tables.GRABBERS:
            raise ValueError("'damage' is missing")
        return self


class CraftSpec(VehicleSpec):
    size: SizeName
    category: Annotated[str, one_of("category", tables.CATEGORIES, {"transport": "space-transport"})] = "speeder"
    strength: Score = 10
    dexterity: Score = 10
    intelligence: Score = 10
    armor: Score = 0
    hit_points: Positive
    damage_reduction: Amount = 0
    shield_rating: Amount = 0
    regenerating_shields: bool = False
    speed: Speed | None = None
    starship_speed: Speed | None = None
    max_velocity: Positive | None = None
    space: Space | None = None
    starship_space: Space | None = None
    reflex: Score | None = None
    fortitude: Score | None = None
    threshold: Positive | None = None
    initiative: Bonus | None = None
    grapple: Bonus | None = None
    crew_quality: QualityName = "normal"
    cover: Cover = "total"
    crew: Crew = ()
    weapons: Annotated[tuple[WeaponSpec, ...], Field(max_length=MAX_WEAPONS)] = ()

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        distinct("weapon", [(weapon.name, ("weapons", i, "name")) for i, weapon in enumerate(self.weapons)])
        if sum(weapon.count for weapon in self.weapons) > MAX_WEAPONS:
            raise MisfitError(f"more than the limit of {MAX_WEAPONS} weapons", "weapons")
        if self.speed is None and self.starship_speed is None and self.category != "station" and not self.structure:
            raise ValueError("'speed' is missing; give it, 'starship_speed' or both")
        return self


class DamageSpec(Model):
    """What a vehicle has left as the battle begins."""

    hit_points: Positive | None = None
    shield_rating: Amount | None = None
    condition: Annotated[Whole, Field(ge=0, lt=tables.LAST_STEP)] = 0  # steps down the track


class SagaPlacement(PlacementSpec):
    type: CraftSpec
    damage: DamageSpec = Field(default_factory=DamageSpec)
    speed: Annotated[str, one_of("speed", _PACES, {"full-stop": "stopped", "high-speed": "high"})] = "under-way"
    flat_footed: bool = False  # until its first turn
    crew_quality: QualityName | None = None
    crew: Crew = ()


class HazardSpec(Model):
    name: Name = "Asteroid"
    art: Art = "asteroid"
    at: Position
    heading: Number = 0
    speed: Speed = 1
    size: SizeName = "gargantuan"
    strength: Score = 40
    hit_points: Positive = 150
    damage_reduction: Amount = 10


class SagaZone(ZoneSpec):
    terrain: Terrain | None = None


class SagaMap(MapSpec[SagaZone]):
    ground: Terrain = tables.CLEAR
    hazards: Annotated[tuple[HazardSpec, ...], Field(max_length=MAX_VEHICLES)] = ()


class HouseRulesSpec(Model):
    fire_arcs: bool = False


class SagaScenario(ScenarioSpec[SagaPlacement]):
    map: SagaMap
    house_rules: HouseRulesSpec = Field(default_factory=HouseRulesSpec)
