import csv
import io
import re
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest

import naivebayes as nb

ROWS = [
    {"sky": "sun", "temp": 21.5, "wind": 3},
    {"sky": "rain", "temp": None, "wind": 12},
    {"sky": "fog", "temp": -4.25, "wind": 0},
]
CLEAN = "sky,temp,wind\nsun,21.5,3\nrain,NA,12\nfog,-4.25,0\n"


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return nb.read_csv(path, **options)

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN,
        CLEAN.strip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\n\n,,\n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("NA", "n/a"),
        CLEAN.replace(",", ";").replace(".", ","),
        CLEAN.replace(",", "|"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        '"sep=|"\r\n' + CLEAN.replace(",", "|"),
        "Weather in May\n" + CLEAN,
        "Weather in May,,\n,,\n" + CLEAN,
        "Weather, in May\n\n" + CLEAN.replace(",", ";"),
    ],
)
def test_a_file_as_people_save_it(read, text):
    assert read(text) == ROWS


def test_names_and_columns_without_one(read):
    assert read("1,a\n2,b\n", names=["n", "s"]) == [{"n": 1, "s": "a"}, {"n": 2, "s": "b"}]
    assert read(",s\n1,a\n2,b\n")[0] == {"column 1": 1, "s": "a"}


@pytest.mark.parametrize(
    "cells",
    [["007", "12"], ["2024-01-31", "2024-02-01"], ["TRUE", "False"], ["A1", "2", "B3", "C"]],
)
def test_what_only_looks_like_a_number_stays_text(read, cells):
    rows = read("x,y\n" + "".join(f"{cell},z\n" for cell in cells))
    assert [row["x"] for row in rows] == cells


@pytest.mark.parametrize(
    ("cells", "named"),
    [
        (["$475", "$12"], "$475"),
        (["10%", "5%"], "10%"),
        (["755", "1,200"], "1,200"),
        (["755", "1.318"], "1.318"),
        (["755", "47 500"], "47 500"),
        ([*"12345678", "unknown"], "unknown"),
        (["1", "1e999"], "1e999"),
        (["13", "１２", "14"], "１２"),
        (["13", "１２．５", "14"], "１２．５"),
    ],
)
def test_doubtful_numbers_stay_text_and_a_cell_is_named(read, cells, named):
    with pytest.warns(UserWarning, match=re.escape(f"'{named}' on line {cells.index(named) + 2}")):
        rows = read("x;y\n" + "".join(f"{cell};z\n" for cell in cells))
    assert [row["x"] for row in rows] == cells


@pytest.mark.parametrize(("decimal", "number"), [(".", 1200), (",", 1.2)])
def test_a_stated_decimal_mark_settles_the_doubt(read, decimal, number):
    assert read("x;y\n1,200;z\n", decimal=decimal)[0]["x"] == number


def test_a_file_of_one_column_is_warned_of(read):
    with pytest.warns(UserWarning, match="one column.*delimiter="):
        read(CLEAN.replace(",", ":"))


@pytest.mark.parametrize(
    "text",
    ['a\tb\nx\t"open\ny\tplain\nz\tclose"\n', 'a\tb\t\nx\t"open\t\n\ny\tplain\nz\tclose"\t\n'],
)
def test_a_pair_of_stray_quote_marks_in_tabbed_text_is_text(read, text):
    assert [row["b"] for row in read(text)] == ['"open', "plain", 'close"']


@pytest.mark.parametrize(
    "text",
    [
        'a,b\nx,"open\ny,plain\nz,close"\n',
        'a,b\nx,"open\n\n,\nz,close"\n',
        '"a"\t"b"\n"x"\t"say "hi" now"\n',
    ],
)
def test_a_stray_quote_mark_in_a_file_that_uses_quotes_is_refused(read, text):
    with pytest.raises(ValueError, match="line 2.*quote mark"):
        read(text)


def test_a_letter_in_a_quoted_cell_is_not_taken_for_rows(read):
    assert read('a,b\n"Dear Ann,\nsee you",ham\n') == [{"a": "Dear Ann,\nsee you", "b": "ham"}]


def test_quote_marks_in_tabbed_text_lose_no_row(read):
    rows = read('a\tb\nx\t"Hi" she said\ny\t"never closed\nz\tend\n')
    assert [row["b"] for row in rows] == ['"Hi" she said', '"never closed', "end"]


def test_a_quoted_cell_keeps_its_marks_and_lines(read):
    assert read('a,b\nx,"one, ""two""\nthree"\n')[0]["b"] == 'one, "two"\nthree'


