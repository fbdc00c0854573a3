"""A whole study: which catalogue customers spend more than the average?

Run it with `python3 -m examples.marketing [FILE]`.

FILE is a CSV file with the columns Age, Gender, OwnHome, Married, Location, Salary, Children,
History, Catalogs and AmountSpent. With no FILE, a made-up table with those columns is used.
"""

import argparse
import random
import sys
from statistics import NormalDist, fmean
from typing import Any

import naivebayes as nb
from naivebayes import study

Rows = list[dict[str, Any]]

CANDIDATES = [
    *("Age", "Gender", "OwnHome", "Married", "Location"),
    *("Salary", "Children", "History", "Catalogs"),
]
TARGET = "Spending"
POSITIVE = "Above_Avg"


def made_up_customers(count: int = 1000, seed: int = 0) -> Rows:
    """Return made-up customers. Spending depends on salary, children, location and catalogues."""
    draw = random.Random(seed).random  # the only method that is the same in every Python version

    def one_of(*values: Any) -> Any:
        return values[int(draw() * len(values))]

    def about(number: float, spread: float) -> float:
        return number * 2 ** NormalDist(0, spread).inv_cdf(draw())

    def customer() -> dict[str, Any]:
        age = one_of("Young", "Middle", "Middle", "Old")
        married = one_of("Married", "Single")
        usual_salary = {"Young": 24_000, "Middle": 50_000, "Old": 40_000}[age]
        salary = about(usual_salary * (1.5 if married == "Married" else 1), 0.5)
        location = one_of("Close", "Close", "Far")
        children = one_of(0, 0, 1, 2, 3)
        catalogs = one_of(6, 12, 18, 24)
        usual_spending = salary / 45 * (1.5 if location == "Far" else 1) * 0.8**children
        usual_spending *= (catalogs / 15) ** 0.5
        last_year = about(usual_spending, 0.7)
        history = "Low" if last_year < 600 else "Medium" if last_year < 1300 else "High"
        return {
            "Age": age,
            "Gender": one_of("Female", "Male"),
            "OwnHome": "Own" if about(salary, 1) > 50_000 else "Rent",
            "Married": married,
            "Location": location,
            "Salary": int(round(salary, -2)),
            "Children": children,
            "History": one_of(history, history, None),
            "Catalogs": catalogs,
            "AmountSpent": round(about(usual_spending, 0.5)),
        }

    return [customer() for _ in range(count)]


def show(heading: str, *results: object) -> None:
    """Print one step of the study."""
    print(heading, *results, sep="\n\n", end="\n\n")


def with_class(customers: Rows) -> tuple[Rows, float]:
    """Return the customers whose spending is known, each with a class, and their mean spending."""
    known = [row for row in customers if row["AmountSpent"] is not None]
    average = fmean(row["AmountSpent"] for row in known)
    return [
        {**row, TARGET: POSITIVE if row["AmountSpent"] > average else "Below_Avg"} for row in known
    ], average


def check_columns(summary: Any) -> None:
    """Refuse a file that this study was not written for."""
    if missing := [column for column in [*CANDIDATES, "AmountSpent"] if column not in summary]:
        raise ValueError(f"The file lacks these columns, which the study needs: {missing}.")
    for column in ("Salary", "AmountSpent"):
        if summary[column]["kind"] != "Gaussian":
            raise ValueError(f"{column} must hold numbers. Correct the cells that are not.")


def frequency_tables(model: nb.NaiveBayes) -> dict[str, nb.FrequencyTable]:
    """Return the frequency table of each feature that the model counts as categories."""
    tables = model.frequencies.items()
    return {feature: table for feature, table in tables if isinstance(table, nb.FrequencyTable)}


def report(customers: Rows) -> None:
    """Run and print the nine steps."""
    summary = study.summary(customers)
    check_columns(summary)
    show("1. Read the table", summary)

    rows, average = with_class(customers)
    show(
        f"2. Make the class: is AmountSpent above its average of {average:,.2f}?",
        f"AmountSpent is known for {len(rows):,} of the {len(customers):,} customers.",
        study.bar_chart(rows, TARGET),
    )

    rows = [{column: row[column] for column in [*CANDIDATES, TARGET]} for row in rows]
    findings = study.diagnose(rows, TARGET)
    redundant = sorted({found.columns[1] for found in findings if found.kind == "correlated"})
    redundant = [column for column in redundant if column != "Salary"]
    show(
        "3. Select the features. AmountSpent is left out, because the class was made from it.",
        study.correlations(rows, by=TARGET),
        findings,
        f"Left out as redundant: {', '.join(redundant) or 'none'}.",
    )

    transform = study.box_cox(rows, "Salary")
    show(
        "4. Transform Salary, to make its distribution closer to a Gaussian",
        study.histogram(rows, "Salary"),
        transform,
        study.histogram(transform(rows), "Salary"),
    )

    train, test = study.split(rows, TARGET, train=0.8, seed=0)
    transform = study.box_cox(train, "Salary")  # the test set must not affect the model
    train, test = transform(train), transform(test)
    show(
        "5. Split into a training set and a test set, with the same class proportions",
        f"{len(train):,} rows to train on, and {len(test):,} to test on. The transform is fitted "
        f"again, to the\ntraining set alone, and its power is now {transform.power:.4f}.",
    )

    # These two have only four values each, so count them. Left alone, they would be Gaussian.
    kinds = dict.fromkeys(["Children", "Catalogs"], nb.Categorical())
    unsmoothed = nb.NaiveBayes(kinds=kinds, ignore=redundant).fit(train, TARGET)
    tables = frequency_tables(unsmoothed).values()
    zeros = [table for table in tables if any(0 in row.values() for row in table.values())]
    show(
        "6. Look for zero counts in the training set",
        *zeros,
        "Use Laplace smoothing to avoid them." if zeros else "There are none, so do not smooth.",
    )

    model = nb.NaiveBayes(1 if zeros else 0, kinds=kinds, ignore=redundant).fit(train, TARGET)
    categorical = list(frequency_tables(model))
    gaussian = [feature for feature in model.likelihoods if feature not in categorical]
    show(
        "7. Fit",
        f"Counted as categories: {', '.join(categorical) or 'none'}.\n"
        f"Modelled as Gaussian: {', '.join(gaussian) or 'none'}.",
        model,
    )

    on_test = study.evaluate(model, test, TARGET, positive=POSITIVE)
    show("8. Evaluate on the test set", on_test)

    on_train = study.evaluate(model, train, TARGET, positive=POSITIVE)
    show(
        "9. Compare. Much better metrics on the training set would mean overfitting.",
        study.compare(train=on_train, test=on_test),
    )


def main() -> None:
    """Read the argument and print the report."""
    parser = argparse.ArgumentParser("python3 -m examples.marketing", description=__doc__)
    parser.add_argument("file", nargs="?", metavar="FILE")
    file = parser.parse_args().file
    if file is None:
        print("These customers are made up. To study real ones, give their CSV file.\n")
    report(made_up_customers() if file is None else nb.read_csv(file))


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")  # on Windows, redirected output is not UTF-8
    try:
        main()
    except (ValueError, OSError) as error:
        sys.exit(str(error))
