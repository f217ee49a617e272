import pytest

from battlemap.board.board import Board
from battlemap.board.geometry import Pose
from battlemap.files.scenarios import load_scenario
from battlemap.ui.map.camera import Camera
from battlemap.ui.map.tokens import Token
from battlemap.ui.tools.handles import Handles
from battlemap.ui.tools.snapping import snapped_pose
from tests.ui.tools.bench import player_with

CAMERA = Camera((0, 0, 1400, 800), (700, 800), 1.0)


@pytest.fixture
def table():
    state, moves = load_scenario("hoth-walkers").state, []
    vehicle = next(iter(state.vehicles.values()))
    token, handles = Token.of(vehicle, Pose((560, 860), 90), CAMERA), Handles(lambda _, pose: moves.append(pose), str)
    return token, moves, player_with(lambda canvas: handles.draw(canvas, CAMERA, state, [token], vehicle.id))


def test_a_drag_reports_one_snapped_pose(table):
    token, moves, player = table
    player.drag(token.at, CAMERA.to_screen((702, 597)))
    assert moves == [Pose((700, 600), token.vehicle.pose.heading)]


def test_the_knob_turns_in_steps(table):
    token, moves, player = table
    player.drag(player.spot("turn").rect.center, (token.at[0] + 100, token.at[1] - 108))
    assert moves == [Pose(token.vehicle.at, 45)]


@pytest.mark.parametrize(("at", "footprint", "end"), [((3.2, 4.9), None, (3.5, 4.5)), ((99, 4.4), (2, 2), (9, 4))])
def test_on_squares_a_vehicle_fills_whole_ones_on_the_map(at, footprint, end):
    assert snapped_pose(CAMERA, Board((10, 10), grid=1), Pose(at, 100), footprint, snap=False) == Pose(end, 90)