def test_spellings_that_differ_in_case_are_merged_with_a_warning(read):
    text = "a,b\nyes,1\nYes,2\nYes,5\n"
    with pytest.warns(UserWarning, match="merge_case=False"):
        assert [row["a"] for row in read(text)] == ["Yes"] * 3
    assert read(text, merge_case=False)[0]["a"] == "yes"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "hail,1\n", "line 5, has 2 cells"),
        (CLEAN + "hail,1,2,3\n", "line 5, has 4 cells"),
        (CLEAN + '"hail,1,2\nsun,1,2\n', "line 5, has a quote mark"),
        ("a,a\n1,2\n", "repeats the name 'a'"),
        ("a,b\n", "no data rows"),
        ("% A note\n\n@RELATION sky\n@ATTRIBUTE a {p,q}\n@DATA\np\n", "ARFF.*names="),
        ("", "no data rows"),
        ("a,b\ncafé,1\n".encode("cp1252"), "line 2.*encoding="),
        (CLEAN.encode("utf-16"), "utf-16"),
        (CLEAN.encode("utf-16-le"), "utf-16"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(read, content, message):
    with pytest.raises(ValueError, match=f"table.csv.*{message}"):
        read(content)


def test_another_encoding_is_read_when_stated(read):
    assert read(CLEAN.encode("utf-16"), encoding="utf-16") == ROWS


def test_a_cell_may_be_an_article_and_no_more_than_the_limit(read):
    limit = csv.field_size_limit()
    assert len(read(f"a,b\nx,{'w' * 200_000}\n")[0]["b"]) == 200_000
    with pytest.raises(ValueError, match="line 2, has a cell of over 8,000,000"):
        read(f"a,b\nx,{'w' * 8_000_001}\n")
    assert csv.field_size_limit() == limit


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(ValueError, match="no file"):
        nb.read_csv(tmp_path / "nothing.csv")
    with pytest.raises(ValueError, match="is a folder"):
        nb.read_csv(tmp_path)


def test_a_file_past_the_limit_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr("naivebayes.inputs.paths.MAX_BYTES", len(CLEAN) - 1)
    with pytest.raises(ValueError, match="the most that is read"):
        read(CLEAN)


@pytest.mark.parametrize(
    "options",
    [
        {"delimiter": ",,"},
        {"decimal": ";"},
        {"header": 0},
        {"names": "sky"},
        {"names": ["", "", ""]},
        {"encoding": "utf-9"},
    ],
)
def test_a_bad_option_is_named(read, options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        read(CLEAN, **options)


def test_a_space_as_the_delimiter_takes_any_run_of_spaces_and_tabs(read):
    assert read(CLEAN.replace(",", "  \t "), delimiter=" ") == ROWS
    assert read('a b\n"New  York" 1\n', delimiter=" ") == [{"a": "New  York", "b": 1}]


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


def test_a_header_over_unnamed_columns_of_row_numbers_is_no_title(read):
    rows = read(",,mass\n0,p,1.5\n1,q,2.5\n2,q,7.5\n")
    assert rows[0] == {"column 1": 0, "column 2": "p", "mass": 1.5}


@pytest.mark.parametrize("cells", [["0", "1", "2", "more"] * 5, ["OIL 5 L", "TEA 2 KG"] * 5])
def test_a_category_with_digits_in_it_is_no_alarm(read, cells):
    assert [row["x"] for row in read("x,y\n" + "".join(f"{c},z\n" for c in cells))] == cells


def test_threads_may_read_long_cells_at_once(tmp_path):
    (path := tmp_path / "long.csv").write_text("a,b\n" + f"x,{'w' * 140_000}\n" * 3)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda _: len(nb.read_csv(path)), range(16))) == [3] * 16


# A table as it is printed.

MARKDOWN = """\
| sky | temp | wind |
|:--|--:|---|
| sun | 21.5 | 3 |
| rain | NA | 12 |
| fog | -4.25 | 0 |"""


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r"),
        textwrap.indent(f"\n{CLEAN}", "    "),
        f"```csv\n{CLEAN}```\n",
        MARKDOWN,
        MARKDOWN.replace("\n", "\n\n"),
        f"|---|---|---|\n{MARKDOWN}\n| --- | --- | --- |",
        textwrap.indent(f"Here is the table:\n\n{MARKDOWN}\n", "  "),
        MARKDOWN.replace("sky", "**sky**").replace("fog", "`fog`").replace("-4", r"\-4"),
        re.sub(r"(?m)^\||\|$", "", MARKDOWN).replace(":--|--:|---", "-|-|-"),
    ],
)
def test_a_table_may_be_pasted_or_open(text):
    for source in (text, io.StringIO(text), io.BytesIO(text.encode())):
        assert nb.read_csv(source) == ROWS


def test_what_we_print_as_markdown_reads_back(golf):
    golf[0]["Outlook"] = "wet | *very*"
    rows = nb.read_csv(golf.to_markdown(), delimiter="|")
    assert [row["Outlook"] for row in rows] == [row["Outlook"] for row in golf]


