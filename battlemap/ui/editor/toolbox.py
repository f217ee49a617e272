"""The editor's tools."""

from typing import Any, NamedTuple

from battlemap.files.editing.shapes import Shape, problems
from battlemap.files.plain import Data


class Tool(NamedTuple):
    label: str
    key: str
    purpose: str
    layer: str = ""  # the list of the map that it draws into


SELECT = Tool("Select", "v", "move and edit")
VEHICLE = Tool("Vehicle", "a", "to place")
TERRAIN = Tool("Terrain", "t", "rough ground", "zones")
WALL = Tool("Wall", "w", "a barrier", "walls")
OBSTACLE = Tool("Obstacle", "o", "rock or tree", "obstacles")
SMOKE = Tool("Smoke", "k", "spoils aim", "zones")
PLACE = Tool("Place", "p", "for objectives", "places")
TOOLS = (SELECT, VEHICLE, TERRAIN, WALL, OBSTACLE, SMOKE, PLACE)

_ANY_AREA = {"at": ["0", "0"], "radius": "1"}


def first_keys(tool: Tool, shape: Shape) -> Data:
    """What a tool's first figure has besides its outline: the first wording that the ruleset takes."""
    if tool.layer != "zones":
        return {}
    terrains = [{"terrain": each} for each in ("difficult", *shape.at("terrain").choices)]
    if tool is SMOKE:
        kinds = shape.fields["smoke"].choices if "smoke" in shape.fields else ()
        own = [{"smoke": kinds[len(kinds) // 2]}] if kinds else []
        terrains = [{"name": "Smoke", "look": "smoke", **each} for each in (*own, {"terrain": "smoke"}, *terrains[1:])]
    model: Any = shape.model
    return next(keys for keys in terrains if not problems(model, keys | _ANY_AREA))
