"""Markdown, and columns between spaces. The tables are made up."""

import random
import textwrap
from contextlib import suppress

import pytest

import naivebayes as nb

from .samples import CLEAN, ROWS

TABLE = "| sky | play |\n|---|---|\n| sun | yes |\n| fog | no |\n"
PAIRS = [("sun", "yes"), ("fog", "no")]


def pairs(rows):
    return [(row["sky"], row["play"]) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "Find P(yes | sun).\n" + TABLE,
        "Find P(yes | sun)\nsky | play\n--- | ---\nsun | yes\nfog | no\n",
        TABLE.replace("|---|---|\n", ""),
        TABLE.replace("|---|---|", "+=====+=====+"),
        "| | |\n|-|-|\n" + TABLE.replace("|---|---|\n", ""),
    ],
)
def test_forms_of_markdown(text):
    assert pairs(nb.read_csv(text)) == PAIRS


def test_a_later_line_is_a_rule_only_with_three_dashes():
    rows = nb.read_csv(TABLE + "| - | - |\n| --- | --- |\n| -- | --- |\n")
    assert pairs(rows) == [*PAIRS, ("-", "-"), ("--", "---")]


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("*a*", "a"),
        ("__a b__", "a b"),
        ("**_a_**", "a"),
        ("*a* or *b*", "*a* or *b*"),
        ("***", "***"),
        ("&lt;3 &#39;", "<3 '"),
        (r"\&lt;", "&lt;"),
        ("R&D", "R&D"),
    ],
)
def test_a_cell_is_read_as_a_page_shows_it(cell, text):
    assert nb.read_csv(TABLE.replace("fog", cell))[1]["sky"] == text


@pytest.mark.parametrize(
    ("after", "line"),
    [("Find P(yes | sun).", 5), ("\nFind P(yes | sun).", 6), ("\n| a | b |\n|-|-|\n| c | d |", 6)],
)
def test_what_follows_a_markdown_table_is_refused(after, line):
    with pytest.raises(ValueError, match=f"line {line}, is set apart"):
        nb.read_csv(TABLE + after)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_any_cell_comes_back_from_our_own_markdown():
    rng = random.Random(0)
    pieces = [*"ab*_`|\\$&<>-+#[]():~ ", "&lt;", "---", "<span>"]
    for _ in range(300):
        cell = "".join(rng.choices(pieces, k=rng.randint(1, 6))).strip() or None
        rows = nb.read_csv("sky,play\nsun,yes\nfog,no\n")
        rows[1]["sky"] = cell
        assert pairs(nb.read_csv(rows.to_markdown())) == [("sun", "yes"), (cell, "no")]


def test_row_numbers_do_not_take_the_name_of_another_column():
    rows = nb.read_csv(nb.read_csv("sun,1\nfog,2\n", header=False).to_markdown())
    assert rows[1] == {"column 1_": 1, "column 1": "fog", "column 2": 2}


@pytest.mark.parametrize(
    "text",
    [
        "   sky play\n0  sun  yes\n1  fog   no\n",
        "sky play\n1 sun yes\n2 fog no\n",
        '"sky" "play"\n"1" "sun" "yes"\n"2" "fog" "no"\n',
        "sky\tplay\n0\tsun\tyes\n1\tfog\tno\n",
        "# A tibble: 2 × 2\n  sky   play \n  <chr> <fct>\n1 sun   yes  \n2 fog   no   \n",
        "    sky play\n9   sun  yes\n10  fog   no\n",
        "    sky    play\n--  -----  ------\n 0  sun    yes\n 1  fog    no\n",
    ],
)
def test_printed_row_numbers_are_the_first_column(text):
    rows = nb.read_csv(text)
    assert pairs(rows) == PAIRS and list(rows[0]) == ["column 1", "sky", "play"]
    assert rows == nb.read_csv(text, delimiter=" ")


def test_our_own_print_reads_back(penguins):
    rows = nb.read_csv(str(penguins[:6]))
    assert rows == [{"column 1": n, **row} for n, row in enumerate(penguins[:6])]


def test_signs_and_missing_cells_between_spaces():
    rows = nb.read_csv("sky play\n- -\n+ <NA>\n- -\n", delimiter=" ")
    assert pairs(rows) == [("-", "-"), ("+", None), ("-", "-")]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("a b\nx y\n.. ...\nz w\n\n[9 rows x 2 columns]", 3),
        ("a ... b\nx ... y\n", 1),
        ("a,b\nx,y\n…,…\n", 3),
        ("a b\n1 x y\n2 z w\n# ℹ 12 more rows", 4),
        ("a b\n1 x y\n2 z w\n# … with 12 more rows", 4),
        (TABLE + "| ... | ... |", 5),
    ],
)
def test_a_print_that_was_cut_short_is_refused(text, line):
    with pytest.raises(ValueError, match=f"line {line}, stands for a part"):
        nb.read_csv(text)


