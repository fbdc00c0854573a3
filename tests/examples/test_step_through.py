import re

from .running import run


def test_every_step_stops_in_the_core_and_all_four_pass_in_about_a_hundred():
    shown = run("step_through", typed="s\n" * 300)
    stops = re.findall(r"> (.*?)\(\d+\)([\w<>]+)\(\)", shown)
    assert all(path.endswith("core.py") for path, _ in stops) and 80 < len(stops) < 120
    steps = dict.fromkeys(function for _, function in stops if function.isalpha())
    assert list(steps) == ["count", "share", "multiply", "normalise"]
    # 2/5 x 1/2 x 2/2 against 3/5 x 2/3 x 1/3
    assert shown.split()[-3:] == ["exactly", "3/5", "2/5"]


def test_quitting_prints_no_answer():
    assert "exactly" not in run("step_through", typed="q\n")
