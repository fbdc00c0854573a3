"""Four more kinds of feature to copy. Each uses only what `help(nb.Kind)` describes.

Run it with `python3 -m examples.more_kinds`. Each prints, explains, predicts and saves with no more
code. To load a saved model, pass its `kinds=` again.

How to write a kind
-------------------
Small counts, such as goals in a match, are usually modelled by the Poisson distribution. It is
defined by its mean, called the rate:

    P(k | class)  =  rate^k x exp(-rate) / k!          where k! = 1 x 2 x ... x k

A new kind is a subclass of `nb.Kind`: a Python type that can do all that `nb.Kind` can, and adds
two functions. Their first argument, `self`, is the kind itself, and we do not need it.

- `estimate` gets the feature's frequency table, and returns what each class learns: here, the rate.
- `factors` gets one value, and gives a `Factor`, which is one line of the working. `yield` is like
  `return`, but lets a function give several results, as a text does with its words.

>>> import math
>>> import naivebayes as nb
>>> class SimplePoisson(nb.Kind):
...     def estimate(self, table, smoothing):
...         rates = {}
...         for label, counts in table.items():
...             events = sum(k * rows for k, rows in counts.items())
...             rates[label] = events / table.class_totals[label]
...         return rates
...     def factors(self, column, k, rates):
...         probabilities = {}
...         for label, rate in rates.items():
...             probabilities[label] = rate**k * math.exp(-rate) / math.factorial(k)
...         yield nb.Factor(f"{column}={k}", probabilities)

Try it on eight made-up matches, together with a categorical feature. The rates are 0.75 and 2.5.

>>> matches = [{"goals": goals, "venue": venue, "result": result} for goals, venue, result in [
...     (3, "home", "won"), (2, "home", "won"), (4, "away", "won"), (1, "home", "won"),
...     (0, "away", "lost"), (1, "away", "lost"), (0, "home", "lost"), (2, "away", "lost")]]
>>> model = nb.NaiveBayes(kinds={"goals": SimplePoisson()}).fit(matches, "result")
>>> model.explain({"goals": 2, "venue": "away"}).equations()
lost:  4/8 x 0.13285 x 3/4 = 0.04982 -> 0.61
won:   4/8 x 0.25652 x 1/4 = 0.03206 -> 0.39

No match had 5 goals, so a categorical kind has no probability for 5. The Poisson has one for every
count. The odds of a win are (2.5 / 0.75)^5 x exp(0.75 - 2.5), or about 72 to 1:

>>> round(model.predict_proba({"goals": 5})["won"], 3)
0.986

`Poisson`, below, also smooths, checks its input, and uses logarithms so that it cannot overflow.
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
    """Return the cell as a float, or raise ValueError if it is not a finite number."""
    if isinstance(cell, bool | str) or not math.isfinite(cell):
        raise ValueError(f"{cell!r} is not a finite number. Correct it, or make it None.")
    return float(cell)


class Poisson(nb.Kind):
    """A count of events: P(k) = rate^k * exp(-rate) / k!, where the rate is the class's mean.

    A smoothing of s adds s rows to each class, each with one event.
    """

    def as_count(self, cell: Any) -> int:
        if number(cell) < 0 or cell % 1:
            raise ValueError(f"{cell!r} is not a count. Give a whole number, 0 or more.")
        return int(cell)

    def count(self, cells: list[Any]) -> dict[str, int]:
        return {"rows": len(cells), "events": sum(map(self.as_count, cells))}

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
        k = self.as_count(cell)
        logs = {}
        for label, rate in rates.items():
            log_power = k * math.log(rate) if rate else -math.inf if k else 0.0
            logs[label] = log_power - rate - math.lgamma(k + 1)  # lgamma(k + 1) is log(k!)
        yield nb.Factor.from_logs(f"{column}={k}", logs)


class Bins(nb.Kind):
    """Discretisation: numbers go in bins between the `edges`. A bin includes its lower edge."""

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


class Kernels:
    """A Gaussian kernel at each of a class's numbers. The bandwidth h is Scott's, as in SciPy."""

    def __init__(self, counts: Counter[float]) -> None:
        self.counts = counts
        self.n = counts.total()
        self.bandwidth = statistics.stdev(counts.elements()) * self.n ** (-1 / 5)

    def log_density(self, x: float) -> float:
        logs = [math.log(n) - ((x - at) / self.bandwidth) ** 2 / 2 for at, n in self.counts.items()]
        largest = max(logs)  # the log-sum-exp trick, so that a distant x does not underflow
        log_sum = largest + math.log(sum(math.exp(each - largest) for each in logs))
        return log_sum - math.log(self.n * self.bandwidth * math.sqrt(2 * math.pi))

    def __repr__(self) -> str:
        return f"h = {self.bandwidth:.3g}"


class KernelDensity(nb.Kind):
    """Kernel density estimation: the mean of many narrow Gaussians, which can have any shape."""

    reads_numbers = True

    def count(self, cells: list[Any]) -> Counter[float]:
        return Counter(map(number, cells))

    def rows_counted(self, counts: Counter[float]) -> int:
        return counts.total()

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> dict[Any, Kernels]:
        for label, different in table.distinct_by_class.items():
            if different < 2:
                raise ValueError(f"{label!r} needs two different numbers in {table.feature!r}.")
        return {label: Kernels(table.counts(label)) for label in table}

    def factors(self, column: Any, cell: Any, likelihoods: Any) -> Iterator[nb.Factor]:
        logs = {label: kernels.log_density(number(cell)) for label, kernels in likelihoods.items()}
        yield nb.Factor.from_logs(f"{column}={cell}", logs, symbol="p")


class Complement(nb.Kind):
    """Complement Naive Bayes, for imbalanced classes (Rennie, Shih, Teevan and Karger, 2003).

    A word's factor is 1 over its probability in all the *other* classes together. Use it with
    smoothing, and with prior="uniform" to match scikit-learn's `ComplementNB`.
    """

    reads_text = True

    def count(self, cells: list[Any]) -> Counter[str]:
        return Counter(word for cell in cells for word in nb.tokenize(cell))

    def estimate(self, table: nb.FrequencyTable, smoothing: Any) -> dict[Any, Any]:
        if not smoothing:
            raise ValueError("Complement divides by counts, so none may be 0. Use smoothing=1.")
        totals = Counter(table.value_totals)
        others = {k: Counter({w: n - table[k][w] for w, n in totals.items()}) for k in table}
        in_others = nb.FrequencyTable(others, table.feature, table.target).probabilities(smoothing)
        return {k: {word: 1 / p for word, p in row.items()} for k, row in in_others.items()}

    def factors(self, column: Any, cell: Any, weights: Any) -> Iterator[nb.Factor]:
        for word, times in self.count([cell]).items():
            if by_class := {label: row[word] for label, row in weights.items() if word in row}:
                yield nb.Factor(f"1 / P({word!r} | other classes)", by_class, times, symbol="")


def show(model: nb.NaiveBayes, row: Any) -> None:
    """Print what a model learnt, and its working for one row."""
    print(model.likelihoods, model.explain(row), sep="\n\n", end="\n\n\n")


def main() -> None:
    """Try each kind. The matches and the emails are made up."""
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
