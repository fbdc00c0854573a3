import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

import naivebayes as nb
from naivebayes import study

ODD = r"<i>$1&_%#{|}\x"


def printables(label, column, value):
    rows = [
        {column: v, "n": n + 0.5, "y": y}
        for n, (v, y) in enumerate(3 * [(value, label), ("v", "z")])
    ]
    model = nb.NaiveBayes(1).fit(rows, "y")
    working, matrix = model.explain(rows[0]), study.evaluate(model, rows, "y")
    return [
        *(model, model.priors, model.frequencies, model.likelihoods, model.strongest()),
        *(working, working.factors, working.scores, working.posterior),
        *(model.frequencies[column].value_totals, nb.check(model, rows[0], {label: 0.1})),
        *(matrix, matrix.counts, matrix.by_class, study.compare(one=matrix)),
        *(study.summary(rows), study.diagnose(rows, "y")),
    ]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("thing", printables(ODD, ODD, ODD), ids=lambda thing: type(thing).__name__)
def test_users_text_stays_text(thing):
    page = Page(thing._repr_html_())
    assert ODD in page.text and "i" not in page.tags
    assert r"&lt;i&gt;" in thing.to_markdown() and r"1&amp;\_%\#\{\|\}\\x" in thing.to_markdown()
    assert (
        r"\textless{}i\textgreater{}\$1\&\_\%\#\{\textbar{}\}\textbackslash{}x" in thing.to_latex()
    )


def test_a_notebook_cannot_take_prices_in_markdown_for_mathematics():
    assert r"<span>\$</span>5 to \$10" in nb.normalise({"$5 to $10": 1}).to_markdown()


def test_users_text_stays_text_in_pictures():
    rows = [{ODD: ODD + "\0", "x": n, "y": y} for n, y in enumerate([ODD, ODD, "z", "z"])]
    working = nb.NaiveBayes().fit(rows, "y").explain(rows[0])
    for chart in (
        study.bar_chart(rows, ODD, "y"),
        study.histogram(rows, "x", "y"),
        working.chart(),
    ):
        assert ODD in "".join(ElementTree.fromstring(chart._repr_svg_()).itertext())


def test_fractions_and_powers_of_ten_in_latex(golf, day):
    assert r"\frac{2+1}{9+3}" in nb.NaiveBayes(1).fit(golf, "Play").explain(day).to_latex()
    assert r"1.0 \times 10^{-9}" in nb.normalise({"a": 1e-9, "b": 1.0}).to_latex()


def test_wide_characters_and_line_breaks_keep_a_table_in_line():
    table = nb.frequency_table([{"x": "晴れ"}, {"x": "e\u0301"}, {"x": "a\nb"}], "x", list("yyy"))
    assert repr(table).splitlines()[1:5] == [
        "x      y  total",
        "a\\nb   1      1",
        "e\u0301      1      1",
        "晴れ   1      1",
    ]


def test_a_big_model_prints_in_a_few_screens_and_counts_the_rest():
    rows = [{f"c{c}": f"v{(n + c) % 30}" for c in range(40)} for n in range(90)]
    model = nb.NaiveBayes(1).fit(rows, [n % 45 for n in range(90)])
    assert repr(model.frequencies["c0"]).endswith("... and 10 more rows and 35 more classes")
    assert re.search(r"and \d+ more columns", repr(model))
    for thing in (model, model.frequencies, model.explain(rows[0]), model.strongest(1000)):
        lines = repr(thing).splitlines()
        assert len(lines) <= 150 and max(map(len, lines)) <= 100


@pytest.mark.parametrize(
    ("small", "shown"), [(0.004, ["0.0040", "0.9960"]), (1e-30, ["1.0e-30", "1", "-", "1.0e-30"])]
)
def test_a_probability_never_prints_as_0_or_1_unless_it_is(small, shown):
    assert repr(nb.normalise({"a": small, "b": 1 - small})).split()[3:] == shown


def test_latex_gives_pdflatex_only_the_characters_that_it_has():
    table = nb.frequency_table([{"age": "≤30"}, {"age": "é晴"}], "age", ["a", "b"]).to_latex()
    assert r"$\le$30" in table and r"é\ifdefined\Umathchar 晴\else{[U+6674]}\fi" in table


def test_the_equations_and_logarithms_keep_users_text_as_text():
    working = nb.NaiveBayes(1).fit([{ODD: ODD}, {ODD: "v"}], [ODD, "z"]).explain({ODD: ODD})
    for thing in (working.equations(), working.logs()):
        page = Page(thing._repr_html_())
        assert ODD in page.text and "i" not in page.tags
        assert "<i>" not in thing.to_markdown() + thing.to_latex()
