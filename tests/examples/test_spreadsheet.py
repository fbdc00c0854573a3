"""The guard that keeps students' text as text in a spreadsheet."""

import csv
import doctest
import io
import random
from itertools import product

import pytest

from examples.common import spreadsheet
from examples.common.spreadsheet import as_text

SIGNS = "=+-@＝＋－＠"


@pytest.mark.parametrize(
    "name", ["", "Zoë", "李", "O'Neil, Mary-Jo", "a=b.py", "ann@example.org", "1; 2", "a\r\nb"]
)
def test_an_ordinary_name_is_unchanged(name):
    assert as_text(name) == name


@pytest.mark.parametrize("sign", [*SIGNS, "\t", "\r"])
def test_a_sign_gets_an_apostrophe_wherever_a_cell_may_start(sign):
    starts, gaps = ["", "a;", "a,", "a\t", "a\r", "a\n"], ["", " ", "\u3000", '"']
    for start, gap in product(starts, gaps):
        assert as_text(f"{start}{gap}{sign}1") == f"{start}'{gap}{sign}1"


def test_no_cell_is_a_formula_whatever_separators_are_written_and_read():
    rng = random.Random(0)
    for _ in range(500):
        text = "".join(rng.choices(f'{SIGNS},;\t\r\n" a', k=rng.randint(1, 8)))
        assert as_text(text).replace("'", "") == text
        for written, read in product(",;\t", repeat=2):
            file = io.StringIO(newline="")
            csv.writer(file, delimiter=written).writerow([as_text(text), 1, as_text(text), 2])
            file.seek(0)
            cells = [cell for row in csv.reader(file, delimiter=read) for cell in row]
            assert not any(cell.strip(" ").startswith(tuple(SIGNS)) for cell in cells), text


def test_the_example_in_the_docstring():
    assert doctest.testmod(spreadsheet) == (0, 1)
