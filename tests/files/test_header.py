"""Which line is the header, and which lines are not rows. The tables are made up."""

import random

import pytest

import naivebayes as nb

SHOPS = "shop,sold\nnorth,10\nsouth,20\neast,5\n"


def cells(rows):
    return [list(row.values()) for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "sun,21.5\nrain,3\nfog,4\n",
        "sun,yes\nrain,no\nsun,yes!\n",
        "D1,sun\nD2,rain\nD3,fog\n",
        "2024-01-31,sun\n2024-02-01,rain\n2024-02-02,fog\n",
        "Ann,2019,2020\nBob,2015,2018\nEve,2001,2011\n",
        "sun,4\nfog,9\nsun,4\n",
        "2, 1, 1\n2, 1, 3\n3, 1, 4\n",
        "sun ? 4\nfog 3 9\nsun 5 4\n",
    ],
)
def test_a_first_line_that_looks_like_data_is_a_row(text):
    with pytest.warns(UserWarning, match="line 1, looks like data.*names=.*header=True"):
        rows = nb.read_csv(text)
    assert len(rows) == 3 and list(rows[0])[:2] == ["column 1", "column 2"]
    assert rows == nb.read_csv(text, header=False)


@pytest.mark.parametrize(
    "text",
    [
        "fog,yes\nrain,no\nrain,yes\n",
        "sky,10\nsun,3\nsun,4\n",
        "0,1,2\n5,3,0\n4,3,1\n",
        "1,2,3\n5,3,0\n4,3,1\n",
        "shop,2023\nnorth,5\nsouth,9\n",
        "shop,2024,2023\nnorth,5,7\nsouth,9,2\n",
        ",5,10\n1,0,3\n2,1,5\n",
        "| shop | 10 |\n|-|-|\n| north | 5 |\n| south | 9 |\n",
    ],
)
def test_a_first_line_that_may_be_either_is_refused_and_each_fix_works(text):
    with pytest.raises(ValueError, match="line 1 .*header=True.*header=False.*names="):
        nb.read_csv(text)
    assert len(nb.read_csv(text, header=True)) == 2
    assert len(nb.read_csv(text, header=False)) == 3


@pytest.mark.filterwarnings("ignore:.*as a title")
@pytest.mark.parametrize(("first", "rows"), [("sun,,", 3), ("Ann,,", 3), ("Golf days", 2)])
def test_data_below_a_line_of_one_cell_is_refused_and_the_fix_loses_no_row(first, rows):
    text = f"{first}\nfog,3,yes\nsun,4,no\n"
    with pytest.raises(ValueError, match="line 2 .*header=False"):
        nb.read_csv(text)
    assert len(nb.read_csv(text, header=False)) == rows


@pytest.mark.filterwarnings("ignore:.*looks like data")
@pytest.mark.parametrize("delimiter", [",", ", ", ";", "\t", " ", "   "])
def test_a_random_table_is_read_with_or_without_its_header(delimiter):
    rng = random.Random(0)
    kinds = [["sun", "fog"], [0, 1], range(10, 99), [n / 4 for n in range(40, 99)]]
    for _ in range(40):
        columns = [2 * rng.choices(kind, k=4) for kind in rng.choices(kinds, k=2)]
        rows = [[n + 0.5, *row] for n, row in enumerate(zip(*columns, strict=True))]
        text = "\n".join(delimiter.join(map(str, row)) for row in rows)
        assert cells(nb.read_csv(text)) == rows, text
        assert cells(nb.read_csv(f"{delimiter.join('abc')}\n{text}")) == rows, text


@pytest.mark.parametrize(
    "text",
    [
        "shop,2023,2024\nnorth,5,7\nsouth,9,2\n",
        "Married,Age\nMarried,30\nSingle,40\n",
        "x1,x2,y\n1,2,a\n3,4,b\n",
        "Patient name,Fever\nAnn,yes\nBob,no\n",
        "player,3PA\nAnn,4\nBob,7\n",
        "Rain,Play\nrain,play\nrain,stay\n",
    ],
)
def test_an_ordinary_header_is_not_refused(text):
    rows = nb.read_csv(text)
    assert len(rows) == 2 and list(rows[0]) == text.split("\n")[0].split(",")


@pytest.mark.filterwarnings("ignore:.*stays text")
@pytest.mark.parametrize(
    "text",
    [
        SHOPS,
        "sky,play\n" + "sun,yes\nrain,no\n" * 2,
        "May,\nsun,yes\nrain,no\n",
        "| sky | play |\n|---|---|\n| sun | yes |\n",
    ],
)
def test_a_header_above_named_data_is_refused_and_each_fix_works(text):
    with pytest.raises(ValueError, match="line 1 .*header=True.*header=False"):
        nb.read_csv(text, names=["a", "b"])
    replaced, kept = (nb.read_csv(text, names=["a", "b"], header=h) for h in (True, False))
    assert list(replaced[0]) == ["a", "b"] and len(kept) == len(replaced) + 1


