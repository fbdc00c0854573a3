"""Four more kinds of column, as models for your own. Each uses only what `help(nb.Kind)` describes.

Run it with `python3 -m examples.more_kinds`. Each prints, explains, predicts and saves with no more
code. To load a saved model, pass its `kinds=` again.
"""

import math
import statistics
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import naivebayes as nb


def number(cell: Any) -> float:
    """The cell, if it is a finite number."""
    if isinstance(cell, bool | str) or not math.isfinite(cell):
        raise ValueError(f"{cell!r} is not a finite number. Correct it, or make it None.")
    return float(cell)


class Poisson(nb.Kind):
    """How many times something happened: P(k) = rate^k * exp(-rate) / k!, with the mean as rate.

    Smoothing pretends to have seen that many more rows, each with one event.
    """

    def whole(self, cell: Any) -> int:
        if number(cell) < 0 or cell % 1:
            raise ValueError(f"{cell!r} is not a count. Give a whole number, 0 or more.")
        return int(cell)

    def count(self, cells: list[Any]) -> dict[str, int]:
        return {"rows": len(cells), "events": sum(map(self.whole, cells))}

    def rows_counted(self, counts: Counter[str]) -> int:
        return counts["rows"]

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> dict[Any, float]:
        rates = {}
        for label, row in table.items():
            if not row["rows"] + smoothing:
                raise ValueError(f"{label!r} has no counts in {table.feature!r}. Use smoothing=1.")
            rates[label] = float((row["events"] + smoothing) / (row["rows"] + smoothing))
        return rates

    def factors(self, column: Any, cell: Any, rates: Any) -> Iterator[nb.Factor]:
        k, logs = self.whole(cell), {}
        for label, rate in rates.items():
            log_power = k * math.log(rate) if rate else -math.inf if k else 0.0
            logs[label] = log_power - rate - math.lgamma(k + 1)  # lgamma(k + 1) is log(k!)
        yield nb.Factor.from_logs(f"{column}={k}", logs)


class Bins(nb.Kind):
    """Numbers cut into categories at the `edges`. A bin holds its lower edge, and not its upper."""

    def __init__(self, edges: Sequence[float]) -> None:
        self.edges = sorted(set(map(number, edges)))
        if not self.edges:
            raise ValueError("Give one edge or more, as in Bins([190, 205]).")

    @property
    def declared_values(self) -> list[str]:
        """Every bin's name, so that they stay in order and an empty one is smoothed too."""
        between = [f"{low:.15g} to {high:.15g}" for low, high in pairwise(self.edges)]
        return [f"under {self.edges[0]:.15g}", *between, f"{self.edges[-1]:.15g} or more"]

    def count(self, cells: list[Any]) -> Counter[str]:
        names = self.declared_values
        return Counter(names[bisect_right(self.edges, number(cell))] for cell in cells)

    def rows_counted(self, counts: Counter[str]) -> int:
        return counts.total()

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> Any:
        return table.probabilities(smoothing)

    def factors(self, column: Any, cell: Any, likelihoods: Any) -> Iterator[nb.Factor]:
        [name] = self.count([cell])
        yield nb.Factor(f"{column} {name}", likelihoods.by_class(name))


class Bumps:
    """A small bell on each of a class's numbers. Their width is by Scott's rule, as in SciPy."""

    def __init__(self, counts: Counter[float]) -> None:
        self.counts, self.n = counts, counts.total()
        self.width = statistics.stdev(counts.elements()) * self.n ** (-1 / 5)

    def log_density(self, x: float) -> float:
        logs = [math.log(n) - ((x - at) / self.width) ** 2 / 2 for at, n in self.counts.items()]
        largest = max(logs)  # taken out of the sum, so that a far number does not underflow
        heights = largest + math.log(sum(math.exp(each - largest) for each in logs))
        return heights - math.log(self.n * self.width * math.sqrt(2 * math.pi))

    def __repr__(self) -> str:
        return f"{self.n} bells, {self.width:.3g} wide"


class KernelDensity(nb.Kind):
    """Numbers of any shape, such as two humps. The density is the mean of many small bells."""

    reads_numbers = True

    def count(self, cells: list[Any]) -> Counter[float]:
        return Counter(map(number, cells))

    def rows_counted(self, counts: Counter[float]) -> int:
        return counts.total()

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> dict[Any, Bumps]:
        for label, different in table.distinct_by_class.items():
            if different < 2:
                raise ValueError(f"{label!r} needs two different numbers in {table.feature!r}.")
        return {label: Bumps(table.counts(label)) for label in table}

    def factors(self, column: Any, cell: Any, likelihoods: Any) -> Iterator[nb.Factor]:
        logs = {label: bumps.log_density(number(cell)) for label, bumps in likelihoods.items()}
        yield nb.Factor.from_logs(f"{column}={cell}", logs, symbol="p")


class Complement(nb.Kind):
    """For texts in classes of unequal size (Rennie, Shih, Teevan and Karger, 2003).

    A word's factor is 1 over its probability in all the *other* classes together. Use it with
    smoothing, and with prior="uniform" to match scikit-learn's `ComplementNB`.
    """

    reads_text = True

    def count(self, cells: list[Any]) -> Counter[str]:
        return Counter(word for cell in cells for word in nb.tokenize(cell))

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> dict[Any, Any]:
        if not smoothing:
            raise ValueError("Complement divides by counts, so none may be 0. Use smoothing=1.")
        everywhere = Counter(table.value_totals)
        elsewhere = {k: Counter({w: n - table[k][w] for w, n in everywhere.items()}) for k in table}
        shares = nb.FrequencyTable(elsewhere, table.feature, table.target).probabilities(smoothing)
        return {k: {word: 1 / p for word, p in row.items()} for k, row in shares.items()}

    def factors(self, column: Any, cell: Any, weights: Any) -> Iterator[nb.Factor]:
        for word, times in self.count([cell]).items():
            if by_class := {label: row[word] for label, row in weights.items() if word in row}:
                yield nb.Factor(f"1 / P({word!r} | other classes)", by_class, times, symbol="")


def show(model: nb.NaiveBayes, row: Any) -> None:
    """Print what a model learnt, and one answer."""
    print(model.likelihoods, model.explain(row), sep="\n\n", end="\n\n\n")


def main() -> None:
    """Try each kind. The matches and the mails are made up."""
    goals = [{"goals": n} for n in (3, 2, 4, 1, 0, 1, 0, 2)]
    show(nb.NaiveBayes(kinds=Poisson()).fit(goals, 4 * ["won"] + 4 * ["lost"]), {"goals": 2})

    for kind in (Bins([190, 200, 210]), KernelDensity()):
        model = nb.NaiveBayes(smoothing=1, kinds=kind, features=["flipper_length_mm"])
        show(model.fit(nb.datasets.penguins(), "species"), {"flipper_length_mm": 205})

    model = nb.NaiveBayes(smoothing=1, prior="uniform", kinds=Complement())
    mails = ["lunch today", "free lunch", "lunch notes", "free cash"]
    show(model.fit(mails, ["ham", "ham", "ham", "spam"]), "free cash today")


if __name__ == "__main__":
    main()