def test_what_only_looks_like_markdown_is_left_alone():
    inner = "| a | b |\n|---|---|\n| 1 | 2 |"
    assert nb.read_csv(f'id,text\n1,"{inner}"\n') == [{"id": 1, "text": inner}]
    assert nb.read_csv("a|b\n-|-\n+|-\n", delimiter="|")[0] == {"a": "-", "b": "-"}
    assert len(nb.read_csv("a|b\n+|--\n-|-\n+|+\n")) == 3
    assert nb.read_csv("May | June\n----------\n" + CLEAN) == ROWS
    assert nb.read_csv("a\tb\nx|y\t+\n-\t-\nz|w\t-\n")[1] == {"a": "-", "b": "-"}


def test_a_message_names_the_line_and_not_the_pasted_table():
    with pytest.raises(ValueError, match="^<pasted table>, line 5, has 2 cells") as refusal:
        nb.read_csv(CLEAN + "hail,3\n")
    assert "fog" not in str(refusal.value)


def test_an_open_file_is_read_to_its_end_in_small_parts():
    class Slow(io.StringIO):
        def read(self, size):
            assert size <= 1_000_000
            return super().read(5)

    assert nb.read_csv(Slow(CLEAN)) == ROWS


def test_an_open_file_in_another_encoding_is_named(tmp_path):
    (tmp_path / "t.csv").write_bytes("hava,oyun\nyağmurlu,hayır\n".encode("cp1254"))
    with open(tmp_path / "t.csv", encoding="utf-8") as file:
        for source in (file, file.name):
            with pytest.raises(ValueError, match=r"t\.csv.*'cp1254' \(Turkish\).*garble"):
                nb.read_csv(source)


@pytest.mark.parametrize("gap", [" ", "\xa0 ", "\u3000", "\u2003"])
def test_columns_between_any_white_space(gap):
    text = CLEAN.replace(",", gap).replace("\n", f"{gap}\n{gap}")
    assert nb.read_csv(text, delimiter=" ") == ROWS
    with pytest.warns(UserWarning, match='delimiter=" "'):
        nb.read_csv(text)
    with pytest.raises(ValueError, match='delimiter=" "'):
        nb.read_csv(text, names=list("abc"))
    with pytest.raises(ValueError, match="line 3, has 4 cells"):
        nb.read_csv(text.replace("rain", "light rain"), delimiter=" ")


@pytest.mark.parametrize("mark", ["??", "？", "？？？"])
def test_question_marks_alone_are_missing_where_one_is(mark):
    text = f"sky,play\nsun,yes\nrain,{mark}\n"
    assert nb.read_csv(text)[1]["play"] is None
    assert nb.read_csv(text, na_values=["NA"])[1]["play"] == mark


@pytest.mark.parametrize("twin", ["cafe\u0301", "caf\u200bé", "CAFÉ\u200b"])
def test_spellings_that_look_alike_are_one_in_a_file_and_in_a_query(twin):
    with pytest.warns(UserWarning, match="merge_case=False"):
        rows = nb.read_csv(f"place,y\ncafé,a\ncafé,a\n{twin},a\nbar,b\n")
    assert nb.NaiveBayes().fit(rows, "y").scores({"place": twin}) == {"a": 0.75, "b": 0}


@pytest.mark.parametrize("bands", [["<30", ">30"], ["1. Yes", "2. No"], ["<1", "1", "2", ">2"]])
def test_bands_that_repeat_have_no_unit(bands):
    rows = nb.read_csv("x,y\n" + "".join(f"{band},{y}\n" for band in bands for y in "ab"))
    assert [row["x"] for row in rows[::2]] == bands


def test_one_slip_among_a_few_codes_is_still_named():
    with pytest.warns(UserWarning, match="'1o' on line 8 is not a number"):
        nb.read_csv("x,y\n" + "0,a\n1,b\n" * 3 + "1o,a\n")


def test_a_stray_header_is_named_before_the_columns_that_it_spoils():
    text = "size,kind\n" + "".join(f"{n}.5,{'ab'[n % 2]}\n" for n in range(20))
    with pytest.raises(ValueError, match="^<pasted table>, line 1 .*looks like a header"):
        nb.read_csv(text, names=["x", "y"])


def test_decimal_commas_between_a_mixture_of_tabs_and_spaces():
    with pytest.raises(ValueError, match='delimiter=" "'):
        nb.read_csv("1,5\t2,5 3,5\n4,5\t5,5\t6,5\n", names=list("abcd"))
    assert nb.read_csv("1,5\t2,5\n4,5\t5,5\n", names=["a", "b"])[1] == {"a": 4.5, "b": 5.5}
