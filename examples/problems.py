"""Six kinds of made-up problem. `examples.exercise` chooses among them, and prints them.

One seed and kind give one problem, on every version of Python. It has one clear answer.
"""

import random
import statistics
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import naivebayes as nb

Pick = Callable[[Sequence[Any]], Any]  # chooses one item at random

# What a row is; the target and its two classes; and each feature with its values.
SCENARIOS = [
    (
        "mornings",
        ("Bus", "late", "on time"),
        {
            "Weather": ("dry", "rain", "snow"),
            "Traffic": ("light", "heavy"),
            "Day": ("weekday", "weekend"),
        },
    ),
    (
        "melons",
        ("Taste", "bland", "sweet"),
        {
            "Skin": ("green", "striped", "yellow"),
            "Sound": ("dull", "hollow"),
            "Size": ("big", "small"),
        },
    ),
    (
        "seedlings",
        ("Fate", "thrived", "wilted"),
        {"Soil": ("clay", "loam", "sand"), "Light": ("shade", "sun"), "Water": ("daily", "weekly")},
    ),
    (
        "films",
        ("Verdict", "flop", "hit"),
        {
            "Genre": ("action", "comedy", "drama"),
            "Budget": ("high", "low"),
            "Sequel": ("no", "yes"),
        },
    ),
]
# What a row is; the target and its two classes; and a numeric feature with its unit.
NUMERIC_SCENARIOS = [
    ("apples", ("Variety", "early", "late"), "Width", "mm"),
    ("kittens", ("Breed", "large", "small"), "Length", "cm"),
    ("journeys", ("Route", "coast", "hills"), "Time", "minutes"),
]
# Deviations from the mean. Their standard deviations are whole numbers: 1, 1, 2, 2 and 3.
DEVIATIONS = [(-1, 0, 1), (-1, -1, 0, 1, 1), (-1, -1, -1, 3), (-3, 1, 1, 1), (-3, -3, 0, 3, 3)]
# What a text is; the target; and each class with its typical words.
TOPICS = [
    ("mails", "Folder", {"ham": "lunch notes today", "spam": "free prize win"}),
    ("reviews", "Mood", {"bad": "dull long slow", "good": "fun great warm"}),
    ("headlines", "Page", {"news": "law tax vote", "sport": "cup goal team"}),
]
# What a row is; the target and its two classes; and three features that are True or False.
BOOLEAN_SCENARIOS = [
    ("patient", ("Illness", "cold", "flu"), ("Cough", "Fever", "Sneezing")),
    ("car", ("Fault", "battery", "fuel"), ("Clicks", "Lights", "Smell")),
    ("bird", ("Species", "crow", "rook"), ("Alone", "Calling", "Perched")),
]
# What a row is; the target and its three classes, smallest first; a categorical feature; and a
# numeric feature's name, unit and usual size.
MIXED = [
    ("fruit", ("Fruit", "lime", "lemon", "orange"), ("Peel", "rough", "smooth"), "Width", "mm", 60),
    ("eggs", ("Layer", "bantam", "hen", "duck"), ("Shell", "brown", "white"), "Mass", "g", 55),
    ("trips", ("Way", "car", "bike", "foot"), ("Sky", "dry", "wet"), "Time", "minutes", 25),
]


class Problem(NamedTuple):
    """What a student is told and asked, and the model and row that give the answer."""

    opening: str
    table: list[dict[str, Any]]
    question: str
    model: nb.NaiveBayes
    query: Any


def question_about(query: dict[str, Any], target: str, method: str) -> str:
    """The question about a new row."""
    cells = ", ".join(f"{column} = {value}" for column, value in query.items())
    return (
        f"A new one has {cells}. Use Naive Bayes{method} to find the probability "
        f"of each value of {target}, to two decimals. Which do you predict?"
    )


def is_clear(problem: Problem, max_posterior: float = 0.97) -> bool:
    """Whether the working has no notes, and the top posterior is from 0.6 to `max_posterior`."""
    working = problem.model.explain(problem.query)
    return not working.notes and 0.5 < max(working.posterior.values()) - 0.1 < max_posterior - 0.1


def categorical(pick: Pick, smoothing: int) -> Problem:
    """Rows of categories. With smoothing, the new row has a count of 0 that needs it."""
    noun, (target, *classes), columns = pick(SCENARIOS)

    def cells() -> dict[str, str]:
        return {column: pick(values) for column, values in columns.items()}

    while True:
        rows = [{**cells(), target: pick(classes)} for _ in range(pick((9, 10, 11, 12)))]
        query = cells()
        model = nb.NaiveBayes(smoothing, kinds=nb.Categorical()).fit(rows, target)
        method = ", with Laplace smoothing (add 1)," if smoothing else ", with no smoothing,"
        question = question_about(query, target, method)
        problem = Problem(f"Here are {len(rows)} made-up {noun}.", rows, question, model, query)
        is_new = not any(query.items() <= row.items() for row in rows)
        if (
            is_new
            and 0.3 <= min(model.priors.values()) < 0.5
            and is_clear(problem, max_posterior=1.1)
        ):
            counts = [model.frequencies[c][k][query[c]] for c in query for k in model.classes]
            if counts.count(0) == smoothing:
                return problem


