"""Saving and loading. The files in tests/stored are kept for good: never write one again."""

import datetime
import json
import os
import pickle
import pickletools
from fractions import Fraction as F

import pytest

import naivebayes as nb

from ..lessons import ROOT

STORED = ROOT / "tests" / "stored"
BIRD = {
    **{"island": "Dream", "bill_length_mm": 45.5, "body_mass_g": 4000, "year": 2008},
    **{"text": "dream", "tags": "male"},
}
# What release 1.0 answered, from the model that it pickled.
BIRD_IN_1_0 = {
    "Adelie": 3.125252086855454e-06,
    "Chinstrap": 0.9957060100568729,
    "Gentoo": 0.00429086469104019,
}


def stored(file):
    if file.endswith(".pickle"):
        return pickle.loads((STORED / file).read_bytes())
    own_code = {"birds": {"tags": nb.Bernoulli(str.split)}}
    paths = (STORED / file).glob("*.json")
    return {path.stem: nb.load(path, kinds=own_code.get(path.stem)) for path in paths}


@pytest.mark.parametrize("file", ["release-1.0.pickle", "format-1.pickle", "format-1"])
def test_what_any_release_stored_opens_whole(file, model, golf, day):
    models = stored(file)
    assert repr(models["golf"]) == repr(model)
    assert models["golf"].partial_fit([{**day, "Play": "No"}], "Play").priors["No"] == F(6, 15)
    birds = models["birds"]
    assert birds.predict_proba(BIRD) == pytest.approx(BIRD_IN_1_0, rel=1e-9)
    assert (birds.settings.missing, "bill_depth_mm" in birds.likelihoods) == ("drop", False)
    assert birds.frequencies["island"]["Adelie"]["Anvers"] == 0
    unfitted = models["unfitted"].fit(golf, "Play")
    assert unfitted.likelihoods["Outlook"]["No"]["Overcast"] == F(1, 53)


@pytest.mark.parametrize("file", ["format-1.pickle", "format-1"])
def test_stored_probabilities_are_as_they_were_typed(file):
    working = stored(file)["stated"].explain({"barks": False, "kg": 5})
    assert [str(p) for p in (working.priors["dog"], working.factors["dog"][0])] == ["40%", "2/10"]
    # At 5 kg both gaussians are one stdev from their mean, and the dog's is 4 times as wide.
    assert working.posterior["cat"] == pytest.approx(0.6 / (0.6 + 0.4 * 0.2 / 4))


