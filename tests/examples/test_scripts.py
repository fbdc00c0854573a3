import csv

from examples import marketing

from ..lessons import ROOT
from .running import run


def test_golf():
    assert run("golf").splitlines()[-2:] == [
        "No:   5/14 x 3/5 x 1/5 x 4/5 x 3/5 = 0.02057 -> 0.80",
        "Yes:  9/14 x 2/9 x 3/9 x 3/9 x 3/9 = 0.00529 -> 0.20",
    ]


def test_spam_on_its_made_up_mail():
    output = run("spam")
    assert "made up" in output and output.count("Prediction: spam") == 2


def test_spam_on_a_folder(folders):
    top = folders({"ham/1": b"Subject: lunch\n\nnoon", "ham/2": b"lunch", "spam/1": b"win cash"})
    assert "Prediction: ham" in run("spam", top)
    assert "Prediction: spam" in run("spam", top, "cash cash")
    assert "one folder for each class" in run("spam", top / "ham", status=1)


def test_marketing_reads_a_file_as_it_does_its_made_up_table(tmp_path):
    customers = marketing.made_up_customers()
    with open(tmp_path / "customers.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, customers[0], delimiter=";")
        writer.writeheader()
        writer.writerows(customers)
    notice, report = run("marketing").split("\n\n", 1)
    assert "made up" in notice and "9. Compare" in report
    assert run("marketing", tmp_path / "customers.csv") == report


def test_marketing_says_how_each_feature_is_modelled():
    lines = run("marketing").splitlines()
    categories = "Age, Gender, OwnHome, Married, Location, Children, History, Catalogs"
    assert f"Counted as categories: {categories}." in lines
    assert "Modelled as Gaussian: Salary." in lines


def test_marketing_names_the_columns_that_a_file_lacks():
    assert "'Salary'" in run(
        "marketing", ROOT / "naivebayes" / "datasets" / "penguins.csv", status=1
    )


def test_from_scratch_gives_the_books_answer():
    assert run("from_scratch").splitlines() == [
        "P(No | today) = 0.7954",
        "P(Yes | today) = 0.2046",
        "Prediction: No",
    ]


def test_more_kinds_explains_with_each():
    assert run("more_kinds").count("Prediction: ") == 4


def test_with_sklearn_says_what_to_install():
    assert "pip install scikit-learn" in run("with_sklearn", status=1)