def test_our_own_print_is_refused_if_it_was_cut_short(penguins):
    for text in (str(penguins), penguins.to_markdown()):
        with pytest.raises(ValueError, match="line 1[24], (stands for|is set apart)"):
            nb.read_csv(text)


def test_dots_beside_other_cells_are_text():
    assert nb.read_csv("label,text\n0,...\n1,fine\n")[0] == {"label": 0, "text": "..."}


def test_cells_of_several_words_between_wide_gaps():
    rows = nb.read_csv("sky today    play\nlight rain   no\nsun          not yet\n")
    assert list(rows[1].items()) == [("sky today", "sun"), ("play", "not yet")]
    assert nb.read_csv(str(rows)) == [{"column 1": n, **row} for n, row in enumerate(rows)]


@pytest.mark.parametrize("text", ["text\nsee you\nwin cash\n", "fruit\n1 apple\n2 pears\n"])
def test_under_a_first_line_of_one_word_there_is_one_column(text):
    with pytest.warns(UserWarning, match="one column"):
        assert len(nb.read_csv(text)[0]) == 1


@pytest.mark.parametrize(
    "text",
    [
        "see you\nlunch is here\nwin cash\n",
        # The first name stands above row numbers, and the last has two words.
        "sky  temp play golf\n0  overcast   hot        no\n1       fog  mild       yes\n",
        # The wide gaps give two columns, and the first words line up as a third.
        "win cash now   spam\nsee you        ham\nwin a prize    spam",
    ],
)
def test_lines_that_spaces_do_not_cut_in_one_way_are_refused(text):
    with pytest.raises(ValueError, match="line [12], .*Put a comma between cells"):
        nb.read_csv(text)
    assert len(nb.read_csv(text, names=["text"])) == 3


def test_a_header_of_more_words_is_refused_and_the_fix_works():
    text = "day sky rain depth\nD1 sun 3\nD2 fog 4\n"
    with pytest.raises(ValueError, match="line 2, has 3 cells") as refusal:
        nb.read_csv(text)
    rows = eval(f"nb.read_csv(text, {str(refusal.value).rpartition(': ')[2]})")
    assert rows[1] == {"column 1": "D2", "column 2": "fog", "column 3": 4}
    assert nb.read_csv(text.replace("rain depth", '"rain depth"'))[1]["rain depth"] == 4


@pytest.mark.parametrize(
    "text",
    [
        "  sky rain depth\n1 sun          3\n2 fog          4\n",
        "sky rain depth crop\nsun          3  oat\nfog          4  rye\n",
        "sky  rain depth crop\nsun  3          oat\nfog  4          millet\n",
        "Rain in May\n\nsky  rain depth crop\nsun  3          oat\nfog  4          millet\n",
    ],
)
@pytest.mark.parametrize("delimiter", [None, " "])
def test_a_name_of_two_words_over_a_column_that_lines_up(text, delimiter):
    rows = nb.read_csv(text, delimiter=delimiter)
    assert [(row["sky"], row["rain depth"]) for row in rows] == [("sun", 3), ("fog", 4)]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("index", [True, False])
def test_a_print_of_pandas_is_read_rightly_or_refused(index):
    pandas = pytest.importorskip("pandas")
    rng = random.Random(0)
    kinds = [["low", "very high", "medium"], ["Ng, Al", "Berg, Cecilia"], [3, 250, 41], ["y", "no"]]
    read = 0
    for _ in range(100):
        names = rng.sample(["Sky", "Rain depth", "Play golf", "n", "Temperature"], 3)
        frame = pandas.DataFrame({name: 2 * rng.choice(kinds)[:2] for name in names})
        with suppress(ValueError):
            rows = nb.read_csv(frame.to_string(index=index))
            assert [{name: row.get(name) for name in names} for row in rows] == frame.to_dict(
                "records"
            )
            read += 1
    assert read >= 80


def test_a_cell_of_two_words_far_down_a_long_table():
    lines = [("sky", "play"), *[("sun", "yes"), ("fog", "no")] * 150, ("light rain", "no")]
    rows = nb.read_csv("\n".join(f"{sky:>10} {play:>4}" for sky, play in lines))
    assert pairs(rows) == lines[1:]


