"""One edit, with its check, its draft and its frame, beside loading the same scenario."""

import pytest

from battlemap.files.editing.drafts import Draft
from battlemap.files.plain import put
from battlemap.files.scenarios import bundled, load_scenario
from tests.ui.editor.author import Author

WALLS = [[[str(x), "0"], [str(x), "9"]] for x in range(2000)]


@pytest.mark.parametrize("work", ["edit", "load"])
@pytest.mark.parametrize("walls", [0, 2000])
def test_an_edit(benchmark, walls, work):
    benchmark.group = f"Hoth walkers with {walls} walls"
    draft = Draft(put(Draft.open(bundled()["hoth-walkers"]).data, ("map", "walls"), WALLS[:walls]))
    draft.save(draft.fresh_path())
    author = Author(draft.path)
    author.press("n")
    benchmark.pedantic(lambda: author.press("]") if work == "edit" else load_scenario(str(draft.path)), rounds=20)
