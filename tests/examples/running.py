"""Runs an example script as a user would."""

import os
import subprocess
import sys

from ..lessons import ROOT


def run(example, *arguments, status=0, typed=None):
    # -S keeps installed packages out, as in a fresh clone.
    command = [sys.executable, "-S", "-m", f"examples.{example}", *map(str, arguments)]
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252"}  # as for a file on Western Windows
    done = subprocess.run(
        command, cwd=ROOT, env=environment, input=typed, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, bool(done.stderr)) == (status, bool(status)), done.stderr
    return done.stderr or done.stdout
