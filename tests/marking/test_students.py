import pytest

from .students import AIMS, misjudged


@pytest.mark.parametrize("sort", AIMS)
def test_made_up_students_are_judged_fairly(sort):
    slips, aim = AIMS[sort]
    assert len(misjudged(slips, 60)) <= aim * 60
