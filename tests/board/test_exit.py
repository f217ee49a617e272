import subprocess
import sys

OUTLIVING = """
import os, pymunk._callbacks, pymunk.body, pymunk.space
from battlemap.board import collision
index = collision.EdgeIndex((((i, 0), (i, 1)), i) for i in range(50))
os.kept = index, collision, pymunk._callbacks, pymunk.body, pymunk.space
"""


def test_an_index_that_outlives_pymunks_modules_ends_quietly():
    ended = subprocess.run([sys.executable, "-c", OUTLIVING], capture_output=True)
    assert (ended.returncode, ended.stderr) == (0, b"")
