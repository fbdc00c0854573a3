"""Naive Bayes, the whole algorithm: count, divide, multiply, normalise.

We have some rows whose class is known, and a new row whose class is not. Here are five made-up
days. Sky and Wind are the features, and Play is the class:

>>> days = [
...     {"Sky": "sun",  "Wind": "calm",   "Play": "yes"},
...     {"Sky": "sun",  "Wind": "strong", "Play": "yes"},
...     {"Sky": "rain", "Wind": "calm",   "Play": "yes"},
...     {"Sky": "rain", "Wind": "strong", "Play": "no"},
...     {"Sky": "sun",  "Wind": "strong", "Play": "no"},
... ]

Today there is sun and a strong wind. Will they play? By Bayes' rule, the posterior P(class | row)
is proportional to

    P(class) x P(row | class)

Read | as "given". The first part, the prior, is the fraction of the rows that have the class. The
second part, the likelihood, is harder to estimate, because few rows are exactly like today's. The
naive assumption is that the features are conditionally independent: once the class is known, one
feature tells nothing about another. Then the likelihood has one factor for each feature:

    yes:  P(yes) x P(sun | yes) x P(strong | yes)  =  3/5 x 2/3 x 1/3  =  2/15
    no:   P(no)  x P(sun | no)  x P(strong | no)   =  2/5 x 1/2 x 2/2  =  3/15

These products are the scores. Divide each by their sum, and the probability of a game is 2/5:

>>> priors, likelihoods = fit(days, "Play")
>>> today = posterior(priors, likelihoods, {"Sky": "sun", "Wind": "strong"})
>>> round(today["yes"], 2), round(today["no"], 2)
(0.4, 0.6)

This file imports nothing, so you can copy it and change it. It checks nothing: every row must have
every column, and a new row may hold only values that were seen. The rest of the package is a
toolkit around it, which calls `count`, `share`, `multiply` and `normalise` for its numbers.
"""

# 1. Count.


def count(cells: list) -> dict:
    """Count how many times each value occurs.

    >>> count(["sun", "rain", "sun"])
    {'sun': 2, 'rain': 1}
    """
    counts: dict = {}
    for cell in cells:
        counts[cell] = counts.get(cell, 0) + 1
    return counts


def frequency_table(rows: list, feature: str, target: str) -> dict:
    """Count each value of the column `feature` within each class of the column `target`.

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
    """Estimate a probability as n / total, with Laplace smoothing.

    `values` is the number of different values, and `smoothing` is added to the count of each.
    Without smoothing, a value that a class never had gets 0, and so does the class's whole score.

    >>> share(0, 2, smoothing=0, values=2), share(0, 2, smoothing=1, values=2)
    (0.0, 0.25)
    """
    return (n + smoothing) / (total + smoothing * values)


def divide(counts: dict, smoothing: float = 0) -> dict:
    """Turn the count of each value into its probability.

    >>> divide({"sun": 3, "rain": 1})
    {'sun': 0.75, 'rain': 0.25}
    """
    total = sum(counts.values())
    return {value: share(n, total, smoothing, len(counts)) for value, n in counts.items()}


# 3. Multiply.


def multiply(prior: float, factors: list) -> float:
    """Compute one class's score: its prior, times each of its factors.

    >>> multiply(0.5, [0.5, 0.25])
    0.0625
    """
    score = prior
    for factor in factors:
        score = score * factor
    return score


# 4. Normalise.


def normalise(scores: dict) -> dict:
    """Divide each score by the sum of the scores, so that they add up to 1.

    >>> normalise({"yes": 2, "no": 3})
    {'yes': 0.4, 'no': 0.6}
    """
    evidence = sum(scores.values())
    return {label: score / evidence for label, score in scores.items()}


# Training is counting and dividing. Predicting is multiplying and normalising.


def fit(rows: list, target: str, smoothing: float = 0) -> tuple:
    """Estimate `priors[label]`, and `likelihoods[column][label][value]`: P(value | class).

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
    """Compute P(class | row) for each class. The prediction is the most probable class.

    >>> likelihoods = {"Sky": {"yes": {"sun": 0.75}, "no": {"sun": 0.25}}}
    >>> posterior({"yes": 0.5, "no": 0.5}, likelihoods, {"Sky": "sun"})
    {'yes': 0.75, 'no': 0.25}
    """
    scores = {}
    for label in priors:
        factors = [likelihoods[column][label][row[column]] for column in likelihoods]
        scores[label] = multiply(priors[label], factors)
    return normalise(scores)