def test_a_pickle_names_no_class_of_ours_but_the_model(penguins):
    model = nb.NaiveBayes(0.5, kinds={"year": nb.Categorical()}).fit(penguins, "species")
    words = {str(argument) for _, argument, _ in pickletools.genops(pickle.dumps(model))}
    assert {word for word in words if "naivebayes" in word} == {"naivebayes.model"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "model.json"


def test_the_file_is_json_that_a_person_can_read(path):
    nb.NaiveBayes().fit([{"空": "晴れ"}] * 2, ["out"] * 2).save(path)
    text = path.read_text(encoding="utf-8")
    assert '"counts": {"空": {"out": {"晴れ": 2}}}' in text and json.loads(text)["format"] == 3


def test_names_and_values_keep_their_types(path):
    values = ["1", 1.5, True, 2, (1, ("a", 2.0)), "tuple", "\ud800", 10**30]
    rows = [{(0, "x"): value, 7: "pairs"} for value in values]
    nb.NaiveBayes(kinds=nb.Categorical()).fit(rows, [(1, 2)] * 4 + [False] * 4).save(path)
    model = nb.load(path)
    assert set(map(repr, model.frequencies[0, "x"].vocabulary)) == set(map(repr, values))
    assert set(map(repr, model.classes)) == {"(1, 2)", "False"}
    assert model.frequencies[7][False] == {"pairs": 4}


def test_a_save_that_fails_leaves_the_old_file(model, path, monkeypatch):
    model.save(path)
    before = path.read_bytes()
    with pytest.raises(TypeError, match="is a date, which cannot be saved"):
        nb.NaiveBayes().fit([{"on": datetime.date(2020, 1, 1)}], ["a"]).save(path)

    def full_disk(*paths):
        raise OSError("No space left")

    monkeypatch.setattr(os, "replace", full_disk)
    with pytest.raises(OSError, match="No space"):
        nb.NaiveBayes().save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_saving_needs_a_folder_that_exists(model, tmp_path):
    with pytest.raises(ValueError, match="folder that exists"):
        model.save(tmp_path / "nowhere" / "model.json")


def test_a_file_that_an_editor_saved_again_still_loads(model, path):
    model.save(path)
    text = json.dumps(json.loads(path.read_text(encoding="utf-8")), indent=4)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert repr(nb.load(path)) == repr(model)


@pytest.mark.parametrize(
    ("kinds", "message"),
    [
        (None, "column 'tags' was saved as .*Bernoulli.*no code of your own"),
        ({"tags": nb.Multinomial(tokenize=str.split)}, "kind that the model was fitted with"),
        ({"tag": nb.Bernoulli(str.split)}, "Did you mean 'tags'"),
    ],
)
def test_the_users_own_code_must_be_passed_again(kinds, message):
    with pytest.raises(ValueError, match=message):
        nb.load(STORED / "format-1" / "birds.json", kinds=kinds)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format": 3', '"format": 4', "later release"),
        ('"format": 3,', "", "damaged"),
        ('"Overcast": 4', '"Overcast": -4', "has the count -4"),
        ('"Overcast": 4', '"Overcast": "4"', "damaged"),
        ('"Overcast": 4', '"Overcast": 40', "needs 45 rows"),
        ('"Categorical"', '"os.system"', "damaged"),
        ('"smoothing": null', '"smoothing": -1', "smoothing"),
        ("}", "", "damaged"),
    ],
)
def test_a_damaged_file_or_a_later_format_is_refused(model, path, old, new, message):
    model.save(path)
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(ValueError, match=f"model.json.*{message}"):
        nb.load(path)


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"[" * 100_000, pickle.dumps({"format": 1})],
    ids=["empty", "a list", "nested deeply", "a pickle"],
)
def test_what_is_no_saved_model_is_refused(path, data):
    path.write_bytes(data)
    with pytest.raises(ValueError, match="not a saved model"):
        nb.load(path)


def test_a_loaded_model_drops_the_rows_that_it_dropped_before(path):
    nb.NaiveBayes(missing="drop").fit([{"a": "p", "b": "q"}], ["x"]).save(path)
    with pytest.warns(UserWarning, match="Left out 1 row"):
        model = nb.load(path).partial_fit([{"a": "p"}, {"a": "p", "b": "r"}], ["y", "y"])
    assert model.priors["y"] == F(1, 2)


@pytest.mark.skipif(os.name != "posix", reason="Windows lets few users make a link")
def test_saving_follows_a_symbolic_link(model, path):
    nb.NaiveBayes().save(path)
    (link := path.with_name("link.json")).symlink_to(path)
    model.save(link)
    assert link.is_symlink() and nb.load(path).priors["Yes"] == F(9, 14)


def test_the_rows_tables_and_scores_that_a_release_pickled_open_whole():
    kept = stored("results-1.1.pickle")
    assert len(kept) == 21
    for name, (result, plain) in kept.items():
        assert repr(result) and result.to_latex(), name
        assert plain is None or result.to_dict() == plain, name
    assert kept["rows"][0] == nb.datasets.golf()
    assert kept["counts"][0].probabilities(1)["Yes"]["Rainy"] == F(3, 12)
    assert kept["scores"][0] == {"No": F(18, 875), "Yes": F(1, 189)}
    assert "has no spread for b" in repr(kept["bells"][0])


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own(model, path):
    (usual := path.with_name("usual")).touch()
    model.save(path)
    assert path.stat().st_mode == usual.stat().st_mode
    path.chmod(0o640)
    model.save(path)
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_is_refused(model, path):
    path.write_text("mine")
    path.chmod(0o444)
    with pytest.raises(ValueError, match="model.json is read-only"):
        model.save(path)
    assert path.read_text() == "mine"


