"""Training and test rows for the cases of `classify`. They are made up, except for the penguins.

`classify` returns only classes, and a mistake seldom changes the class of an ordinary row. So these
functions search for rows in which it does.
"""

from random import Random

import naivebayes as nb
from examples.assignment.reference import Reference

TREES = ["ash", "elm", "fir", "oak", "yew"]
SOILS = ["clay", "loam", "peat", "sand", "silt"]
RARE_SOIL = "rock"
MIN_MARGIN = 0.1  # between the two largest log scores of a test row; less is a near tie


# Three more mistakes that the cases must catch, besides the named ones in `mistakes.py`.


class ZeroAsMissing(Reference):
    """Leaves out 0 as well as None, as `if cell:` does."""

    def row_scores(self, train: list, target: str, test: list) -> list:
        return super().row_scores(train, target, [{k: r[k] or None for k in r} for r in test])

    def present(self, cells: list) -> list:
        return [cell for cell in cells if cell]


class RowsDropped(Reference):
    """Leaves out the whole of a training row that has a missing cell."""

    def row_scores(self, train: list, target: str, test: list) -> list:
        return super().row_scores([r for r in train if None not in r.values()], target, test)


class UnseenSmoothed(Reference):
    """Gives an unseen category the smoothed probability of a count of 0."""

    def likelihoods(self, cells: list, vocabulary: list, smoothing: float) -> dict:
        unseen = self.share(0, len(cells), smoothing, len(vocabulary))
        return super().likelihoods(cells, vocabulary, smoothing) | {RARE_SOIL: unseen}


def margin(scores: dict) -> float:
    """Return how far the largest log score is above the next."""
    second, first = sorted(scores.values())[-2:]
    return first - second


def hardest_rows(train: list, target: str, rows: list, n: int) -> list:
    """Return the n different rows that are nearest to the decision boundary, but not near ties."""
    margins = map(margin, Reference().row_scores(train, target, rows))
    clear = {m: row for m, row in zip(margins, rows, strict=True) if m >= MIN_MARGIN}
    return [clear[m] for m in sorted(clear)[:n]]


def small_table(rng: Random, classes: int = 2) -> tuple[list, list]:
    """Return training rows whose class is "tree", and the two soils that every class has."""
    soils = rng.sample(SOILS, 2)
    rows = []
    for size, tree in enumerate(rng.sample(TREES, classes), 2):
        cells = soils + rng.choices(soils, k=size - 2)
        for soil, year in zip(cells, rng.sample(range(1, 10), size), strict=True):
            rows.append({"soil": soil, "year": year, "tree": tree})
    return rng.sample(rows, len(rows)), soils


def telling_call(
    rng: Random, mistake: Reference, in_train: dict | None = None, in_test: dict | None = None
) -> tuple:
    """Return a small call to which the mistake gives another class, with no near tie.

    `in_train` has the special cells of an extra first training row, and `in_test` the test row's.
    """
    while True:
        train, soils = small_table(rng)
        if in_train:
            train.insert(0, rng.choice(train) | in_train)
        row = {"soil": rng.choice(soils), "year": rng.randint(1, 9)} | (in_test or {})
        [right], [wrong] = (way.row_scores(train, "tree", [row]) for way in (Reference(), mistake))
        differs = max(right, key=right.get) != max(wrong, key=wrong.get)
        if differs and margin(right) >= MIN_MARGIN and margin(wrong) >= MIN_MARGIN / 10:
            return train, "tree", [row]


def two_row_call(rng: Random) -> tuple:
    """Return a small call with two test rows."""
    train, soils = small_table(rng)
    rows = [{"soil": soil, "year": year} for soil in soils for year in range(1, 10)]
    return train, "tree", hardest_rows(train, "tree", rows, 2)


def wide_call(rng: Random) -> tuple:
    """Return a call with three classes, four features and several test rows."""
    train, soils = small_table(rng, classes=3)
    heights = rng.sample(range(11, 40), len(train))
    # "below" has the same values as "soil", so a solution must keep its features apart.
    for row, height in zip(train, heights, strict=True):
        row |= {"below": soils[row["soil"] == soils[0]], "height": height / 10}
    rows = [
        {
            "soil": rng.choice(soils),
            "year": rng.randint(1, 9),
            "below": rng.choice(soils),
            "height": rng.randint(11, 39) / 10,
        }
        for _ in range(40)
    ]
    return train, "tree", hardest_rows(train, "tree", rows, 6)


def far_call(rng: Random) -> tuple:
    """Return a call whose two test rows have different classes, and densities that underflow."""
    # With equal variances, each class wins on its own side, however far out.
    starts = zip(rng.sample(TREES, 2), rng.sample(range(1, 8), 2), strict=True)
    train = [{"year": start + gap, "tree": tree} for tree, start in starts for gap in (0, 2)]
    return train, "tree", [{"year": sign * rng.randint(80, 99)} for sign in (1, -1)]


def penguin_call(rng: Random) -> tuple:
    """Return all the penguins, to train on, and some with cells hidden, to test on."""
    train = list(nb.datasets.penguins())
    rows = []
    features = [column for column in train[0] if column != "species"]
    for penguin in rng.sample(train, 200):
        hidden = rng.sample(features, rng.randint(0, 4))
        rows.append({name: None if name in hidden else penguin[name] for name in features})
    hard, ordinary = (hardest_rows(train, "species", part, 12) for part in (rows[12:], rows[:12]))
    return train, "species", ordinary + hard
