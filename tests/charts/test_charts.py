import re
from statistics import NormalDist
from xml.etree import ElementTree

import pytest

import naivebayes as nb
from naivebayes import study
from naivebayes.charts.regions import outlines

from ..display.test_tables import ODD

# In x, class a has the Gaussian N(2, 1) and b has N(12, 2). In y they are alike.
POINTS = [(1, 1, "a"), (2, 3, "a"), (3, 2, "a"), (10, 2, "b"), (12, 1, "b"), (14, 3, "b")]
ROWS = [{"x": float(x), "y": y + 0.5, "k": k} for x, y, k in POINTS]


@pytest.fixture
def gaussians():
    return nb.NaiveBayes().fit(ROWS, "k")


def elements(chart):
    return list(ElementTree.fromstring(chart._repr_svg_()).iter())


def words(chart):
    return " ".join(elements(chart)[0].itertext())


def colour_of(label, chart):
    """The colour of the legend's mark, which is drawn just before the class's name."""
    drawn = elements(chart)
    place = next(n for n, each in enumerate(drawn) if (each.text or "").split(":")[0] == label)
    return re.search(r"#\w{6}", ElementTree.tostring(drawn[place - 1], "unicode"))[0]


def test_the_gaussians_are_on_a_density_axis_with_their_densities_at_a_number(gaussians):
    chart = gaussians.likelihoods["x"].chart(at=4.5)
    heights = f"{NormalDist(2, 1).pdf(4.5):.5f}", f"{NormalDist(12, 2).pdf(4.5):.2e}"
    for shown in (repr(chart), words(chart)):
        assert "density" in shown and all(height in shown for height in heights)


@pytest.mark.parametrize("at", ["far", float("inf")])
def test_the_line_must_be_at_a_number(gaussians, at):
    with pytest.raises((ValueError, TypeError), match="number"):
        gaussians.likelihoods["x"].chart(at)


def test_a_categorys_bars_are_its_probabilities(model):
    figures = re.findall(r"\d\.\d{3}", repr(model.likelihoods["Humidity"].chart()))
    assert figures == ["0.800", "0.333", "0.200", "0.667"]


def test_a_class_has_one_colour_in_every_chart(model, golf, day):
    charts = [
        study.bar_chart(golf[::-1], "Temp", by="Play"),
        model.likelihoods["Outlook"].chart(),
        model.likelihoods["Outlook"].chart("Overcast"),
    ]
    [(no, yes)] = {(colour_of("No", chart), colour_of("Yes", chart)) for chart in charts}
    assert no != yes
    for row, winner in ((day, no), ({"Humidity": "Normal"}, yes)):
        bars = [each.get("fill") for each in elements(model.explain(row).chart())]
        assert [fill for fill in bars if fill in (no, yes)][-1] == winner


def test_a_scatter_plot_shades_the_side_of_each_class(gaussians):
    plain, shaded = (study.scatter(ROWS, "x", "y", "k", m) for m in (None, gaussians))
    colours = [colour_of(label, shaded) for label in "ab"]

    def ground(chart, colour):
        paths = [e for e in elements(chart) if e.tag.endswith("path") and e.get("fill") == colour]
        return [float(x) for path in paths for x in re.findall(r"([\d.]+),", path.get("d"))]

    assert not ground(plain, colours[0])
    left, right = (ground(shaded, colour) for colour in colours)
    assert min(left) < min(right) and max(left) < max(right)


@pytest.mark.parametrize("settings", [{"features": ["x"]}, {"kinds": {"y": nb.Categorical()}}])
def test_regions_need_a_model_that_measures_both_columns(settings):
    with pytest.raises(ValueError, match="does not use 'y' as a measurement"):
        study.scatter(ROWS, "x", "y", "k", nb.NaiveBayes(**settings).fit(ROWS, "k"))


def test_a_scatter_plot_counts_the_points_that_it_leaves_out():
    rows = [{"x": n, "y": n % 7} for n in range(4000)] + [{"x": 1}]
    assert "1 missing cell; 2,000 points" in repr(study.scatter(rows, "x", "y"))


def test_a_histogram_has_the_bins_that_are_asked_for():
    chart = study.histogram(ROWS, "x", bins=2)
    assert re.findall(r"to ([\d.]+) +(\d)", repr(chart)) == [("7.5", "3"), ("14", "3")]
    for bins in (0, 2.5, 201):
        with pytest.raises((ValueError, TypeError), match="bins"):
            study.histogram(ROWS, "x", bins=bins)


def test_users_text_stays_text_in_a_models_pictures():
    rows = [{ODD: row["x"], "y": row["y"], "k": row["k"] + ODD} for row in ROWS]
    model = nb.NaiveBayes().fit(rows, "k")
    for chart in (model.likelihoods[ODD].chart(3), study.scatter(rows, ODD, "y", "k", model)):
        assert "a" + ODD in words(chart)


def test_a_chart_that_fails_to_save_leaves_the_old_file(golf, tmp_path, monkeypatch):
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    nb.study.bar_chart(golf, "Play").save("~/bars.svg")
    before = (tmp_path / "bars.svg").read_bytes()

    def full_disk(*paths):
        raise OSError("No space left")

    monkeypatch.setattr("os.replace", full_disk)
    with pytest.raises(OSError, match="No space"):
        nb.study.bar_chart(golf, "Temp").save("~/bars.svg")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def texts_of(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.tag.endswith("text")]


def test_a_confusion_matrix_has_each_count_where_its_names_say():
    chart = nb.study.confusion_matrix(list("aaaaab"), list("aabbbb")).chart()
    texts = texts_of(chart._repr_svg_())
    assert texts[1:3] == ["actual", "predicted"] and texts[-4:] == ["2", "0", "3", "1"]


def test_a_correlation_below_0_has_another_colour():
    svg = (
        nb.study.correlations({"x": [1, 2, 3], "y": [6, 4, 2], "z": [1, 1, 1]}).chart()._repr_svg_()
    )
    assert {"1.00", "-1.00", "-"} <= set(texts_of(svg))
    assert svg.count('fill="#004488"') == svg.count('fill="#b2182b"') == 2


def test_the_strongest_values_have_the_colours_of_their_classes(model):
    svg = model.strongest(2, label="Yes").chart()._repr_svg_()
    assert {"Outlook=Overcast", "infinite", "3.33"} <= set(texts_of(svg))  # (6/9) / (1/5)
    assert "#ddaa33" in svg and "#004488" not in svg


def test_a_new_title_widens_the_picture_and_stays_text(model, day, tmp_path):
    chart, title = model.explain(day).chart(), "<b> & " + "w" * 150
    chart.save(tmp_path / "c.svg", title=title)
    svg = (tmp_path / "c.svg").read_text(encoding="utf-8")
    assert texts_of(svg) == [title, *texts_of(chart._repr_svg_())[1:]]
    assert int(ElementTree.fromstring(svg).get("width")) > 9 * len(title)


def test_a_straight_boundary_is_drawn_straight():
    shapes = outlines(lambda places: [int(y > 0.37 * x + 1.3) for x, y in places], 12, 8)
    between = [(x, y) for shape in shapes[1] for x, y in shape if x % 1 or y % 1]
    assert len(between) > 12 and all(abs(y - 0.37 * x - 1.3) < 0.01 for x, y in between)