@pytest.mark.parametrize("title", ["Sales in May", "Sales in May,", "Sales,", "Sales\n-----"])
def test_a_title_above_the_header(title):
    assert nb.read_csv(f"{title}\n{SHOPS}") == nb.read_csv(SHOPS)


@pytest.mark.parametrize(
    ("title", "options"),
    [
        ("May, June\nsky,temp,play", {}),
        ("May, June, July, August\n\nsky,temp,play", {}),
        ("May,2024,\n,,\nsky,temp,play", {}),
        ("Golf days", {"names": list("abc")}),
        ("Golf days,,", {"header": False}),
    ],
)
def test_a_title_with_commas_or_with_no_header_below_is_left_out_with_a_warning(title, options):
    with pytest.warns(UserWarning, match="left out as a title"):
        rows = nb.read_csv(f"{title}\nsun,21,yes\nfog,9,no\n", **options)
    assert cells(rows) == [["sun", 21, "yes"], ["fog", 9, "no"]]


@pytest.mark.parametrize("text", ["Golf,\nsky,play\nsun,yes\n", f"May, June\n\n{SHOPS}"])
def test_a_line_that_may_be_a_title_or_the_header_is_refused(text):
    with pytest.raises(ValueError, match="line 1 .*header=True.*If it is a title"):
        nb.read_csv(text)


@pytest.mark.parametrize("options", [{}, {"names": ["shop", "sold"]}])
@pytest.mark.parametrize("again", [SHOPS, "\ufeff" + SHOPS, SHOPS.replace("shop", "SHOP")])
def test_a_repeated_header_is_left_out(again, options):
    with pytest.warns(UserWarning, match="line 5, repeats the header"):
        assert nb.read_csv(SHOPS + again, **options) == [*nb.read_csv(SHOPS)] * 2


def test_a_row_is_kept_if_each_of_its_cells_is_a_name_and_a_value():
    assert len(nb.read_csv("Wet,Cold\nWet,Cold\nWet,Warm\nDry,Cold\n", header=True)) == 3


@pytest.mark.parametrize(
    "last",
    [
        "Total,35",  # 10 + 20 + 5
        "Mean,11.67",  # 35 / 3
        "Average,12",
        "Total,35\nMean,11.7",
        "Total,35\nSource: the tills",
        "Counted by hand,",
        "\nSource: the tills, May",
    ],
)
def test_totals_and_notes_are_left_out(last):
    with pytest.warns(UserWarning, match="line [56], is a note or a total"):
        assert nb.read_csv(f"{SHOPS}{last}\n") == nb.read_csv(SHOPS)


@pytest.mark.parametrize(
    "text",
    [
        SHOPS + "Total,12",
        SHOPS + "west,35",
        "age,owner,credit\n20,no,poor\n40,no,good\n30,no,fair\n30,yes,average",
        ",shop,sold\n0,north,10\n1,south,20\n2,east,5\n3,Total,12",
        "shop,year\nnorth,2020\nsouth,2020\neast,2020\nTotal,2020",
        SHOPS + "far west,",
        "mark,n\naverage,2\npoor,1\ngood,3\naverage,2",
        "text,y\nwin a prize,spam\nlunch,ham\nnotes,ham\nare you there,",
    ],
)
def test_a_last_row_is_kept(text):
    assert len(nb.read_csv(text)) == 4


def test_a_header_over_unnamed_columns_of_row_numbers_is_no_title(read):
    rows = read(",,mass\n0,p,1.5\n1,q,2.5\n2,q,7.5\n")
    assert rows[0] == {"column 1": 0, "column 2": "p", "mass": 1.5}


def test_a_stray_header_is_named_before_the_columns_that_it_spoils():
    text = "size,kind\n" + "".join(f"{n}.5,{'ab'[n % 2]}\n" for n in range(20))
    with pytest.raises(ValueError, match="^<pasted table>, line 1 .*may be a header"):
        nb.read_csv(text, names=["x", "y"])


GAMES = "Sky,Wind,Play\nsun,calm,yes\nrain,calm,no\nsun,strong,no\n"


@pytest.mark.parametrize("line", ["X = (sun, calm, ?)", "rain,calm,Not at all."])
def test_a_last_line_that_may_be_a_note_or_a_row_is_refused(line):
    with pytest.raises(ValueError, match="line 6, is set apart"):
        nb.read_csv(f"{GAMES}\n{line}\n")


