"""What can be exported from a place in a replay."""

from functools import partial
from pathlib import Path

from battlemap.battle.battle import Battle
from battlemap.files.writing import write_atomically
from battlemap.planning.planner import Planner
from battlemap.rules.state import AnyState
from battlemap.ui.export.edition import Edition
from battlemap.ui.export.picture import WINDOW_SIZE, draw_position, save_picture
from battlemap.ui.export.sheet import Export, Job
from battlemap.ui.map.camera import Camera
from battlemap.ui.planner.picture import draw_plan
from battlemap.ui.replay.projector import Projector
from battlemap.ui.replay.reel import Reel

_NOTHING = "nothing has happened yet"


def _position(battle: Battle, state: AnyState, camera: Camera, path: Path, reveals: bool) -> Job:
    yield 0.0
    save_picture(draw_position(Edition(battle, reveals), state, WINDOW_SIZE, camera), path)


def _journal(battle: Battle, path: Path, reveals: bool) -> Job:
    yield 0.0
    write_atomically(path, Edition(battle, reveals).journal())


def _film(battle: Battle, reel: Reel, clips: range, speed: float, path: Path, reveals: bool) -> Job:
    from battlemap.ui.export.film import Film

    yield 0.0
    edition = Edition(battle, reveals)
    shown = Reel(edition.history, whole_rounds=reel.whole_rounds)
    yield from Film(edition, shown, clips, speed=speed).save(path)


def _position_export(battle: Battle, state: AnyState, camera: Camera) -> Export:
    start = partial(_position, battle, state, camera)
    return Export("This position", "the map as it is in view", "p", f"round {state.round}.png", start)


def _journal_export(battle: Battle) -> Export:
    return Export("The log", "as Markdown, for a campaign journal", "l", "log.md", partial(_journal, battle))


def plan_exports(battle: Battle, planner: Planner, camera: Camera, threat: bool) -> list[Export]:
    def start(path: Path, reveals: bool) -> Job:
        yield 0.0
        save_picture(draw_plan(Edition(battle, reveals), planner, WINDOW_SIZE, camera=camera, threat=threat), path)

    run = planner.run
    note = "the map as it is in view, with the figures beside it" if run else "it is not possible as it stands"
    plan = Export("This plan", note, "d", f"plan for {run.vehicle.name if run else ''}.png", start if run else None)
    return [plan, _position_export(battle, battle.state, camera), _journal_export(battle)]


def replay_exports(battle: Battle, projector: Projector, camera: Camera, speed: float) -> list[Export]:
    """Films play as the replay does: at its speed, and by whole rounds if it is."""
    reel, index = projector.reel, min(projector.index, len(projector.reel.clips) - 1)

    def film(label: str, key: str, name: str, note: str, source: Reel, clips: range) -> Export:
        seconds = (source.starts[clips.stop] - source.starts[clips.start]) / speed
        manner = ", every move at once" * source.whole_rounds + f", at {speed:g}×" * (speed != 1)
        start = partial(_film, battle, source, clips, speed)
        return Export(label, f"{note}{manner} · {max(1, seconds):,.0f} s", key, f"{name}.gif", start)

    if reel.clips:
        number, actions = reel.clips[index].round, Reel(reel.history) if reel.whole_rounds else reel
        action = actions.index_after(reel.clips[index].moments)
        films = [
            film(
                "This action", "a", f"action {action + 1}", str(actions.clips[action]), actions, actions.turn_of(action)
            ),
            film("This round", "r", f"round {number}", f"Round {number}", reel, reel.rounds[number]),
            film("The battle", "b", "battle", "From the start", reel, range(len(reel.clips))),
        ]
    else:
        films = [Export(label, _NOTHING, "", "none.gif", None) for label in ("This action", "This round", "The battle")]
    return [_position_export(battle, projector.playback.state, camera), *films, _journal_export(battle)]
