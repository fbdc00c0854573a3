import pytest

from . import scripts
from .students import AIMS, misjudged


@pytest.mark.parametrize("sort", AIMS)
def test_made_up_students_are_judged_fairly(sort):
    slips, aim = AIMS[sort]
    assert len(misjudged(slips, 60)) <= aim * 60


@pytest.mark.parametrize("way", scripts.WAYS)
def test_whole_scripts_are_marked_fairly(way):
    found = scripts.misjudged(40, way, different=3)
    unfair = {sort: sum(students.values()) for sort, students in found.items()}
    assert unfair["honest, and short of 10"] == unfair["one slip, missed"] == 0
    assert unfair["a miscounted total, in fractions, charged twice"] == 0
    assert unfair["one slip, charged twice"] <= 1
    assert unfair["a bluff, with over 5"] <= 2  # some guesses are lucky
