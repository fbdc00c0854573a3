import io
import re
import textwrap

import pytest

import naivebayes as nb

from .samples import CLEAN, ROWS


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
        CLEAN.replace("NA", "<NA>"),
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


def test_a_file_of_one_column_is_warned_of(read):
    with pytest.warns(UserWarning, match="one column.*delimiter="):
        read(CLEAN.replace(",", ":"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN + "hail,1\n", "line 5, has 2 cells"),
        (CLEAN + "hail,1,2,3\n", "line 5, has 4 cells"),
        (CLEAN + '"hail,1,2\nsun,1,2\n', "line 5, has a quote mark"),
        ("a,a\n1,2\n", "repeats the name 'a'"),
        ("a,b\n", "no data rows"),
        ("% A note\n\n@RELATION sky\n@ATTRIBUTE a {p,q}\n@DATA\np\n", "ARFF.*names="),
        ('[\n  {"sky": "sun", "temp": 21}\n]', "JSON.*json.load"),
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


def test_a_path_that_is_no_file(tmp_path):
    with pytest.raises(ValueError, match="no file"):
        nb.read_csv(tmp_path / "nothing.csv")
    with pytest.raises(ValueError, match="is a folder"):
        nb.read_csv(tmp_path)


def test_a_file_past_the_limit_is_refused_unread(read, monkeypatch):
    monkeypatch.setattr("naivebayes.inputs.paths.MAX_BYTES", len(CLEAN) - 1)
    with pytest.raises(ValueError, match="over the limit"):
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
