"""Naive Bayes, the whole of it: count, divide, multiply, normalise.

We have some rows whose class is known, and a new row whose class is not. Here are five made-up
days, and whether a game was played on each:

>>> days = [
...     {"Sky": "sun",  "Wind": "calm", "Play": "yes"},
...     {"Sky": "sun",  "Wind": "gale", "Play": "yes"},
...     {"Sky": "rain", "Wind": "calm", "Play": "yes"},
...     {"Sky": "rain", "Wind": "gale", "Play": "no"},
...     {"Sky": "sun",  "Wind": "gale", "Play": "no"},
... ]

Today there is sun and a gale. Will they play? Bayes' rule says that the chance of a class, given
the row, is in proportion to

    P(class) x P(row | class)

Read the bar as "given". The first part, the prior, is the class's share of the rows. The second is
harder, since few rows are just like today's. So we are naive, and suppose that within a class the
columns have nothing to do with one another. Then each gives a factor of its own:

    yes:  P(yes) x P(sun | yes) x P(gale | yes)  =  3/5 x 2/3 x 1/3  =  2/15
    no:   P(no)  x P(sun | no)  x P(gale | no)   =  2/5 x 1/2 x 2/2  =  3/15

Those are the scores. Scale them to add up to 1, and the chance of a game is 2/5:

>>> priors, likelihoods = fit(days, "Play")
>>> today = posterior(priors, likelihoods, {"Sky": "sun", "Wind": "gale"})
>>> round(today["yes"], 2), round(today["no"], 2)
(0.4, 0.6)

This file needs no other, so copy it and change it as you like. It checks nothing: every row must
have every column, and a new row may hold only values that were seen. The rest of the package is a
toolkit round it, which calls `count`, `share`, `multiply` and `normalise` for its numbers.
"""

# 1. Count.


def count(cells: list) -> dict:
    """How often each value comes.

    >>> count(["sun", "rain", "sun"])
    {'sun': 2, 'rain': 1}
    """
    counts: dict = {}
    for cell in cells:
        counts[cell] = counts.get(cell, 0) + 1
    return counts


def frequency_table(rows: list, feature: str, target: str) -> dict:
    """How often each value of the column `feature` comes with each class of the column `target`.

    >>> days = [{"Sky": "sun", "Play": "yes"}, {"Sky": "rain", "Play": "no"}]
    >>> frequency_table(days, "Sky", "Play")
    {'yes': {'sun': 1, 'rain': 0}, 'no': {'sun': 0, 'rain': 1}}
    """
    value_counts = count([row[feature] for row in rows])
    class_counts = count([row[target] for row in rows])
    table = {}
    for label in class_counts:
        counts = count([row[feature] for row in rows if row[target] == label])
        table[label] = {value: counts.get(value, 0) for value in value_counts}
    return table


# 2. Divide.


def share(n: float, total: float, smoothing: float, values: int) -> float:
    """n / total, after adding `smoothing` to the count of each of the `values`.

    Without smoothing, a value that a class never had gets 0, and one 0 rules the class out.

    >>> share(0, 2, smoothing=0, values=2), share(0, 2, smoothing=1, values=2)
    (0.0, 0.25)
    """
    return (n + smoothing) / (total + smoothing * values)


def divide(counts: dict, smoothing: float = 0) -> dict:
    """Each value's share of the counts.

    >>> divide({"sun": 3, "rain": 1})
    {'sun': 0.75, 'rain': 0.25}
    """
    total = sum(counts.values())
    return {value: share(n, total, smoothing, len(counts)) for value, n in counts.items()}


# 3. Multiply.


def multiply(prior: float, factors: list) -> float:
    """One class's score: its prior, times each of its factors.

    >>> multiply(0.5, [0.5, 0.25])
    0.0625
    """
    score = prior
    for factor in factors:
        score = score * factor
    return score


# 4. Normalise.


def normalise(scores: dict) -> dict:
    """Each class's score over the sum of the scores, so that they add up to 1.

    >>> normalise({"yes": 2, "no": 3})
    {'yes': 0.4, 'no': 0.6}
    """
    evidence = sum(scores.values())
    return {label: score / evidence for label, score in scores.items()}


# To learn is to count and divide. To answer is to multiply and normalise.


def fit(rows: list, target: str, smoothing: float = 0) -> tuple:
    """Learn `priors[label]`, and `likelihoods[column][label][value]`, which is P(value | class).

    >>> days = [{"Sky": "sun", "Play": "yes"}, {"Sky": "rain", "Play": "no"}]
    >>> priors, likelihoods = fit(days, "Play")
    >>> priors["yes"], likelihoods["Sky"]["yes"]["sun"]
    (0.5, 1.0)
    """
    priors = divide(count([row[target] for row in rows]))
    likelihoods = {}
    for column in rows[0]:
        if column != target:
            table = frequency_table(rows, column, target)
            likelihoods[column] = {label: divide(table[label], smoothing) for label in table}
    return priors, likelihoods


def posterior(priors: dict, likelihoods: dict, row: dict) -> dict:
    """The probability of each class, given a new row. The prediction is the likeliest.

    >>> likelihoods = {"Sky": {"yes": {"sun": 0.75}, "no": {"sun": 0.25}}}
    >>> posterior({"yes": 0.5, "no": 0.5}, likelihoods, {"Sky": "sun"})
    {'yes': 0.75, 'no': 0.25}
    """
    scores = {}
    for label in priors:
        factors = [likelihoods[column][label][row[column]] for column in likelihoods]
        scores[label] = multiply(priors[label], factors)
    return normalise(scores)