def test_the_systems_refusal_names_the_users_file(model, path, monkeypatch):
    def denied(draft, place):
        raise PermissionError(13, "Permission denied", draft)

    monkeypatch.setattr(os, "replace", denied)
    with pytest.raises(PermissionError, match=r"denied: '.*model\.json'$"):
        model.save(path)


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"ignore": ["Windy", "Temp"]}, "using 'Temp'"),
        ({"features": ["Temp", "Humidity"]}, "using 'Outlook'"),
        ({"ignore": []}, "using 'Windy'"),
        ({"kinds": {"Temp": {"kind": "Categorical", "smoothing": 2}}}, "'Temp' is .*smoothing=2"),
        ({"missing": "skip"}, "were dropped"),
    ],
)
def test_settings_edited_to_disagree_with_the_counts_are_refused(golf, path, edit, message):
    nb.NaiveBayes(ignore=["Windy"], missing="drop").fit(golf, "Play").save(path)
    state = json.loads(path.read_text(encoding="utf-8"))
    state["settings"] |= edit
    path.write_text(json.dumps(state), encoding="utf-8")
    with pytest.raises(ValueError, match=f"model.json.*{message}"):
        nb.load(path)


def test_an_attribute_that_a_user_put_on_a_kind_does_not_stop_a_file_opening(model, path):
    model.save(path)
    path.write_text(path.read_text().replace('"Categorical"', '"Categorical", "note": "mine"', 1))
    assert repr(nb.load(path)) == repr(model)


def test_a_stored_model_opens_and_learns_with_what_fit_would_refuse():
    model = stored("format-1")["doubtful"]
    assert model.classes == ["Yes", "no", "yes"] and len(model.frequencies["sky"].vocabulary) == 3
    model.partial_fit([{"id": 6, "wet": 1, "sky": "up", "Id": None}], ["Yes"])
    assert model.likelihoods["id"]["Yes"] == (3, 3)  # from 0, 3 and 6
    assert model.likelihoods["wet"]["Yes"].mean == pytest.approx(2 / 3)
    assert stored("format-1")["commas"].likelihoods["x"]["a"].stdev == 5.25


def test_codes_in_format_1_stay_counted():
    model = stored("format-1")["codes"]
    assert model.likelihoods["rooms"]["flat"][1] == F(2, 3)
    assert model.partial_fit([{"rooms": 9}], ["flat"]).likelihoods["rooms"]["flat"][9] == F(1, 4)


@pytest.mark.parametrize("file", ["format-2", "format-2.pickle"])
def test_format_2_keeps_out_its_id_and_its_codes_can_become_a_gaussian(file):
    model = stored(file)["homes"]
    assert model.likelihoods["rooms"]["flat"][1] == F(2, 3)
    model.partial_fit([{"ID": 7, "rooms": 8, "garden": 0, "built": 1990, "type": "flat"}], "type")
    assert list(model.likelihoods) == ["rooms", "garden", "built"]
    assert model.likelihoods["rooms"]["flat"].mean == 3  # from 1, 1, 2 and 8
    assert model.likelihoods["garden"]["flat"][0] == F(3, 4)


def test_changing_a_kind_after_fitting_spoils_no_file(path):
    kind = nb.Multinomial()
    model = nb.NaiveBayes(kinds={"text": kind}).fit(["win win", "lunch"], ["spam", "ham"])
    kind.binary = True
    model.save(path)
    assert nb.load(path).frequencies["text"]["spam"]["win"] == 2


def test_a_file_does_not_grow_with_numbers_that_never_repeat(path):
    rows = [{"x": n * 7919 % 1_000_003, "sky": "sun"} for n in range(5000)]
    nb.NaiveBayes().fit(rows, [0, 1] * 2500).save(path)
    assert path.stat().st_size < 5000


def test_a_path_that_ends_in_a_slash_is_refused(model, tmp_path):
    with pytest.raises(ValueError, match="Name a file"):
        model.save(f"{tmp_path}/new/")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("key", ["classes", "counts", "kinds"])
def test_a_file_with_a_part_emptied_is_refused(model, path, key):
    model.save(path)
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | {key: {}}))
    with pytest.raises(ValueError, match="damaged"):
        nb.load(path)


@pytest.mark.parametrize("file", ["format-3", "format-3.pickle"])
def test_format_3_keeps_its_weights_and_the_default_smoothing(file):
    model = stored(file)["orders"]
    assert model.likelihoods["text"]["late"]["gift"] == F(0 + 1, 3 + 3)
    assert model.likelihoods["van"]["late"]["small"] == 0
    model.partial_fit([{"van": "small", "text": "gift", "n": 4, "y": "late"}], "y")
    assert list(model.likelihoods) == ["van", "text"] and model.priors["late"] == F(7, 12)