@pytest.mark.parametrize("delimiter", [None, " "])
def test_a_print_that_was_wrapped_is_refused(delimiter):
    text = "   age  mass  \\\n0    6    69   \n1   19     2   \n\n   play\n0   yes\n1    no\n"
    with pytest.raises(ValueError, match="line [26]"):
        nb.read_csv(text, delimiter=delimiter)


BOX = (
    "╭─────┬──────╮\n│ sky │ play │\n╞═════╪══════╡\n│ sun │ yes  │\n│ fog │ no   │\n╰─────┴──────╯"
)


@pytest.mark.parametrize(
    "text",
    [
        BOX,
        "sky │ play\n────┼─────\nsun │ yes\nfog │ no",
        textwrap.indent(TABLE, "> "),
        "##   sky play\n## 1 sun  yes\n## 2 fog   no\n",
        TABLE.replace("sun", r"$\text{sun}$").replace("no", "$no$"),
    ],
)
def test_a_frame_is_taken_away(text):
    assert pairs(nb.read_csv(text)) == PAIRS


def test_what_only_looks_like_a_frame():
    assert nb.read_csv(BOX.replace("sun", "*|*"))[0]["sky"] == "*|*"
    assert nb.read_csv(TABLE.replace("sun", "$$$"))[0]["sky"] == "$$$"
    assert nb.read_csv("age,play\n> 30,yes\n> 40,a│b\n")[1] == {"age": "> 40", "play": "a│b"}


def test_the_print_of_polars():
    polars = pytest.importorskip("polars")
    assert pairs(nb.read_csv(str(polars.DataFrame(PAIRS, ["sky", "play"], orient="row")))) == PAIRS
    with pytest.raises(ValueError, match="stands for a part"):
        nb.read_csv(str(polars.DataFrame({f"c{n}": [1, 2] for n in range(30)})))
    with pytest.raises(ValueError, match="has an empty cell.*write_csv"):
        nb.read_csv(str(polars.DataFrame({"sky": ["sun\nand fog"], "play": ["no"]})))


@pytest.mark.parametrize("lines", [["see you", "win cash"], ["see you, Ann", "win; now"]])
def test_one_name_leaves_the_lines_whole(lines):
    assert nb.read_csv("\n".join(lines), names=["text"]) == [{"text": line} for line in lines]


def test_one_name_for_a_table_of_two_columns_is_refused():
    with pytest.raises(ValueError, match="has 2 cells where names= has 1"):
        nb.read_csv("sun,3\nfog,4\n", names=["sky"])


def test_a_latex_table_is_named_and_the_fix_works(golf):
    for text in (golf.to_latex(), "sky & play \\\\ \\hline\nsun & yes \\\\\n"):
        with pytest.raises(ValueError, match="LaTeX.*delimiter='&'"):
            nb.read_csv(text)
    assert pairs(nb.read_csv("sky & play\nsun & yes\nfog & no", delimiter="&")) == PAIRS


@pytest.mark.parametrize("pad", [str.ljust, str.rjust])
@pytest.mark.parametrize("row", [["light rain", "", "no"], ["", "a gale", "no"], ["a", "b c", ""]])
def test_a_cell_of_two_words_beside_an_empty_one_is_refused_and_the_fix_works(pad, row):
    def read(row):
        lines = [["sky", "wind", "play"], ["sun", "calm", "yes"], row]
        text = "\n".join("".join(pad(cell, 14) for cell in line) for line in lines)
        return nb.read_csv(text, delimiter=" ")

    with pytest.raises(ValueError, match="line 3, cannot be cut.*comma"):
        read(row)
    fixed = read([cell or "NA" for cell in row])
    assert list(fixed[1].values()) == [cell or None for cell in row]


def test_uneven_spaces_are_not_taken_for_padding():
    assert pairs(nb.read_csv("sky  play\nsun yes\n fog   no\n", delimiter=" ")) == PAIRS


def test_a_space_as_the_delimiter_takes_any_run_of_spaces_and_tabs(read):
    assert read(CLEAN.replace(",", "  \t "), delimiter=" ") == ROWS
    assert read('a b\n"New  York" 1\n', delimiter=" ") == [{"a": "New  York", "b": 1}]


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


@pytest.mark.parametrize("gap", [" ", "\xa0 ", "\u3000", "\u2003"])
def test_columns_between_any_white_space(gap):
    text = CLEAN.replace(",", gap).replace("\n", f"{gap}\n{gap}")
    assert nb.read_csv(text, delimiter=" ") == ROWS
    assert nb.read_csv(text) == ROWS
    with pytest.raises(ValueError, match="line 3, cannot be cut"):
        nb.read_csv(text.replace("rain", "light rain"), delimiter=" ")
