"""Running the game in a process of its own."""

import os
import subprocess
import sys


def python(*arguments, env=os.environ):
    """With bytecode cached, as it is for a user from the second launch on."""
    env = {**env, "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.run([sys.executable, *arguments], env=env, check=True, capture_output=True, text=True).stdout