def numbers(pick: Pick) -> Problem:
    """One column of numbers, with whole means and standard deviations."""
    noun, (target, *classes), column, unit = pick(NUMERIC_SCENARIOS)
    while True:
        rows = []
        for label in classes:
            mean = pick(range(40, 61))
            step = pick((1, 2))
            rows += [{column: mean + step * d, target: label} for d in pick(DEVIATIONS)]
        model = nb.NaiveBayes(kinds=nb.Gaussian()).fit(rows, target)
        query = {column: pick(range(38, 63))}
        method = ", with a normal curve for each class and the variance over n - 1,"
        opening = f"Here are {len(rows)} made-up {noun}. {column} is in {unit}."
        problem = Problem(opening, rows, question_about(query, target, method), model, query)
        z_scores = [
            (query[column] - mean) / stdev for mean, stdev in model.likelihoods[column].values()
        ]
        if all(abs(z) <= 2 and (2 * z).is_integer() for z in z_scores) and is_clear(problem):
            return problem


def text(pick: Pick) -> Problem:
    """A few short texts, to be worked in logarithms."""
    noun, target, typical = pick(TOPICS)
    vocabulary = " ".join(typical.values()).split()
    while True:
        labels = sorted([*typical, *typical, pick(list(typical))])
        pools = (vocabulary + 2 * typical[label].split() for label in labels)
        texts = [" ".join(pick(pool) for _ in range(pick((3, 4)))) for pool in pools]
        rows = [{"text": t, target: label} for t, label in zip(texts, labels, strict=True)]
        words = [pick(vocabulary) for _ in range(4)]
        question = (
            f"A new one says: {' '.join(words)}. Use multinomial Naive Bayes, with Laplace "
            "smoothing (add 1). Work in logarithms to base 10, and then find the probability of "
            f"each value of {target}, to two decimals. Which do you predict?"
        )
        model = nb.NaiveBayes(1, kinds=nb.Multinomial()).fit(rows, target)
        problem = Problem(f"Here are 5 made-up {noun}.", rows, question, model, " ".join(words))
        if len(set(words)) == 3 and is_clear(problem):
            return problem


def probabilities(pick: Pick) -> Problem:
    """Stated probabilities, of which at least one must be subtracted from 1."""
    noun, (target, *classes), features = pick(BOOLEAN_SCENARIOS)
    while True:
        tenths = pick((2, 3, 4, 6, 7, 8))
        priors = dict(zip(classes, (tenths / 10, (10 - tenths) / 10), strict=True))
        tables = {f: {k: {True: pick(range(1, 10)) / 10} for k in classes} for f in features}
        rows = [
            {target: k, "Prior": priors[k], **{f: tables[f][k][True] for f in features}}
            for k in classes
        ]
        query = {feature: pick((True, False)) for feature in features}
        opening = (
            f"Here are made-up probabilities for a {noun}: the prior of each {target}, and the "
            "probability that each feature is True, given that class."
        )
        model = nb.NaiveBayes.from_probabilities(priors, tables, target=target)
        problem = Problem(opening, rows, question_about(query, target, ""), model, query)
        if len(set(query.values())) == 2 and is_clear(problem):
            return problem


def mixed(pick: Pick) -> Problem:
    """Three classes, a category and a number. Each mean and stdev is whole, and so is each 2z."""
    noun, (target, *classes), (category, *values), column, unit, usual = pick(MIXED)
    while True:
        x = usual + pick(range(-3, 4))
        rows = []
        means = []
        for label in classes:
            deviations = [2 * d for d in pick(DEVIATIONS)]
            stdev = round(statistics.stdev(deviations))
            means.append(x + pick(range(-4, 5)) * stdev // 2)
            rows += [
                {category: pick(values), column: means[-1] + d, target: label} for d in deviations
            ]
        if len(rows) > 12 or not means[0] < means[1] < means[2]:
            continue
        model = nb.NaiveBayes(kinds={category: nb.Categorical(), column: nb.Gaussian()})
        model.fit(rows, target)
        query = {category: pick(values), column: x}
        method = ", with no smoothing, a normal curve for each class and the variance over n - 1,"
        opening = f"Here are {len(rows)} made-up {noun}. {column} is in {unit}."
        problem = Problem(opening, rows, question_about(query, target, method), model, query)
        if is_clear(problem):
            return problem


# A seed's problem depends on its kind's place here, so a new kind goes last.
KINDS: dict[str, Callable[[Pick], Problem]] = {
    "categories": lambda pick: categorical(pick, smoothing=0),
    "smoothing": lambda pick: categorical(pick, smoothing=1),
    "numbers": numbers,
    "text": text,
    "probabilities": probabilities,
    "mixed": mixed,
}


def make_problem(seed: int, kind: str = "categories") -> Problem:
    """The problem of this seed and kind. Mark it with `nb.check(p.model, p.query, answer)`."""
    # random() is the one method that is the same on every Python.
    draw = random.Random(seed + 1_000_003 * list(KINDS).index(kind)).random
    return KINDS[kind](lambda items: items[int(draw() * len(items))])
