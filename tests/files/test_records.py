import csv
from concurrent.futures import ThreadPoolExecutor

import pytest

import naivebayes as nb

from .samples import CLEAN, ROWS


@pytest.mark.parametrize(
    "text",
    ['a\tb\nx\t"open\ny\tplain\nz\tclose"\n', 'a\tb\t\nx\t"open\t\n\ny\tplain\nz\tclose"\t\n'],
)
def test_a_pair_of_stray_quote_marks_in_tabbed_text_is_text(read, text):
    assert [row["b"] for row in read(text)] == ['"open', "plain", 'close"']


@pytest.mark.parametrize("cell", ["open\ny,plain\nz,close", "open\n\n,\nz,close"])
def test_a_quoted_cell_whose_lines_look_like_rows_is_one_cell_with_a_warning(read, cell):
    with pytest.warns(UserWarning, match="line 2.*stray quote mark"):
        assert read(f'a,b\nx,"{cell}"\n') == [{"a": "x", "b": cell}]


def test_a_stray_quote_mark_in_a_file_that_uses_quotes_is_refused(read):
    with pytest.raises(ValueError, match="line 2.*quote mark"):
        read('"a"\t"b"\n"x"\t"say "hi" now"\n')


def test_a_letter_in_a_quoted_cell_is_not_taken_for_rows(read):
    assert read('a,b\n"Dear Ann,\nsee you",ham\n') == [{"a": "Dear Ann,\nsee you", "b": "ham"}]


@pytest.mark.parametrize("cell", ["Win $1,000 today\nor £2,000", "Win 1,000 now\nor 2,000 soon"])
def test_a_comma_in_a_price_is_no_delimiter(cell):
    assert nb.read_csv(f'a,b\nspam,"{cell}"\n') == [{"a": "spam", "b": cell}]


def test_with_tabs_such_a_cell_is_refused_and_names_another_reader():
    with pytest.raises(ValueError, match="line 2.*stray quote mark.*csv.DictReader"):
        nb.read_csv('"a"\t"b"\n1\t"200\n3\t400\n5\t600"\n')


def test_quote_marks_in_tabbed_text_lose_no_row(read):
    rows = read('a\tb\nx\t"Hi" she said\ny\t"never closed\nz\tend\n')
    assert [row["b"] for row in rows] == ['"Hi" she said', '"never closed', "end"]


def test_a_quoted_cell_keeps_its_marks_and_lines(read):
    assert read('a,b\nx,"one, ""two""\nthree"\n')[0]["b"] == 'one, "two"\nthree'


def test_a_cell_may_be_an_article_and_no_more_than_the_limit(read):
    limit = csv.field_size_limit()
    assert len(read(f"a,b\nx,{'w' * 200_000}\n")[0]["b"]) == 200_000
    with pytest.raises(ValueError, match="line 2, has a cell of over 8,000,000"):
        read(f"a,b\nx,{'w' * 8_000_001}\n")
    assert csv.field_size_limit() == limit


def test_decimal_commas_between_spaces(read):
    text = CLEAN.replace(",", " ").replace(".", ",")
    assert read(text, decimal=",") == ROWS
    text, names = "1,5 2,5 oak\n3,5 4,5 ash\n", list("abc")
    with pytest.raises(ValueError, match='decimal commas.*delimiter=" ".*delimiter=","'):
        read(text, names=names)
    assert read(text, names=names, delimiter=" ")[0] == {"a": 1.5, "b": 2.5, "c": "oak"}
    with pytest.warns(UserWarning, match="'5 oak' on line 1 has a unit"):
        assert read(text, names=names, delimiter=",")[0] == {"a": 1, "b": "5 2", "c": "5 oak"}


def test_quote_marks_as_r_escapes_them(read):
    assert read('"a","b"\n"say \\"hi\\", then go",1\n') == [{"a": 'say "hi", then go', "b": 1}]


def test_threads_may_read_long_cells_at_once(tmp_path):
    (path := tmp_path / "long.csv").write_text("a,b\n" + f"x,{'w' * 140_000}\n" * 3)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda _: len(nb.read_csv(path)), range(16))) == [3] * 16


def test_decimal_commas_between_a_mixture_of_tabs_and_spaces():
    with pytest.raises(ValueError, match='delimiter=" "'):
        nb.read_csv("1,5\t2,5 3,5\n4,5\t5,5\t6,5\n", names=list("abcd"))
    assert nb.read_csv("1,5\t2,5\n4,5\t5,5\n", names=["a", "b"])[1] == {"a": 4.5, "b": 5.5}
