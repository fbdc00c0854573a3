import re

from .running import run


def test_every_step_stops_in_the_core_and_all_four_pass_in_under_a_hundred():
    shown = run("step_through", typed="s\n" * 500)
    stops = re.findall(r"> (.*?)\(\d+\)([\w<>]+)\(\)", shown)
    assert all(path.endswith("core.py") for path, _ in stops) and 50 < len(stops) < 100
    four = ["count", "share", "multiply", "normalise"]
    assert list(dict.fromkeys(function for _, function in stops if function in four)) == four
    # 2/5 x 1/2 x 2/2 against 3/5 x 2/3 x 1/3
    assert shown.split()[-5:] == ["yes", "no", "probability", "0.40", "0.60"]


def test_quitting_prints_no_answer():
    assert "probability" not in run("step_through", typed="q\n")