@pytest.mark.parametrize("line", ["Will they play?", "[3 rows x]"])
def test_a_note_with_as_many_words_as_there_are_columns(line):
    with pytest.warns(UserWarning, match="line 6, is a note"):
        assert len(nb.read_csv(f"{GAMES.replace(',', ' ')}\n{line}\n", delimiter=" ")) == 3


def test_a_row_that_has_a_mean_by_chance_is_no_total():
    assert len(nb.read_csv("Credit,Age,Buy\nGood,30,yes\nPoor,20,no\nAverage,25,yes\n")) == 3


def test_a_title_with_as_many_cells_as_the_table():
    with pytest.raises(ValueError, match="line 1 .*If it is a title"):
        nb.read_csv("Two trees, made up\nheight,tree\n5.1,elm\n7.0,oak\n")


def test_a_header_that_is_the_names_in_another_case_never_becomes_a_row():
    with pytest.raises(ValueError, match="line 1 .*header=True"):
        nb.read_csv("Married,Age\nMarried,30\nSingle,40", names=["married", "age"])


@pytest.mark.filterwarnings("ignore:.*looks like data")
@pytest.mark.parametrize("options", [{}, {"names": ["sky", "play"]}])
def test_a_first_row_of_words_that_comes_as_often_as_the_others_is_no_header(options):
    rows = nb.read_csv("sun,yes\nfog,no\n" * 2, **options)
    assert cells(rows) == [["sun", "yes"], ["fog", "no"]] * 2


def test_a_repeated_header_above_words_is_left_out():
    with pytest.warns(UserWarning, match="line 5, repeats the header"):
        assert nb.read_csv(GAMES * 2) == [*nb.read_csv(GAMES)] * 2


def test_names_over_the_header_of_a_small_table():
    with pytest.raises(ValueError, match="header=True"):
        nb.read_csv(GAMES + "fog,calm,yes\n", names=list("abc"))


def test_a_header_that_lacks_the_name_of_the_row_numbers():
    text = "Sky,Play\n1,sun,yes\n2,rain,no\n"
    with pytest.raises(ValueError, match="line 2, has 3 cells.*Give each column a name"):
        nb.read_csv(text)
    assert nb.read_csv(text, names=["n", "Sky", "Play"], header=True)[1]["Sky"] == "rain"


def test_a_padded_title_above_numbers_that_have_no_header():
    with pytest.warns(UserWarning, match="left out as a title"):
        assert cells(nb.read_csv("Golf,\n21,yes\n9,no", header=False)) == [[21, "yes"], [9, "no"]]


def test_a_title_of_two_lines_does_not_make_spaces_the_delimiter():
    for table in (SHOPS, SHOPS.replace(",", ", ")):
        assert nb.read_csv(f"Shop sales\nMay 2024\n{table}") == nb.read_csv(SHOPS)


def test_a_title_and_a_question_around_columns_between_spaces():
    with pytest.warns(UserWarning, match="(?s)as a title.*line 8, is a note"):
        rows = nb.read_csv(f"Sales in May\n\n{SHOPS.replace(',', ' ')}\nWhich is best?")
    assert rows == nb.read_csv(SHOPS)


def test_totals_after_a_row_number():
    with pytest.warns(UserWarning, match="line 5, is a note or a total"):
        assert len(nb.read_csv(",shop,sold\n0,north,10\n1,south,20\n2,east,5\n3,Total,35")) == 3


@pytest.mark.parametrize("second", ["wind,speed\ncalm,2\n", "town,sky\nAyr,sun\nEly,fog\n"])
@pytest.mark.parametrize("delimiter", ", ")
def test_a_second_table_is_refused(second, delimiter):
    with pytest.raises(ValueError, match="line 6, is set apart.*second table"):
        nb.read_csv(f"{SHOPS}\n{second}".replace(",", delimiter))


def test_a_blank_line_between_groups_of_rows_starts_no_table():
    assert len(nb.read_csv(GAMES + "\nrain,strong,yes\nfog,calm,no\nfog,calm,no\n")) == 6


def test_a_new_word_above_sentences_is_a_name():
    with pytest.raises(ValueError, match="line 1 .*header=True"):
        nb.read_csv("Review,Good\na very fine film,Good\nnot for me,Bad\n")


def test_notes_are_never_more_than_the_rows():
    with pytest.raises(ValueError, match="line 3, has 1 cell"):
        nb.read_csv("text,y\nhello,a\nIs it you?\nIs it me?\n")
